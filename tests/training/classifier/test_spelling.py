import numpy as np
import pytest
import torch

from glyphspot.networks.fas_res2net.config import CHARACTER_CLASS_COUNT
from glyphspot_training.classifier.data import Example, sample_window
from glyphspot_training.classifier.spelling import compute_character_loss, encode_characters, locate_characters


def test_only_homoglyphs_share_a_class():
    assert encode_characters("TAXI").tolist() == encode_characters("ΤΑΧΙ").tolist()  # noqa: RUF001
    assert len(set(encode_characters("NИЯRΣकกあ"))) == 8
    assert locate_characters("שלום")[0] == "םולש"
    assert encode_characters("".join(map(chr, range(0x3100)))).max() < CHARACTER_CLASS_COUNT


def test_newer_scripts_extend_classes_of_format_2_checkpoints():
    assert encode_characters("0Aー").tolist() == [3, 13, 962]
    newer = encode_characters("Աաሀለაბກຂകഖကခකග")
    assert len(set(newer)) == len(newer) and newer.min() > 962


@pytest.mark.parametrize("seed", range(20))
def test_character_position_matches_its_pixels(seed):
    rng = np.random.default_rng(seed)
    length = rng.integers(3, 12)
    marked = rng.integers(length)
    pixels = np.full((30, 30 * length), 128, np.uint8)
    pixels[:, 30 * marked : 30 * marked + 30] = 255
    text = "o" * marked + "x" + "o" * (length - marked - 1)
    window = sample_window(Example(pixels, "Latn", text), rng, augment=False)
    assert bool(len(window.letters)) == (window.orientation == 0)
    assert ("x" in window.visible_text) == (window.pixels[16] > 200).any() or (window.pixels[16, [0, -1]] > 200).any()
    for letter, position in zip(window.letters, window.positions, strict=True):
        assert (window.pixels[16, int(position * 96)] > 200) == (letter == encode_characters("x")[0])


def test_character_loss_is_low_only_at_expected_positions():
    classes, positions = torch.tensor(encode_characters("ab")), torch.tensor(locate_characters("ab")[1])
    logits = torch.zeros(1, 12, CHARACTER_CLASS_COUNT)
    logits[0, 3, classes[0]] = logits[0, 8, classes[1]] = 20
    aligned, mirrored = (
        compute_character_loss(each, torch.tensor([0, 0]), classes, positions) for each in (logits, logits.flip(1))
    )
    assert aligned < 0.2 < 3 < mirrored


def test_smaller_head_accepts_characters_that_it_lacks():
    classes = torch.tensor(encode_characters("ක"))
    assert classes >= 1024
    assert compute_character_loss(torch.zeros(1, 12, 1024), torch.tensor([0]), classes, torch.tensor([0.5])) > 0

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from glyphspot_training.cli import main
from glyphspot_training.readers.class_directories import list_class_images, read_transcriptions
from glyphspot_training.synthesis.respelling import respell_word, segment_capitals
from glyphspot_training.text_scripts import get_text_script


def render_word(text, color="black", background="white"):
    image = Image.new("RGB", (40 * len(text) + 8, 44), background)
    for index, letter in enumerate(text):
        ImageDraw.Draw(image).text((24 + 40 * index, 22), letter, color, ImageFont.load_default(44), anchor="mm")
    return np.asarray(image)


@pytest.mark.parametrize("colors", [("black", "white"), ("yellow", "navy")])
def test_word_is_segmented_between_letters(colors):
    letters = segment_capitals(render_word("LEMON", *colors), "LEMON")
    assert len(letters) == 5
    assert all(np.ptp(letter[:, [0, -1]], axis=(0, 1)).max() < 60 < np.ptp(letter) for letter in letters[1:-1])


@pytest.mark.parametrize("text", ["LEMONS", "Lemon", "L3MON", ""])
def test_mismatched_transcription_yields_no_letters(text):
    assert segment_capitals(render_word("LEMON"), text) == []


def test_word_without_distinctive_letter_is_rejected():
    assert respell_word(segment_capitals(render_word("TAXI"), "TAXI"), "TAXI", "Cyrl", np.random.default_rng(0)) is None


def test_mirrored_letter_makes_word_cyrillic():
    letters = segment_capitals(render_word("NBC"), "NBC")
    crop, _, text = respell_word(letters, "NBC", "Cyrl", np.random.default_rng(0))
    expected = dict(zip("ИВС", [letters[0][:, ::-1], *letters[1:]], strict=True))
    assert "И" in text and np.array_equal(crop, np.hstack([expected[letter] for letter in text]))


def test_command_writes_readable_class_directories(tmp_path):
    image_directory, output_directory = tmp_path / "photos", tmp_path / "out"
    image_directory.mkdir()
    Image.fromarray(np.pad(render_word("KEMPLNVR"), ((20, 20), (20, 20), (0, 0)), "edge")).save(
        image_directory / "sign.png"
    )
    (image_directory / "sign.txt").write_text("20,22,348,22,348,62,20,62,KEMPLNVR\n")
    assert main(["respell", "--data", str(image_directory), "--out", str(output_directory)]) == 0
    files, texts = list_class_images(output_directory), read_transcriptions(output_directory)
    assert {script for _, script in files} == {"Latn", "Cyrl", "Grek"}
    assert all(get_text_script(texts[path]) == script for path, script in files)

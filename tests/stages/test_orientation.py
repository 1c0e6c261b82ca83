import numpy as np
import pytest

from glyphspot.geometry import ribbons
from glyphspot.stages.classify import ClassifierOutput
from glyphspot.stages.orientation import choose_orientations
from helpers import create_box_ribbon

UPRIGHT, UPSIDE_DOWN, SYMMETRIC = (12, 0, 0, 0), (0, 0, 12, 0), (8, 0, 8, 0)


def choose(*orientation_logits, word=(0, 0, 100, 30), start=0):
    count = len(orientation_logits)
    script_logits = np.tile(np.float32([[1, 0], [0, 1]]), (count, 1, 1))
    words = np.tile(ribbons.rotate_start(create_box_ribbon(*word), start), (count, 1, 1))
    return choose_orientations(ClassifierOutput(script_logits, np.float32(orientation_logits)), words)


@pytest.mark.parametrize(("others", "expected"), [([], 0), ([UPRIGHT] * 5, 0), ([UPSIDE_DOWN] * 5, 2)])
def test_symmetric_word_follows_the_other_words(others, expected):
    assert choose(SYMMETRIC, *others)[0][0] == expected


@pytest.mark.parametrize(("others", "expected"), [(UPRIGHT, 0), (UPSIDE_DOWN, 2)])
def test_symmetric_word_follows_sideways_page(others, expected):
    assert choose(SYMMETRIC, *[others] * 5, word=(0, 0, 30, 100), start=1)[0][0] == expected


def test_confident_word_is_not_overridden_and_uses_its_upright_pass():
    orientations, script_logits = choose(UPSIDE_DOWN, *[UPRIGHT] * 40)
    assert orientations[:2].tolist() == [2, 0]
    assert script_logits[:2].argmax(1).tolist() == [1, 0]

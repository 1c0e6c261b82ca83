import numpy as np
import pytest

from glyphspot.geometry import ribbons
from glyphspot.stages.text_mask import apply_text_mask
from helpers import create_box_ribbon

LINE = (40, 40, 520, 84)


def create_mask(*boxes):
    """The mask of 44-pixel words in `boxes`."""
    mask = np.full((2, 50, 160), -8, np.float32)
    for left, top, right, bottom in np.array(boxes, int).reshape(-1, 4) // 4:
        mask[0, top:bottom, left:right] = 8
        mask[1, top + 3 : top + 7, left + 3 : right - 3] = 8
    return mask


def get_boxes(mask, *boxes, score=0.8):
    words = np.float32([create_box_ribbon(*box) for box in boxes]).reshape(-1, ribbons.POINT_COUNT, 2)
    words, scores = apply_text_mask(mask, words, np.full(len(words), score, np.float32), 0.45)
    assert words.dtype == scores.dtype == np.float32 and (scores > 0.45).all()
    return ribbons.get_bounds(words)


def test_word_that_covers_its_kernel_is_unchanged():
    np.testing.assert_array_equal(get_boxes(create_mask(LINE), LINE), [LINE])


def test_word_without_text_under_it_is_dropped():
    assert not len(get_boxes(create_mask(), LINE))


@pytest.mark.parametrize("fragments", [[], [(40, 40, 200, 84)], [(40, 40, 160, 84), (400, 40, 520, 84)]])
def test_missed_or_fragmented_line_is_returned_whole(fragments):
    np.testing.assert_allclose(get_boxes(create_mask(LINE), *fragments), [LINE], atol=4)


def test_adjacent_words_stay_separate():
    words = [(40, 40, 200, 84), (208, 40, 400, 84)]
    np.testing.assert_allclose(get_boxes(create_mask(*words)), words, atol=4)

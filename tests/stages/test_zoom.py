import numpy as np
import pytest

from glyphspot.geometry.tiles import View
from glyphspot.stages.detect import TileProposals
from glyphspot.stages.zoom import choose_zoom

PHOTO_SIZE = (4000, 3000)


def choose(heights, image_size=PHOTO_SIZE, scale=0.32, illegible=np.s_[:0]):
    boxes = np.float32(
        [
            (100 + 40 * (index % 20), 100 + 40 * (index // 20), 3 * height, height)
            for index, height in enumerate(heights)
        ]
    )
    mask = np.full((2, 240, 320), -8, np.float32)
    mask[0][illegible] = 8
    tile = TileProposals(View(0, 0, *image_size, scale, scale), boxes.reshape(-1, 4), np.ones(len(boxes)), mask, ())
    return choose_zoom([tile], scale, image_size)


def test_legible_words_need_no_zoom():
    assert choose([30] * 20) is None


def test_page_of_small_words_is_enlarged_to_one_tile():
    assert choose([10] * 60, (770, 1000), 0.8) == (pytest.approx(1.28), None)


def test_page_of_text_without_kernels_is_rescanned():
    assert choose([], (5000, 5000), 0.256, np.s_[:, :]) == (0.768, None)


def test_small_word_beside_large_ones_gets_one_window():
    zoom = choose([7, 60, 60])
    assert zoom.scale > 0.9
    np.testing.assert_allclose(zoom.window_centers, [(100 / 0.32, 100 / 0.32)], atol=1)

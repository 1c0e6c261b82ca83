import numpy as np
import pytest

from glyphspot.stages import crop
from helpers import create_arc_ribbon, create_box_ribbon


def test_arc_is_rectified():
    y, x = np.mgrid[:400, :400] + 0.5
    radius, angle = np.hypot(x - 200, y - 200), np.arctan2(x - 200, 200 - y)
    image = np.dstack([radius.clip(0, 255), 128 + 40 * angle, 0 * x]).astype(np.uint8)
    strip = crop.rectify_word(image, create_arc_ribbon()).astype(int)
    assert strip.shape[:2] == (48, pytest.approx(130 * np.pi + 8, abs=3))
    assert np.ptp(strip[..., 0], axis=1).max() <= 3, "each row is one radius"
    assert np.ptp(strip[..., 1], axis=0).max() <= 2, "each column is one angle"
    assert strip[0, 0, 0] > strip[-1, 0, 0]
    assert strip[0, 0, 1] < strip[0, -1, 1]


def test_horizontal_word_is_copied_exactly_with_margin():
    image = np.random.default_rng(0).integers(0, 256, (100, 200, 3), np.uint8)
    np.testing.assert_array_equal(crop.rectify_word(image, create_box_ribbon(30, 20, 140, 60)), image[16:64, 26:144])


def test_image_wider_than_remap_limit():
    image = np.full((20, 70_000, 3), 9, np.uint8)
    assert (crop.rectify_word(image, create_box_ribbon(0, 0, 70_000, 20)) == 9).all()


def test_equal_luminance_colors_keep_contrast():
    strip = np.full((32, 64, 3), (0, 130, 0), np.uint8)
    strip[:, 32:] = (255, 0, 0)
    assert np.ptp(crop.to_grayscale(strip)) > 80


@pytest.mark.parametrize(("width", "count"), [(1, 1), (96, 1), (200, 2), (400, 3), (30_000, 8)])
def test_long_strip_is_split_into_windows(width, count):
    assert crop.to_windows(np.zeros((32, width), np.uint8)).shape == (count, 32, 96)


def test_ink_at_image_edge_is_not_smeared_into_margin():
    image = np.full((40, 200, 3), 255, np.uint8)
    image[:, 20:26] = image[10:30, :6] = 0
    strip = crop.rectify_word(image, create_box_ribbon(0, 0, 200, 40))
    np.testing.assert_array_equal(strip, np.pad(image, ((4, 4), (4, 4), (0, 0)), constant_values=255))

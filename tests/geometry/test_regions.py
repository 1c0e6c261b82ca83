import cv2
import numpy as np
import pytest
import shapely

from glyphspot.geometry import ribbons
from glyphspot.geometry.regions import fit_ribbon
from helpers import create_arc_ribbon, create_box_ribbon, create_random_ribbon


def refit(word):
    canvas = np.zeros((1000, 1000), np.uint8)
    cv2.fillPoly(canvas, [((word - 0.5) * 16).astype(np.int32)], 1, shift=4)
    points = np.argwhere(canvas)[:, ::-1] + 0.5
    return fit_ribbon(points, np.ones(len(points)))


def compute_iou(first, second):
    first, second = shapely.Polygon(first), shapely.Polygon(second)
    return first.intersection(second).area / first.union(second).area


@pytest.mark.parametrize("seed", range(20))
def test_rasterized_ribbon_is_recovered_clockwise(seed):
    word = create_random_ribbon(np.random.default_rng(seed))
    fitted = refit(word)
    assert compute_iou(fitted, word) > 0.8
    assert ribbons.get_signed_areas(fitted) > 0


@pytest.mark.parametrize("degrees", [240, 330])
def test_arc_beyond_semicircle_is_recovered(degrees):
    word = create_arc_ribbon((500, 500), 200, 40, np.radians(degrees))
    assert compute_iou(refit(word), word) > 0.75


def test_thickness_and_ends_are_scaled():
    points = np.float32([(x + 0.5, y + 0.5) for x in range(10, 50) for y in range(20, 22)])
    fitted = fit_ribbon(points, np.ones(len(points)), thickness_scale=3, end_margin=0.5)
    np.testing.assert_allclose(fitted, create_box_ribbon(7, 18, 53, 24), atol=0.01)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_few_cells_give_finite_ribbon(count):
    points = np.float32([(0.5, 0.5), (1.5, 0.5), (1.5, 1.5)][:count])
    assert ribbons.get_signed_areas(fit_ribbon(points, np.ones(count))) > 0

import numpy as np
import pytest
import shapely

from glyphspot.geometry import ribbons
from glyphspot.geometry.tiles import View, generate_tiles
from glyphspot.stages.merge import merge_tiles
from glyphspot.stages.refine import TileWords
from helpers import create_arc_ribbon, create_box_ribbon


def create_tile(bounds, words, scale=1.0):
    words = np.float32(words).reshape(-1, ribbons.POINT_COUNT, 2)
    return TileWords(View(*bounds, scale, scale), words, np.linspace(0.9, 0.6, len(words), dtype=np.float32))


def compute_iou(first, second):
    a, b = shapely.Polygon(first), shapely.Polygon(second)
    return a.intersection(b).area / a.union(b).area


@pytest.mark.parametrize("seed", range(8))
def test_words_across_seams_are_merged_without_duplicates(seed):
    rng = np.random.default_rng(seed)
    lefts = rng.uniform(5, 1500, 40)
    boxes = np.float32(
        [(left, 5 + 45 * row, left + rng.uniform(40, 1400), 35 + 45 * row) for row, left in enumerate(lefts)]
    )
    tiles = []
    for view, _ in generate_tiles(np.zeros((1850, 3000, 3), np.uint8), 1):
        if view.scale_x == 1:
            visible = np.clip(boxes, view[:2] * 2, view[2:4] * 2)
            visible = visible[(visible[:, 2:] - visible[:, :2]).min(1) > 12]
            words = [
                ribbons.rotate_start(create_box_ribbon(*box + rng.normal(0, 0.5, 4)), 2 * rng.integers(2))
                for box in visible
            ]
            tiles.append(create_tile(view[:4], words))
    merged = merge_tiles(tiles, 3000, 1850).ribbons
    assert len(merged) == len(boxes)
    assert min(compute_iou(word, create_box_ribbon(*box)) for word, box in zip(merged, boxes, strict=True)) > 0.8


def test_arc_is_stitched_along_its_curve():
    word = create_arc_ribbon((500, 500), 380, 40, 2.4)
    halves = [
        create_tile((0, 0, 580, 600), ribbons.get_section(word, 0, 0.58)),
        create_tile((420, 0, 1000, 600), ribbons.get_section(word, 0.42, 1)),
    ]
    [merged] = merge_tiles(halves, 1000, 600).ribbons
    assert compute_iou(merged, word) > 0.85


def test_large_words_come_from_overview_and_small_from_tiles():
    large, small = (
        create_box_ribbon(100, 100, 1900, 500),
        [create_box_ribbon(100, 800, 200, 830), create_box_ribbon(215, 800, 300, 830)],
    )
    fine_tile = create_tile((0, 0, 2000, 1000), [create_box_ribbon(100, 110, 500, 490), *small])
    overview = create_tile((0, 0, 2000, 1000), [large, create_box_ribbon(100, 795, 300, 835)], scale=0.25)
    np.testing.assert_allclose(merge_tiles([fine_tile, overview], 2000, 1000).ribbons, [large, *small], atol=0.01)


@pytest.mark.parametrize("seed", range(20))
def test_invalid_polygons_do_not_affect_other_words(seed):
    rng = np.random.default_rng(seed)
    valid = create_box_ribbon(10, 10, 90, 30)
    self_intersecting = rng.uniform((-30, 60), (230, 130), (ribbons.POINT_COUNT, 2))
    invalid = [
        self_intersecting,
        create_box_ribbon(10, 40, 90, 40.1),
        create_box_ribbon(300, 10, 400, 30),
        create_box_ribbon(150, 20, 150, 20),
    ]
    merged = merge_tiles([create_tile((0, 0, 200, 100), [valid, *invalid])], 200, 100).ribbons
    np.testing.assert_allclose(merged[0], valid, atol=0.01)
    assert len(merged) == 2
    assert shapely.is_valid(shapely.polygons(merged)).all()
    assert (merged >= 0).all()
    assert (merged <= (200, 100)).all()


def test_merged_lines_are_suppressed_but_large_word_may_contain_small_text():
    def count_merged(words, scores):
        tile = TileWords(View(0, 0, 400, 400, 1, 1), np.array(words), np.float32(scores))
        return len(merge_tiles([tile], 400, 400).scores)

    lines = [create_box_ribbon(10, top, 80, top + 22) for top in range(10, 190, 30)]
    assert count_merged([*lines, ribbons.rotate_start(create_box_ribbon(8, 8, 82, 190), 1)], [0.9] * 6 + [0.6]) == 6
    assert count_merged([*lines[:2], create_box_ribbon(0, 0, 380, 120)], [0.9, 0.9, 0.6]) == 3


def test_window_adds_small_words_and_does_not_break_large_ones():
    large, small = create_box_ribbon(100, 100, 900, 180), create_box_ribbon(500, 300, 560, 316)
    fragments = [create_box_ribbon(480, 100, 640, 180), create_box_ribbon(700, 340, 784, 360)]
    window = create_tile((400, 0, 784, 384), [small, *fragments])
    window = window._replace(view=window.view._replace(is_window=True))
    line = create_box_ribbon(700, 340, 1200, 360)
    overview = create_tile((0, 0, 4000, 3000), [large, line], scale=0.32)
    np.testing.assert_allclose(merge_tiles([window, overview], 4000, 3000).ribbons, [large, small, line], atol=0.01)

"""The merge stage: the words of all tiles and scales to one list, without duplicates or fragments."""

from collections import defaultdict
from functools import reduce
from itertools import groupby
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from glyphspot.geometry import ribbons
from glyphspot.geometry.clipping import clip_to_image
from glyphspot.geometry.overlaps import Overlaps, find_overlaps, match_pairs, to_shapes
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.stages.refine import TileWords

_DUPLICATE_IOU = 0.35
_DUPLICATE_COVERAGE = 0.6
# In an overview's own pixels: a taller word is detected better there than in the finer tiles.
_LARGE_WORD_HEIGHT = 36
# The same, if the finer tiles are only windows on parts of the image.
_LEGIBLE_WORD_HEIGHT = 14
# In an overview, a shorter word is barely visible, and the finer tiles have seen its area.
_MIN_OVERVIEW_HEIGHT = 8
_MIN_WORD_HEIGHT = 1.5
# A polygon around more words than this is a column of text, however sparse.
_MAX_INNER_WORDS = 5


class Words(NamedTuple):
    ribbons: FloatArray  # [N, P, 2]
    scores: FloatArray


def _find_merged_lines(words: FloatArray, scores: FloatArray, pairs: Overlaps) -> NDArray[np.bool_]:
    """At a small scale, several lines can be detected as one word. It contains thinner words with higher scores."""
    heights, lengths = ribbons.get_heights(words), ribbons.get_lengths(words)
    inner, outer = np.concatenate([pairs.first, pairs.second]), np.concatenate([pairs.second, pairs.first])
    inner_coverage, outer_coverage = (
        np.concatenate([pairs.first_coverage, pairs.second_coverage][::step]) for step in (1, -1)
    )
    is_line = (heights[inner] < 0.5 * heights[outer]) & (lengths[inner] > 1.3 * heights[inner])
    is_inner_line = is_line & (inner_coverage > _DUPLICATE_COVERAGE) & (scores[inner] > scores[outer])
    line_counts, coverage = (np.bincount(outer, weights * is_inner_line, len(words)) for weights in (1, outer_coverage))
    return (line_counts >= 2) & (coverage > 0.25) | (line_counts > _MAX_INNER_WORDS)


def _apply_polygon_nms(words: FloatArray, scores: FloatArray, priorities: NDArray[np.floating]) -> NDArray[np.intp]:
    """Return the indices to keep. A word is suppressed by a kept word of higher priority that overlaps it enough."""
    order = np.argsort(-priorities, kind="stable")
    pairs = find_overlaps(to_shapes(words[order]), min_coverage=_DUPLICATE_IOU)
    if not len(pairs.first):
        return order
    heights = ribbons.get_heights(words[order])
    # Small text inside a large word's polygon is a separate word.
    has_similar_height = np.minimum(heights[pairs.first], heights[pairs.second]) > 0.3 * np.maximum(
        heights[pairs.first], heights[pairs.second]
    )
    is_duplicate = (pairs.iou > _DUPLICATE_IOU) | has_similar_height & (
        np.maximum(pairs.first_coverage, pairs.second_coverage) > _DUPLICATE_COVERAGE
    )
    kept = ~_find_merged_lines(words[order], scores[order], pairs)
    for higher, lower in sorted(zip(pairs.first[is_duplicate], pairs.second[is_duplicate], strict=True)):
        kept[lower] &= not kept[higher]
    return order[kept]


def _stitch_ribbons(word: FloatArray, other: FloatArray) -> FloatArray:
    """Extend `word` with the parts of `other` that lie beyond its ends."""
    line, other_line = ribbons.get_centerline(word), ribbons.get_centerline(other)
    nearest = ribbons.get_norms(other_line[:, None] - line).argmin(1)
    if nearest[0] > nearest[-1] or (
        nearest[0] == nearest[-1] and (line[-1] - line[0]) @ (other_line[-1] - other_line[0]) < 0
    ):
        other, other_line, nearest = ribbons.rotate_start(other, 2), other_line[::-1], nearest[::-1]
    before = (nearest == 0) & ((other_line - line[0]) @ (line[0] - line[1]) > 0)
    after = (nearest == len(line) - 1) & ((other_line - line[-1]) @ (line[-1] - line[-2]) > 0)
    both_sides = zip(ribbons.get_sides(word), ribbons.get_sides(other), strict=True)
    return ribbons.get_section(
        ribbons.from_sides(
            *(np.concatenate([extension[before], part, extension[after]]) for part, extension in both_sides)
        )
    )


def _match_across_seams(words: FloatArray, tile_indices: NDArray[np.intp], tile_bounds: FloatArray) -> NDArray[np.intp]:
    """Return each word's group index. Words of two tiles are matched by their IoU within the tiles' overlap."""
    # SciPy is slow to import, and most images are one tile.
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    shapes, boxes = to_shapes(words), shapely.box(*tile_bounds.T)
    pairs = find_overlaps(shapes)
    crosses_seam = tile_indices[pairs.first] != tile_indices[pairs.second]
    first, second = pairs.first[crosses_seam], pairs.second[crosses_seam]
    intersection_area = pairs.first_coverage[crosses_seam] * shapely.area(shapes[first])
    visible_area = sum(
        shapely.area(shapely.intersection(shapes[a], boxes[tile_indices[b]]))
        for a, b in ((first, second), (second, first))
    )
    seam_iou = intersection_area / np.maximum(visible_area - intersection_area, 1e-6)

    seams = defaultdict(list)
    for index in np.flatnonzero(seam_iou > _DUPLICATE_IOU):
        seams[tile_indices[first[index]], tile_indices[second[index]]].append(index)
    edges: list[tuple[int, int]] = []
    for members in seams.values():
        edges += match_pairs(first[members], second[members], seam_iou[members]).items()
    ends = np.array(edges, np.intp).reshape(-1, 2).T
    return connected_components(
        coo_array((np.ones(ends.shape[1]), tuple(ends)), shape=(len(words),) * 2), directed=False
    )[1]


def _fuse_detections(detections: FloatArray, scores: FloatArray, is_complete: NDArray[np.bool_]) -> FloatArray:
    """Return the best complete detection, or else the tallest fragment with the others stitched on, nearest first."""
    if is_complete.any():
        return detections[np.where(is_complete, scores, -1).argmax()]
    centers = detections.mean(1)
    distances = ribbons.get_norms(centers - centers[ribbons.get_heights(detections).argmax()])
    return reduce(_stitch_ribbons, detections[distances.argsort()])


def _orient_left_to_right(words: FloatArray) -> FloatArray:
    line = ribbons.get_centerline(words)
    backward = line[:, 0, 0] > line[:, -1, 0]
    return np.where(backward[:, None, None], ribbons.rotate_start(words, 2), words) if backward.any() else words


def _deduplicate_tile(tile: TileWords) -> Words:
    kept = _apply_polygon_nms(tile.ribbons, tile.scores, tile.scores)
    return Words(tile.ribbons[kept], tile.scores[kept])


def _merge_same_scale(tiles: list[TileWords], width: int, height: int) -> tuple[Words, NDArray[np.bool_]]:
    """Merge each word's detections in the tiles of one scale. Also return which words are cut off by a tile's edge."""
    kept = list(map(_deduplicate_tile, tiles))
    words, scores = map(np.concatenate, zip(*kept, strict=True))
    tile_indices = np.repeat(np.arange(len(tiles)), [len(part.scores) for part in kept])
    tile_bounds = np.array([tile.view[:4] for tile in tiles], np.float32)
    is_seam = np.abs(tile_bounds - (0, 0, width, height)) > 0.5
    clearance = np.where(
        is_seam[tile_indices], (ribbons.get_bounds(words) - tile_bounds[tile_indices]) * (1, 1, -1, -1), np.inf
    ).min(1)
    is_complete = clearance > ribbons.get_heights(words)
    if len(tiles) == 1 or not len(words):
        return Words(words, scores), ~is_complete

    groups = defaultdict(list)
    for index, group in enumerate(_match_across_seams(words, tile_indices, tile_bounds)):
        groups[group].append(index)
    joined = [_fuse_detections(words[members], scores[members], is_complete[members]) for members in groups.values()]
    is_cut = np.array([len(members) == 1 and not is_complete[members[0]] for members in groups.values()])
    return Words(np.array(joined), np.array([scores[members].max() for members in groups.values()])), is_cut


def _merge_scales(tiles: list[TileWords], width: int, height: int) -> Words:
    scales, large_height = [], _LARGE_WORD_HEIGHT
    for level, (scale, group) in enumerate(groupby(tiles, lambda tile: tile.view.scale_y)):
        same_scale = list(group)
        (words, scores), is_cut = _merge_same_scale(same_scale, width, height)
        heights = ribbons.get_heights(words) * scale
        priorities = scores + np.where(heights > large_height, level, -level) - len(tiles) * is_cut
        is_overview = level > 0 and large_height == _LARGE_WORD_HEIGHT
        keep = heights >= is_overview * _MIN_OVERVIEW_HEIGHT
        scales.append((words[keep], scores[keep], priorities[keep]))
        large_height = _LEGIBLE_WORD_HEIGHT if same_scale[0].view.is_window else _LARGE_WORD_HEIGHT
    words, scores, priorities = map(np.concatenate, zip(*scales, strict=True))
    kept = _apply_polygon_nms(words, scores, priorities)
    return Words(words[kept], scores[kept])


def merge_tiles(tiles: list[TileWords], width: int, height: int) -> Words:
    """Return the image's words from top to bottom, each running left to right. `tiles` is sorted finest scale first."""
    if not any(len(tile.scores) for tile in tiles):
        return Words(np.zeros((0, ribbons.POINT_COUNT, 2), np.float32), np.zeros(0, np.float32))
    words, scores = _merge_scales(tiles, width, height) if len(tiles) > 1 else _deduplicate_tile(*tiles)
    words = _orient_left_to_right(clip_to_image(words, width, height))
    order = np.lexsort(words.mean(1).T)
    order = order[
        (ribbons.get_signed_areas(words) > _MIN_WORD_HEIGHT * np.maximum(ribbons.get_lengths(words), 1))[order]
    ]
    return Words(words[order], scores[order])

"""Polygon intersections, and matching by them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from glyphspot.geometry.ribbons import FloatArray

Shapes = NDArray[Any]


class Overlaps(NamedTuple):
    """Intersecting pairs: their indices, their IoU, and the intersection as a fraction of each shape's area."""

    first: NDArray[np.intp]
    second: NDArray[np.intp]
    iou: NDArray[np.float64]
    first_coverage: NDArray[np.float64]
    second_coverage: NDArray[np.float64]


def to_shapes(polygons: FloatArray | Sequence[FloatArray]) -> Shapes:
    """Return valid Shapely geometries, also for self-intersecting polygons."""
    if isinstance(polygons, np.ndarray):
        shapes = shapely.polygons(polygons)
    else:
        shapes = np.array([shapely.Polygon(polygon) for polygon in polygons], dtype=object)
    if (invalid := ~shapely.is_valid(shapes)).any():
        shapes[invalid] = shapely.buffer(shapely.make_valid(shapes[invalid]), 0)
    return shapes


def find_overlaps(shapes: Shapes, others: Shapes | None = None, min_coverage: float = 0) -> Overlaps:
    """Return the intersecting pairs between `shapes` and `others`, or within `shapes` with `first < second`.

    Pairs whose bounding boxes intersect in less than `min_coverage` of the smaller shape's area are skipped.
    """
    within_one_set = others is None
    others = shapes if others is None else others
    first, second = shapely.STRtree(others).query(shapes)
    if within_one_set:
        first, second = first[first < second], second[first < second]
    if not len(first):
        return Overlaps(first, second, *np.zeros((3, 0)))
    pairs = np.stack([shapes[first], others[second]])
    areas, boxes = np.maximum(shapely.area(pairs), 1e-9), shapely.bounds(pairs)
    is_candidate = (boxes[..., 2:].min(0) - boxes[..., :2].max(0)).prod(1) >= min_coverage * areas.min(0)
    intersections = np.zeros(len(first))
    intersections[is_candidate] = shapely.area(shapely.intersection(*pairs[:, is_candidate]))
    intersects = intersections > 0
    first, second, intersections, (first_area, second_area) = (
        first[intersects],
        second[intersects],
        intersections[intersects],
        areas[:, intersects],
    )
    iou = intersections / (first_area + second_area - intersections)
    return Overlaps(first, second, iou, intersections / first_area, intersections / second_area)


def match_pairs(first: NDArray[np.intp], second: NDArray[np.intp], weights: NDArray[np.floating]) -> dict[int, int]:
    """Hungarian assignment: return the one-to-one mapping from `first` to `second` of maximum total weight."""
    # SciPy is slow to import.
    from scipy.optimize import linear_sum_assignment

    (rows, row_indices), (columns, column_indices) = (np.unique(side, return_inverse=True) for side in (first, second))
    weight_matrix = np.zeros((len(rows), len(columns)))
    weight_matrix[row_indices, column_indices] = weights
    assignment = zip(*linear_sum_assignment(weight_matrix, maximize=True), strict=True)
    return {int(rows[row]): int(columns[column]) for row, column in assignment if weight_matrix[row, column] > 0}

"""Ribbons: the polygon form that every stage shares.

A ribbon is `[P, 2]` points, clockwise on screen: half along one side of a word, half back along
the other. Point `i` faces point `P - 1 - i`; the segment between the two is a rung.
"""

from functools import cache
from itertools import combinations

import cv2
import numpy as np
from numpy.typing import NDArray

FloatArray = NDArray[np.float32]

POINT_COUNT = 24
# In word heights: how far a point may move when a ribbon is simplified.
_SMOOTHING_TOLERANCE, _LEVELING_TOLERANCE = 0.12, 0.15
_MAX_END_EDGES = 6


def get_sides(ribbons: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Split `[..., P, 2]` into top and bottom, both running from the word's start."""
    half = ribbons.shape[-2] // 2
    return ribbons[..., :half, :], ribbons[..., : half - 1 : -1, :]


def from_sides(top: FloatArray, bottom: FloatArray) -> FloatArray:
    return np.concatenate([top, bottom[..., ::-1, :]], axis=-2).astype(np.float32)


def get_centerline(ribbons: FloatArray) -> FloatArray:
    top, bottom = get_sides(ribbons)
    return (top + bottom) / 2


def get_norms(vectors: FloatArray) -> FloatArray:
    """The length of each `[..., 2]` vector, without the overhead of `np.linalg.norm`."""
    return np.hypot(vectors[..., 0], vectors[..., 1])


def get_lengths(ribbons: FloatArray) -> FloatArray:
    line = get_centerline(ribbons)
    return get_norms(line[..., 1:, :] - line[..., :-1, :]).sum(-1)


def get_heights(ribbons: FloatArray) -> FloatArray:
    top, bottom = get_sides(ribbons)
    return get_norms(top - bottom).sum(-1) / np.float32(top.shape[-2])


def get_bounds(ribbons: FloatArray) -> FloatArray:
    """`[..., 4]` boxes as left, top, right, bottom."""
    return np.concatenate([ribbons.min(-2), ribbons.max(-2)], axis=-1)


def get_box_corners(boxes: FloatArray) -> FloatArray:
    """The `[..., 4, 2]` corners of such boxes, clockwise from the top-left."""
    return boxes[..., [[0, 1], [2, 1], [2, 3], [0, 3]]]


def get_signed_areas(polygons: FloatArray) -> FloatArray:
    """Positive for polygons that run clockwise on screen."""
    offsets = polygons[..., 1:, :] - polygons[..., :1, :]
    x, y = offsets[..., 0], offsets[..., 1]
    return (x[..., :-1] * y[..., 1:] - y[..., :-1] * x[..., 1:]).sum(-1) / 2  # type: ignore[return-value]


def get_corners(ribbons: FloatArray) -> FloatArray:
    half = ribbons.shape[-2] // 2
    return ribbons[..., [0, half - 1, half, -1], :]


def from_quads(quads: FloatArray, points: int = POINT_COUNT) -> FloatArray:
    """Ribbons whose top is each `[..., 4, 2]` quad's first edge."""
    along = np.linspace(0, 1, points // 2, dtype=np.float32)[:, None]
    a, b, c, d = (quads[..., corner, None, :] for corner in range(4))
    return from_sides(a + (b - a) * along, d + (c - d) * along)


def rotate_start(ribbons: FloatArray, quarters: int) -> FloatArray:
    """Start each ribbon that many corners further clockwise. An odd count keeps only the corners."""
    points = ribbons.shape[-2]
    if quarters % 2:
        return from_quads(np.roll(get_corners(ribbons), -quarters, axis=-2), points)
    return ribbons.take(np.arange(points) - quarters // 2 * (points // 2), axis=-2, mode="wrap")


def are_straight(ribbons: FloatArray) -> NDArray[np.bool_]:
    """Whether the four corners alone describe each ribbon, so that `rotate_start` loses nothing."""
    line = get_centerline(ribbons)
    chord = line[..., -1:, :] - line[..., :1, :]
    offset = line - line[..., :1, :]
    deviation = np.abs(chord[..., 0] * offset[..., 1] - chord[..., 1] * offset[..., 0]).max(-1)
    return deviation <= 0.25 * get_heights(ribbons) * get_norms(chord[..., 0, :])


@cache
def _get_polynomial_projection(points: int, degree: int) -> FloatArray:
    powers = np.vander(np.linspace(-1, 1, points), degree + 1)
    return (powers @ np.linalg.pinv(powers)).astype(np.float32)


def smooth(ribbons: FloatArray) -> FloatArray:
    """Replace each side by a least-squares line, quadratic or quartic: the lowest degree that fits both sides."""
    half = ribbons.shape[-2] // 2
    # A fit is the same whichever way its side runs.
    both_sides = ribbons.reshape(-1, half, 2)
    linear, quadratic, quartic = (
        (_get_polynomial_projection(half, degree) @ both_sides).reshape(ribbons.shape) for degree in (1, 2, 4)
    )
    # Only the error across the ribbon matters, as points may slide along it.
    rungs = quartic - quartic[..., ::-1, :]
    tolerance = _SMOOTHING_TOLERANCE * (rungs * rungs).sum(-1).mean(-1)
    fits_line, fits_quadratic = (
        (np.abs(((fit - quartic) * rungs).sum(-1)).max(-1) < tolerance)[..., None, None] for fit in (linear, quadratic)
    )
    return np.where(fits_line, linear, np.where(fits_quadratic, quadratic, quartic))


def level(ribbons: FloatArray) -> FloatArray:
    """Replace each ribbon that is nearly an axis-aligned rectangle by that rectangle."""
    corners = get_corners(ribbons)
    offsets = corners - corners.mean(-2, keepdims=True)
    level_corners = corners - offsets + np.sign(offsets) * np.abs(offsets).mean(-2, keepdims=True)
    rectangles = from_quads(level_corners.astype(np.float32), ribbons.shape[-2])
    fits = np.abs(rectangles - ribbons).max((-2, -1)) < _LEVELING_TOLERANCE * get_heights(ribbons)
    return np.where(fits[..., None, None], rectangles, ribbons)


@cache
def _get_end_weights(points: int) -> FloatArray:
    """Weights that rotate a rung to point outward along the word: largest at both ends, near 0 between."""
    return (np.array([-1, 1]) * np.linspace(-1, 1, points)[:, None] ** 3).astype(np.float32)


def expand(ribbons: FloatArray, margin: float) -> FloatArray:
    """Each side and end moved outward by `margin` of the word's height."""
    top, bottom = get_sides(ribbons)
    upward = margin * (top - bottom)
    lengthwise = upward[..., ::-1] * _get_end_weights(top.shape[-2])
    return from_sides(top + upward + lengthwise, bottom - upward + lengthwise)


def _get_arc_lengths(line: FloatArray) -> FloatArray:
    return np.concatenate([[0], np.hypot(*np.diff(line, axis=0).T).cumsum()])


def _interpolate_points(line: FloatArray, distances: FloatArray, targets: NDArray[np.floating]) -> FloatArray:
    return np.stack([np.interp(targets, distances, axis) for axis in line.T], axis=-1).astype(np.float32)


def resample(line: FloatArray, count: int) -> FloatArray:
    """`count` evenly spaced points along a polyline."""
    distances = _get_arc_lengths(line)
    return _interpolate_points(line, distances, np.linspace(0, distances[-1], count))


def get_section(ribbon: FloatArray, start: float = 0, stop: float = 1, points: int = POINT_COUNT) -> FloatArray:
    """The part of one ribbon between two fractions of its length, with evenly spaced rungs."""
    distances = _get_arc_lengths(get_centerline(ribbon))
    targets = np.linspace(start, stop, points // 2) * distances[-1]
    top, bottom = get_sides(ribbon)
    return from_sides(_interpolate_points(top, distances, targets), _interpolate_points(bottom, distances, targets))


def from_outline(outline: FloatArray, points: int = POINT_COUNT) -> FloatArray:
    """The ribbon of any word outline of three or more points, whatever its start and direction.

    The word's two ends are the pair of edges that leaves the shortest rungs between the rest.
    """
    outline = np.asarray(outline, np.float32)
    outline = cv2.approxPolyDP(outline, 0.3, closed=True)[:, 0].astype(np.float32)
    if len(outline) < 4:
        outline = cv2.boxPoints(cv2.minAreaRect(outline)).astype(np.float32)
    if get_signed_areas(outline) < 0:
        outline = outline[::-1]
    count = len(outline)
    edges = (np.roll(outline, -1, axis=0) - outline) @ np.array([1, 1j])
    turn_angles = np.angle(edges * np.roll(edges, 1).conj())
    # The outline makes a half turn around each end.
    end_costs = np.abs(np.pi - turn_angles - np.roll(turn_angles, -1))
    candidate_edges = sorted(np.argsort(end_costs)[:_MAX_END_EDGES])
    ends = [(first, second) for first, second in combinations(candidate_edges, 2) if 1 < second - first < count - 1]
    repeated = np.concatenate([outline, outline])

    def resample_side(after: int, until: int) -> FloatArray:
        return resample(repeated[after + 1 : until + 1], points // 2)

    candidates = np.stack(
        [np.concatenate([resample_side(first, second), resample_side(second, first + count)]) for first, second in ends]
    )
    top, bottom = get_sides(candidates)
    best = candidates[(np.square(top - bottom).sum((1, 2)) * (1 + 0.2 * end_costs[np.array(ends)].sum(1))).argmin()]
    return best if best[0, 0] <= best[points // 2, 0] else rotate_start(best, 2)

"""Fitting a ribbon to a weighted set of points, such as the cells of one mask region."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import POINT_COUNT, FloatArray

# Points are complex numbers here. In a frame, the real part runs along the region and the imaginary part across it.
_Points = NDArray[np.complexfloating[Any, Any]]
_Weights = NDArray[np.floating]

# A circle replaces the principal axis if it leaves less than this share of the variance across the region.
_MAX_CIRCLE_VARIANCE_RATIO = 0.6
# A shorter region has too few points for a cubic centerline.
_MIN_CURVED_ASPECT = 4
_MIN_RADIUS = 3
_MIN_INSIDE_WEIGHT = 0.5


def _fit_circle_center(points: _Points, weights: _Weights) -> complex:
    """Taubin's fit, which is unbiased for a shallow arc. `points` have mean 0. Collinear ones give a distant center."""
    squares = np.abs(points) ** 2
    mean_square = np.average(squares, weights=weights) + 1e-9
    norm = 2 * np.sqrt(mean_square)
    design = np.stack([(squares - mean_square) / norm, points.real, points.imag])
    curvature, x, y = np.linalg.eigh(design * weights @ design.T)[1][:, 0]
    return complex(x, y) * -norm / (2 * math.copysign(max(abs(curvature), 1e-6), curvature))


def _fit_frame(points: _Points, weights: _Weights) -> tuple[_Points, Callable[[_Points], _Points]]:
    """Return `points` in the frame of the line or the circle that fits them, and the inverse transform."""
    mean = np.average(points, weights=weights)
    axis = np.exp(0.5j * np.angle(weights @ (points - mean) ** 2))
    local = (points - mean) / axis
    center = _fit_circle_center(local, weights)
    radii = np.abs(local - center)
    radius = np.average(radii, weights=weights)
    is_tighter = weights @ (radii - radius) ** 2 < _MAX_CIRCLE_VARIANCE_RATIO * (weights @ local.imag**2)
    # A compact blob is also close to a circle around its own center.
    if not is_tighter or radii.min() < max(radius / 2, _MIN_RADIUS):
        return local, lambda coordinates: mean + axis * coordinates
    center = complex(mean + axis * center)
    # Angles are measured from the side opposite the arc's gap.
    angles = np.sort(np.angle(points[weights >= _MIN_INSIDE_WEIGHT] - center))
    gaps = np.diff(angles, append=angles[0] + 2 * np.pi)
    origin = -np.exp(1j * (angles[gaps.argmax()] + gaps.max() / 2))
    return (
        radius * np.angle((points - center) / origin) + 1j * (radius - radii),
        lambda coordinates: center + origin * (radius - coordinates.imag) * np.exp(1j * coordinates.real / radius),
    )


def fit_ribbon(points: FloatArray, weights: _Weights, thickness_scale: float = 1, end_margin: float = 0) -> FloatArray:
    """Fit a ribbon to the `[N, 2]` centers of unit cells. `weights` are their coverages, one at least 0.5.

    The region's thickness is multiplied by `thickness_scale`, and each end grows by `end_margin` of the result.
    """
    local, to_image = _fit_frame(points @ np.array([1, 1j]), weights)
    inside = local.real[weights >= _MIN_INSIDE_WEIGHT]
    start, stop = inside.min() - 0.5, inside.max() + 0.5
    thickness = float(weights.sum() / (stop - start))
    height = thickness_scale * thickness
    along = np.linspace(start - end_margin * height, stop + end_margin * height, POINT_COUNT // 2)
    centerline = along + 0j
    if stop - start > _MIN_CURVED_ASPECT * max(thickness, 2):
        offsets = np.polynomial.Polynomial.fit(local.real, local.imag, 3, w=np.sqrt(weights))
        centerline += 1j * offsets(along.clip(start, stop))
    top, bottom = (to_image(centerline + 0.5j * sign * height) for sign in (-1, 1))
    return ribbons.from_sides(*(np.column_stack([side.real, side.imag]) for side in (top, bottom)))

"""Clipping ribbons to an image, so that each is a valid polygon inside it."""

import cv2
import numpy as np
import shapely

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray


def _to_rotated_box(word: FloatArray) -> FloatArray:
    return ribbons.from_outline(cv2.boxPoints(cv2.minAreaRect(word)).astype(np.float32))


def _to_axis_aligned_box(word: FloatArray) -> FloatArray:
    return ribbons.from_outline(ribbons.get_box_corners(ribbons.get_bounds(word)))


def _clip_points(points: FloatArray, width: int, height: int) -> FloatArray:
    return np.clip(points, 0, (width, height)).round(2).astype(np.float32)


def clip_to_image(words: FloatArray, width: int, height: int) -> FloatArray:
    """Clip `[N, P, 2]` ribbons. One that is self-intersecting or counterclockwise is replaced by its bounding box."""
    words = _clip_points(words, width, height)
    for fallback in (_to_rotated_box, _to_axis_aligned_box):
        rings = shapely.linearrings(words)
        # With y pointing down, Shapely's counterclockwise is clockwise on screen.
        if (is_valid := shapely.is_simple(rings) & shapely.is_ccw(rings)).all():
            break
        for index in np.flatnonzero(~is_valid):
            words[index] = _clip_points(fallback(words[index]), width, height)
    return words

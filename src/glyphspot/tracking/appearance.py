"""Template matching, which locates a word in a later frame and distinguishes it from another at its position."""

import math
from typing import NamedTuple

import cv2
import numpy as np

from glyphspot.geometry.ribbons import FloatArray
from glyphspot.tracking.camera import ImagePyramid

_PATCH_HEIGHT, _MAX_PATCH_WIDTH = 16, 128
# Any two words correlate as dark bands. This band-pass filter along the word keeps only its stroke pattern.
_STROKE_KERNEL = (np.pad([0.25, 0.5, 0.25], 5) - 1 / 13).astype(np.float32)
_IDENTITY_KERNEL = np.ones(1, np.float32)


class TemplateMatch(NamedTuple):
    correlation: float  # from -1 to 1
    box: FloatArray


def get_rotated_box(polygon: FloatArray) -> FloatArray:
    """Return `[3, 2]` points: a corner of the minimum-area rectangle, then the ends of its long and short sides."""
    corner, first, _, second = cv2.boxPoints(cv2.minAreaRect(polygon))
    return np.array([corner, *sorted((first, second), key=lambda end: -math.dist(end, corner))], np.float32)


class Template:
    """A small grayscale patch of one word."""

    def __init__(self, frame: ImagePyramid, box: FloatArray) -> None:
        length, height = (max(math.dist(end, box[0]), 1) for end in box[1:])
        reduction = max(height / _PATCH_HEIGHT, 1)
        self._size = np.array(
            [min(max(round(length / reduction), 2), _MAX_PATCH_WIDTH), max(round(height / reduction), 2)]
        )
        self._level = round(math.log2(reduction))
        self._patch = self._extract_patch(frame, box, 0)

    def _get_pixel_steps(self, box: FloatArray) -> FloatArray:
        """Return the frame offsets of one patch column and one patch row."""
        return (box[1:] - box[0]) / self._size[:, None]

    def _extract_patch(self, frame: ImagePyramid, box: FloatArray, margin: int) -> FloatArray:
        along, across = self._get_pixel_steps(box)
        gray = cv2.warpAffine(
            frame[self._level],
            np.array([along, across, box[0] - margin * (along + across)]).T / 2**self._level,
            (self._size + 2 * margin).tolist(),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_REPLICATE,
        )
        return cv2.sepFilter2D(gray, cv2.CV_32F, _STROKE_KERNEL, _IDENTITY_KERNEL)  # type: ignore[return-value]

    def match(self, frame: ImagePyramid, box: FloatArray, search_radius: float) -> TemplateMatch:
        """Return the best match within `search_radius` word heights of `box`."""
        margin = round(search_radius * _PATCH_HEIGHT)
        correlation = cv2.matchTemplate(self._extract_patch(frame, box, margin), self._patch, cv2.TM_CCOEFF_NORMED)
        _, best, _, location = cv2.minMaxLoc(correlation)
        return TemplateMatch(
            best, (box + (np.array(location) - margin) @ self._get_pixel_steps(box)).astype(np.float32)
        )

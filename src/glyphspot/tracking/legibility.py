"""Comparing the crops of one word in different frames."""

from typing import NamedTuple

import cv2

from glyphspot.images import Pixels
from glyphspot.result import Text

_SHARPNESS_CROP_HEIGHT = 32
_EDGE_MARGIN = 2  # pixels; a word this close to the frame's edge is probably clipped


class Legibility(NamedTuple):
    """A sort key: unclipped words first, then by the product of score, sharpness and size."""

    is_unclipped: bool
    quality: float


def score_legibility(text: Text, crop: Pixels, frame_size: tuple[int, int]) -> Legibility:
    is_unclipped = bool(((text.polygon > _EDGE_MARGIN) & (text.polygon + _EDGE_MARGIN < frame_size)).all())
    scale = _SHARPNESS_CROP_HEIGHT / min(crop.shape[:2])
    gray = cv2.resize(cv2.cvtColor(crop, cv2.COLOR_RGB2GRAY), None, fx=scale, fy=scale)
    sharpness = cv2.meanStdDev(cv2.Laplacian(cv2.GaussianBlur(gray, (3, 3), 0), cv2.CV_16S))[1].item()
    return Legibility(is_unclipped, text.score * sharpness * crop.size**0.25)

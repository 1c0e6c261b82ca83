"""The result format of the ICDAR robust reading competitions."""

import cv2
import numpy as np

from glyphspot import Result
from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray


def _fit_quad(polygon: FloatArray) -> FloatArray:
    """Return a straight word's corners or a curved one's minimum rectangle, clockwise from the word's top-left."""
    if ribbons.are_straight(polygon):
        return ribbons.get_corners(polygon)
    box = cv2.boxPoints(cv2.minAreaRect(polygon)).astype(np.float32)
    box = box if ribbons.get_signed_areas(box) > 0 else box[::-1]
    centerline = ribbons.get_centerline(polygon)
    edge_projections = (np.roll(box, -1, axis=0) - box) @ (centerline[-1] - centerline[0])
    return np.roll(box, -int(edge_projections.argmax()), axis=0)


def to_icdar(result: Result) -> str:
    """Return a line for each word: `x1,y1,…,x4,y4`, and its script in the transcription field."""
    image_size = result.width, result.height
    quads = (_fit_quad(polygon).clip(0, image_size).round().astype(int) for polygon in result.polygons)
    return "".join(
        f"{','.join(map(str, quad.ravel()))},{script}\n" for quad, script in zip(quads, result.scripts, strict=True)
    )

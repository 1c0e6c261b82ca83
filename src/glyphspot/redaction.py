"""Making text unreadable."""

from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image

from glyphspot.errors import InputError
from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import ImageInput, Pixels, read_image
from glyphspot.result import Result

# A missed word is a leak, so redaction detects with a lower threshold than `detect`.
REDACTION_MIN_SCORE = 0.1
# The margin around a word: a fraction of its height, and at least some pixels.
_MARGIN, _MIN_MARGIN_PIXELS = 0.3, 2


def select_scripts(result: Result, scripts: Sequence[str] | None) -> Result:
    return result if scripts is None else result[np.isin(result.scripts, list(scripts))]


def fill_words(pixels: Pixels, polygons: FloatArray) -> Pixels:
    """Return a copy of `pixels` with each ribbon and its margin in solid black. Blur and pixelation can be reversed."""
    filled = pixels.copy()
    # A vertical word's ribbon runs across it.
    sizes = np.minimum(ribbons.get_heights(polygons), 2 * ribbons.get_lengths(polygons))
    for polygon, size in zip(polygons.round().astype(np.int32), sizes.tolist(), strict=True):
        cv2.fillPoly(filled, [polygon], (0, 0, 0))
        cv2.polylines(filled, [polygon], True, (0, 0, 0), 2 * max(round(_MARGIN * size), _MIN_MARGIN_PIXELS))
    return filled


def redact_image(image: ImageInput, result: Result) -> Image.Image:
    """Return `image` with the words of `result` filled, upright and without metadata."""
    pixels = read_image(image)
    if (size := pixels.shape[1::-1]) != (result.width, result.height):
        raise InputError(f"the image has size {size}, but the result is for {(result.width, result.height)}")
    return Image.fromarray(fill_words(pixels, result.polygons))

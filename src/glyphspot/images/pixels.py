"""Arrays and Pillow images to RGB pixels."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from glyphspot.errors import InputError
from glyphspot.images.dynamic_range import normalize_to_uint8
from glyphspot.images.orientation import get_exif_orientation
from glyphspot.images.transparency import composite_on_background

Pixels = NDArray[np.uint8]
MAX_PIXELS = 250_000_000
_BAND_PIXELS = 1_100_000


def check_pixel_count(width: int, height: int) -> None:
    if not 0 < width * height <= MAX_PIXELS:
        raise InputError(f"the image is {width}x{height}; it must have from 1 to {MAX_PIXELS:,} pixels")


def convert_array(array: NDArray[Any]) -> Pixels:
    if array.ndim == 2:
        array = array[..., None]
    if array.ndim != 3 or array.shape[2] not in (1, 3, 4) or array.dtype != np.uint8:
        layouts = "[H, W, 3] (RGB), [H, W, 4] (RGBA) or [H, W]"
        raise InputError(f"expected uint8 pixels of shape {layouts}; got {array.dtype} {list(array.shape)}")
    check_pixel_count(array.shape[1], array.shape[0])
    if array.shape[2] == 4:
        return composite_on_background(array)
    return np.repeat(array, 3, axis=2) if array.shape[2] == 1 else np.ascontiguousarray(array)


def _to_array(image: Image.Image) -> Pixels:
    """Pillow makes two temporary copies during conversion, so a large image is converted in bands."""
    rows = _BAND_PIXELS // max(image.width, 1) + 1
    if image.height <= rows:
        return np.asarray(image)
    pixels = np.empty((image.height, image.width, len(image.mode)), np.uint8)
    for top in range(0, image.height, rows):
        pixels[top : top + rows] = np.asarray(image.crop((0, top, image.width, min(top + rows, image.height))))
    return pixels


def convert_pillow_image(image: Image.Image) -> Pixels:
    image.load()  # applies a TIFF's orientation
    image = get_exif_orientation(image).apply(image)
    if image.mode in ("I", "F") or image.mode.startswith("I;16"):
        return convert_array(normalize_to_uint8(np.asarray(image)))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return convert_array(_to_array(image if image.mode == mode else image.convert(mode)))


def resize(pixels: Pixels, width: int, height: int) -> Pixels:
    # Repeated halving and one bilinear step approximate an area filter in a fraction of its time.
    while pixels.shape[1] >= 2 * width and pixels.shape[0] >= 2 * height:
        pixels = cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2))  # type: ignore[assignment]
    return pixels if pixels.shape[:2] == (height, width) else cv2.resize(pixels, (width, height))  # type: ignore[return-value]

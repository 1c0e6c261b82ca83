"""Any supported input to RGB pixels, at the resolution that the caller needs."""

import io
import os
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from glyphspot.errors import InputError
from glyphspot.images.decoding import check_file_size, decode_file, decode_frame, open_image, wrap_decoder_errors
from glyphspot.images.files import read_file
from glyphspot.images.orientation import get_exif_orientation
from glyphspot.images.pages import Page
from glyphspot.images.pixels import Pixels, convert_array, convert_pillow_image, resize

ImageInput = str | os.PathLike[str] | bytes | NDArray[Any] | Image.Image | Page
_JPEG_SIGNATURE = b"\xff\xd8\xff"


class LazyImage:
    """An image of known size that is decoded on demand. A JPEG decodes much faster at a reduced resolution."""

    def __init__(self, source: ImageInput) -> None:
        self.path: str | os.PathLike[str] | None = None
        self.page_number: int | None = None
        if isinstance(source, str | os.PathLike):
            self.path, source = source, read_file(source)
        self._jpeg = b""
        self._pixels_by_reduction: dict[int, Pixels] = {}
        if isinstance(source, bytes):
            check_file_size(len(source))
            if source.startswith(_JPEG_SIGNATURE):
                with open_image(io.BytesIO(source)) as image:
                    swap_axes = get_exif_orientation(image).swap_axes
                    self._jpeg, (self.width, self.height) = source, image.size[:: -1 if swap_axes else 1]
                    return
            pixels = decode_file(source)
        elif isinstance(source, Page):
            self.path, self.page_number, pixels = source.path, source.number, source.decode()
        elif isinstance(source, np.ndarray):
            pixels = convert_array(source)
        elif isinstance(source, Image.Image):
            with wrap_decoder_errors():
                pixels = convert_pillow_image(source)
        else:
            raise InputError(
                f"expected a path, a file's bytes, an array or a Pillow image; got {type(source).__name__}"
            )
        self.height, self.width = pixels.shape[:2]
        self._pixels_by_reduction[1] = pixels

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.height

    def decode(self, min_scale: float = 1) -> Pixels:
        """Return `[H, W, 3]` RGB pixels at the smallest of the scales 1/8, 1/4, 1/2 and 1 that reaches `min_scale`."""
        reduction = next((reduction for reduction in (8, 4, 2) if reduction * min_scale <= 1), 1)
        if reduction not in self._pixels_by_reduction:
            size = max(self.width // reduction, 1), max(self.height // reduction, 1)
            self._pixels_by_reduction[reduction] = (
                decode_frame(io.BytesIO(self._jpeg), 0, reduction) if self._jpeg else resize(self.decode(), *size)
            )
        return self._pixels_by_reduction[reduction]


def read_image(source: ImageInput) -> Pixels:
    """Return `[H, W, 3]` RGB pixels, or raise an `InputError` that names the cause."""
    return LazyImage(source).decode()

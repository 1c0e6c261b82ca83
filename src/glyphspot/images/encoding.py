"""RGB pixels to encoded files."""

import io

from PIL import Image

from glyphspot.images.pixels import Pixels


def encode_png(pixels: Pixels) -> bytes:
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()

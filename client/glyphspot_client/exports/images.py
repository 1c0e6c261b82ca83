"""Annotated images and word crops."""

import io
from itertools import count, takewhile
from pathlib import Path

from glyphspot import Result
from glyphspot.images import ImageInput, Pixels
from glyphspot.images.encoding import encode_png
from glyphspot_client.drawing import draw
from glyphspot_client.exports.paths import write_bytes_atomically

_MAX_JPEG_SIDE = 65_500


def write_drawing(image: ImageInput, result: Result, directory: Path, stem: str) -> Path:
    drawing = draw(image, result)
    suffix, image_format = ("jpg", "JPEG") if max(drawing.size) <= _MAX_JPEG_SIDE else ("png", "PNG")
    # When Pillow writes to a file itself, it does not notice a short write on a full disk.
    drawing.save(buffer := io.BytesIO(), image_format, quality=92, subsampling=0)
    write_bytes_atomically(path := directory / f"{stem}.drawn.{suffix}", buffer.getvalue())
    return path


def write_crop(crop: Pixels, path: Path) -> None:
    write_bytes_atomically(path, encode_png(crop))


def get_crop_path(directory: Path, stem: str, index: int) -> Path:
    return directory / f"{stem}.word{index:03}.png"


def write_crops(result: Result, directory: Path, stem: str) -> None:
    paths = (get_crop_path(directory, stem, index) for index in count())
    for crop, path in zip(result.crops or [], paths, strict=False):
        write_crop(crop, path)
    # An earlier run may have found more words in this image.
    for stale_path in takewhile(Path.is_file, paths):
        stale_path.unlink()

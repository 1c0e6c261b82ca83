"""An encoded file's bytes to RGB pixels."""

import io
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import BinaryIO

import cv2
import numpy as np
import pillow_heif
from PIL import Image

from glyphspot.errors import InputError
from glyphspot.images.dynamic_range import normalize_to_uint8
from glyphspot.images.metadata import remove_metadata
from glyphspot.images.orientation import get_exif_orientation
from glyphspot.images.pdf import count_pdf_pages, is_pdf, render_pdf_page
from glyphspot.images.pixels import MAX_PIXELS, Pixels, check_pixel_count, convert_pillow_image
from glyphspot.images.tiff import create_tiff_error, is_planar, is_tiff, list_tiff_frames

MAX_BYTES = 1_000_000_000
# Pillow also opens formats that run other programs, such as EPS. These do not.
FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF", "HEIF", "AVIF", "PPM")
# Pillow's raw modes with 16 bits per sample.
_16_BIT_RAW_MODE = re.compile(r";16[BLN]")
_ANIMATION_FORMATS = ("PNG", "WEBP", "GIF", "AVIF")

pillow_heif.register_heif_opener()
# Pillow's default would warn about, and then refuse, a phone's largest photos.
if Image.MAX_IMAGE_PIXELS is not None:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)


def check_file_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"the file has more than {MAX_BYTES:,} bytes")


def _decode_16_bit_color(stream: BinaryIO, image: Image.Image) -> Image.Image:
    """Pillow would keep only the high byte of each sample, and the content may be entirely in the low byte."""
    if is_planar(image):  # OpenCV would return scrambled pixels
        raise create_tiff_error(stream, image.tell())
    stream.seek(0)
    file, frame_range = np.frombuffer(stream.read(), np.uint8), (image.tell(), image.tell() + 1)
    is_decoded, frames = cv2.imdecodemulti(file, cv2.IMREAD_UNCHANGED, range=frame_range)
    if not is_decoded:
        raise InputError("the image is damaged or truncated")
    [samples] = frames
    planes = [normalize_to_uint8(samples[..., 2::-1])]
    if samples.shape[2] == 4:
        planes.append(cv2.convertScaleAbs(samples[..., 3], alpha=255 / max(samples[..., 3].max(), 1)))  # type: ignore[arg-type]
    converted = Image.fromarray(np.dstack(planes))
    # OpenCV applies only a TIFF's orientation.
    return get_exif_orientation(image).apply(converted) if image.format == "PNG" else converted


@contextmanager
def wrap_decoder_errors() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Image.UnidentifiedImageError as error:
        raise InputError(f"not an image in a known format ({', '.join(FORMATS)}, PDF)") from error
    except Image.DecompressionBombError as error:
        raise InputError(f"the image has more than {MAX_PIXELS:,} pixels") from error
    except MemoryError as error:
        raise InputError("there is not enough memory to decode the image") from error
    except Exception as error:  # Pillow's decoders raise many exception types for a damaged file
        raise InputError(f"the image is damaged or truncated: {error}") from error


def read_header(stream: BinaryIO) -> bytes:
    stream.seek(0)
    return stream.read(16)


def may_have_pages(header: bytes) -> bool:
    return is_tiff(header) or is_pdf(header) or header[4:8] == b"ftyp"


@contextmanager
def open_image(stream: BinaryIO, frame_index: int = 0) -> Iterator[Image.Image]:
    """Open a frame without decoding it. Any exception in the block becomes an `InputError`."""
    with wrap_decoder_errors(), ExitStack() as stack:
        try:
            image = stack.enter_context(Image.open(stream, formats=FORMATS))
            if frame_index != image.tell():
                image.seek(frame_index)
        except (Image.UnidentifiedImageError, SyntaxError, TypeError, KeyError) as error:
            if is_tiff(read_header(stream)):
                raise create_tiff_error(stream, frame_index) from error
            raise
        check_pixel_count(*image.size)
        if image.format in _ANIMATION_FORMATS and getattr(image, "is_animated", False):
            raise InputError("the file is an animation; use `track`, which processes every frame")
        try:
            yield image
        except OSError as error:
            if image.format == "TIFF":  # libtiff reports a missing codec and corrupt data alike
                raise create_tiff_error(stream, frame_index, may_be_damaged=True) from error
            raise


def list_frames(stream: BinaryIO) -> list[int]:
    """Return the frame index of each page. The other frames of a JPEG are previews and depth maps."""
    header = read_header(stream)
    if not may_have_pages(header):
        return [0]
    with wrap_decoder_errors():
        if is_pdf(header):
            return list(range(count_pdf_pages(stream)))
        if is_tiff(header):
            return list_tiff_frames(stream)
        with Image.open(stream, formats=FORMATS) as image:
            return list(range(image.n_frames if image.format == "HEIF" else 1))  # type: ignore[attr-defined]


def decode_frame(stream: BinaryIO, frame_index: int = 0, reduction: int = 1) -> Pixels:
    """Return the pixels as displayed. `reduction` downscales a JPEG."""
    if is_pdf(read_header(stream)):
        with wrap_decoder_errors():
            return render_pdf_page(stream, frame_index)
    with open_image(stream, frame_index) as image:
        if reduction > 1:
            image.draft(None, (max(image.width // reduction, 1), max(image.height // reduction, 1)))
        if image.mode in ("RGB", "RGBA") and any(_16_BIT_RAW_MODE.search(str(tile.args)) for tile in image.tile):  # type: ignore[attr-defined]
            image = _decode_16_bit_color(stream, image)
        return convert_pillow_image(image)


def _decode_only_page(stream: BinaryIO) -> Pixels:
    if len(indices := list_frames(stream)) > 1:
        raise InputError(
            f"the file has several pages ({len(indices)}); "
            "use `glyphspot detect`, or `map(glyphspot.images.list_pages(file))`, for a result per page"
        )
    return decode_frame(stream, *indices)


def decode_file(file: bytes) -> Pixels:
    """Decode a file that has one page. If that fails, retry without its metadata."""
    if not file:
        raise InputError("the file is empty")
    try:
        return _decode_only_page(io.BytesIO(file))
    except InputError:
        if (stripped_file := remove_metadata(file)) == file:
            raise
    return _decode_only_page(io.BytesIO(stripped_file))

"""Files, bytes and arrays to RGB pixels, as an image viewer would display them."""

from glyphspot.images.decoding import MAX_BYTES, check_file_size
from glyphspot.images.files import list_images, read_file
from glyphspot.images.lazy import ImageInput, LazyImage, read_image
from glyphspot.images.pages import Page, list_pages
from glyphspot.images.pixels import MAX_PIXELS, Pixels, resize

__all__ = [
    "MAX_BYTES",
    "MAX_PIXELS",
    "ImageInput",
    "LazyImage",
    "Page",
    "Pixels",
    "check_file_size",
    "list_images",
    "list_pages",
    "read_file",
    "read_image",
    "resize",
]

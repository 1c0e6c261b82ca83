"""The eight EXIF orientations."""

from typing import NamedTuple

from PIL import ExifTags, Image


class Orientation(NamedTuple):
    """`transpose` converts stored pixels to displayed ones. The inverse is `flip_x`, `flip_y`, then `swap_axes`."""

    transpose: Image.Transpose | None = None
    flip_x: bool = False
    flip_y: bool = False
    swap_axes: bool = False

    def apply(self, image: Image.Image) -> Image.Image:
        # Pillow's `exif_transpose` also rewrites the other tags, and fails on the malformed ones that cameras write.
        return image if self.transpose is None else image.transpose(self.transpose)


EXIF_ORIENTATIONS = {
    1: Orientation(),
    2: Orientation(Image.Transpose.FLIP_LEFT_RIGHT, flip_x=True),
    3: Orientation(Image.Transpose.ROTATE_180, flip_x=True, flip_y=True),
    4: Orientation(Image.Transpose.FLIP_TOP_BOTTOM, flip_y=True),
    5: Orientation(Image.Transpose.TRANSPOSE, swap_axes=True),
    6: Orientation(Image.Transpose.ROTATE_270, flip_x=True, swap_axes=True),
    7: Orientation(Image.Transpose.TRANSVERSE, flip_x=True, flip_y=True, swap_axes=True),
    8: Orientation(Image.Transpose.ROTATE_90, flip_y=True, swap_axes=True),
}


def get_exif_orientation(image: Image.Image) -> Orientation:
    """A missing or invalid tag counts as upright."""
    try:
        return EXIF_ORIENTATIONS[image.getexif().get(ExifTags.Base.Orientation, 1)]
    except Exception:  # Pillow raises many exception types for malformed metadata
        return Orientation()

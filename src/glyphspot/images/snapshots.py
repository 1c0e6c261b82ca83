"""Protecting a queued input from a caller that refills its buffer, as a camera loop does."""

import numpy as np
from PIL import Image

from glyphspot.errors import InputError
from glyphspot.images.lazy import ImageInput, read_image


def snapshot_image(image: ImageInput) -> ImageInput:
    """Return an input that later changes to `image` do not affect."""
    if isinstance(image, Image.Image):
        try:
            return read_image(image)
        except InputError:
            return image  # decoding it again raises the same error, in input order
    return image.copy() if isinstance(image, np.ndarray) else image

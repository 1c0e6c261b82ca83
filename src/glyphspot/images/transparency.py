"""Compositing on a background that hides none of the image's text."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

_MAX_SAMPLE_COUNT = 500_000
# The window in which opacity is averaged, as a fraction of the long side. It is wider than a letter's strokes.
_WINDOW_FRACTION = 0.05
# Descending, so that white wins a tie.
_GRAY_LEVELS = np.arange(255, -1, -17)
_CONTRAST_COSTS = 1 / (np.abs(_GRAY_LEVELS[:, None] - _GRAY_LEVELS) + 17) ** 2


def _choose_background(rgba: NDArray[np.uint8]) -> int:
    """Return the gray level that contrasts best with all colors that border on transparency."""
    step = math.ceil(math.sqrt(rgba[..., 0].size / _MAX_SAMPLE_COUNT))
    samples = np.ascontiguousarray(rgba[::step, ::step])
    opacity = samples[..., 3] / np.float32(samples[..., 3].max() or 1)
    window = max(round(max(opacity.shape) * _WINDOW_FRACTION), 9)
    # Thin strokes weigh far more than the edge of a large shape, and its interior weighs nothing.
    weights = opacity * np.square(np.square(1 - cv2.blur(opacity, (window, window))))
    level_indices = (255 + 8 - cv2.cvtColor(samples, cv2.COLOR_RGBA2GRAY).astype(np.intp)) // 17
    histogram = np.bincount(level_indices.ravel(), weights.ravel(), len(_GRAY_LEVELS))
    # The square root keeps a short word from being outweighed by a long one.
    return int(_GRAY_LEVELS[(_CONTRAST_COSTS @ np.sqrt(histogram)).argmin()])


def composite_on_background(rgba: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Dark content goes on white, light content on black, and a mixture on a gray between its colors."""
    colors, alpha = np.ascontiguousarray(rgba[..., :3]), np.ascontiguousarray(rgba[..., 3])
    min_alpha = alpha.min()
    if min_alpha == 255 or min_alpha == alpha.max():  # uniform alpha outlines nothing
        return colors
    background = Image.new("RGB", (alpha.shape[1], alpha.shape[0]), (_choose_background(rgba),) * 3)
    background.paste(Image.fromarray(colors), mask=Image.fromarray(alpha))
    return np.asarray(background)

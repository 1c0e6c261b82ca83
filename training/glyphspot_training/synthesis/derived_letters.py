"""Greek and Cyrillic capitals made by transforming images of Latin ones: a mirrored N is И, a flipped L is Γ.

Most photographed words and most display fonts are Latin. Without these letters, a classifier learns that a real or
decorative word is Latin whatever its letters are.
"""

from collections.abc import Callable
from functools import partial

import cv2
import numpy as np

# By derived letter: the Latin capital that it is made from, and the transform of that capital's image.
type Derivations = dict[str, tuple[str, Callable[[np.ndarray], np.ndarray]]]


def _reflect_left_part(letter: np.ndarray, fraction: float) -> np.ndarray:
    """Return the left `fraction` of `letter`, followed by its mirror image."""
    part = letter[:, : round(fraction * letter.shape[1]) or None]
    return np.hstack([part, part[:, ::-1]])


def _reflect_about_stem(letter: np.ndarray) -> np.ndarray:
    return _reflect_left_part(letter[:, ::-1], 0.76)


def _create_arch(letter: np.ndarray) -> np.ndarray:
    return _reflect_left_part(letter[::-1], 0.6)


def _rotate_counterclockwise(letter: np.ndarray, aspect_ratio: float) -> np.ndarray:
    """Rotate by 90 degrees, keeping an eighth of the height above and below as background."""
    margin = len(letter) // 8
    rotated = cv2.resize(np.rot90(letter), (round(len(letter) * aspect_ratio), len(letter) - 2 * margin))
    return cv2.copyMakeBorder(rotated, margin, margin, 0, 0, cv2.BORDER_REPLICATE)


def _add_bar(mask: np.ndarray, y: float, left: float, right: float) -> np.ndarray:
    """Add a horizontal stroke of the letter's weight. `y`, `left` and `right` are fractions of the ink's bounds."""
    _, top, width, height = cv2.boundingRect(result := mask.copy())
    thickness = int(np.clip(mask.sum() / (255 * 2.5 * height), 2, height / 4 + 2))
    row = top + max(round(y * (height - thickness)), 0)
    result[row : row + thickness, round(left * width) : round(right * width)] = 255
    return result


# These work on a photographed letter or a mask, with a margin above and below.
GEOMETRIC_DERIVATIONS: Derivations = {
    **dict.fromkeys("ГΓ", ("L", np.flipud)),
    **dict.fromkeys("ПΠ", ("L", _create_arch)),
    **dict.fromkeys("ЛΛ", ("V", np.flipud)),
    **dict.fromkeys("ФΦ", ("P", _reflect_about_stem)),
    "И": ("N", np.fliplr),
    "Я": ("R", np.fliplr),
    "Ь": ("P", np.flipud),  # noqa: RUF001
    "Ж": ("K", _reflect_about_stem),
    "Ш": ("E", partial(_rotate_counterclockwise, aspect_ratio=1)),
    "Σ": ("M", partial(_rotate_counterclockwise, aspect_ratio=0.75)),
}
# Adding a stroke needs a mask.
MASK_DERIVATIONS: Derivations = GEOMETRIC_DERIVATIONS | {
    **dict.fromkeys("ДΔ", ("V", lambda mask: _add_bar(mask[::-1], 1, 0, 1))),
    "Б": ("P", lambda mask: _add_bar(mask[::-1], 0, 0.1, 0.9)),
    "Θ": ("O", lambda mask: _add_bar(mask, 0.5, 0.2, 0.8)),
    "Э": ("C", lambda mask: _add_bar(mask[:, ::-1], 0.5, 0.3, 0.9)),
}

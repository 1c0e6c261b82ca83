"""An auxiliary task: predict the character at each position of a window.

The script label alone is weak supervision, and does not localize the few letters that distinguish Greek or Cyrillic
from Latin.
"""

import unicodedata
from functools import cache
from itertools import chain

import numpy as np
import torch
from torch import Tensor

from glyphspot.scripts import HOMOGLYPHS, SCRIPT_TABLE
from glyphspot_training.text_scripts import get_text_script

# Checkpoints depend on the class order: by code point for the table's first rows, then by row.
_SORTED_ROW_COUNT = 21
_RANGES_BY_ROW = [info.letter_ranges for info in SCRIPT_TABLE.values()]
_LETTER_RANGES = [*sorted(chain(*_RANGES_BY_ROW[:_SORTED_ROW_COUNT])), *chain(*_RANGES_BY_ROW[_SORTED_ROW_COUNT:])]
_HOMOGLYPH_TABLE = str.maketrans(
    {letter: homoglyph for pairs in HOMOGLYPHS.values() for letter, homoglyph in pairs.items()}
)
_CLASSES = {
    letter: index
    for index, letter in enumerate(
        ["Hani", "Kore", "other"]
        + [chr(code) for first, last in _LETTER_RANGES for code in range(first, last + 1) if chr(code).isalnum()]
    )
}
_NARROW_CHARACTERS, _WIDE_CHARACTERS = "Iiljft1.,:-'!()/", "MWmwШЩЖ"
# Standard deviation of a character's position around its estimate, as a fraction of the window's width.
_POSITION_STD = 0.1


@cache
def _get_character_class(letter: str) -> int:
    base_letter = unicodedata.normalize("NFD", letter)[0].translate(_HOMOGLYPH_TABLE)
    return _CLASSES.get(base_letter, _CLASSES.get(get_text_script(letter) or "", _CLASSES["other"]))


def encode_characters(characters: str) -> np.ndarray:
    return np.array(list(map(_get_character_class, characters)), int)


def locate_characters(text: str) -> tuple[str, np.ndarray]:
    """The spacing characters of `text` in visual order, and each one's estimated center from 0 to 1."""
    letters = [letter for letter in text if not unicodedata.category(letter).startswith(("M", "C"))]
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters):
        letters.reverse()
    widths = np.array(
        [0.5 if letter in _NARROW_CHARACTERS else 1.35 if letter in _WIDE_CHARACTERS else 1 for letter in letters]
    )
    return "".join(letters), (widths.cumsum() - widths / 2) / widths.sum()


def compute_character_loss(logits: Tensor, windows: Tensor, classes: Tensor, positions: Tensor) -> Tensor:
    """Negative log-likelihood of each character in a column near its position.

    `logits` is `[N, columns, classes]`. The other arguments have each character's window index, class and position.
    """
    # The head of a resumed checkpoint may lack the last scripts' classes.
    classes = classes.where(classes < logits.shape[2], _CLASSES["other"])
    columns = (torch.arange(logits.shape[1], device=logits.device) + 0.5) / logits.shape[1]
    log_prior = (-0.5 * ((positions[:, None] - columns) / _POSITION_STD) ** 2).clamp(min=-30)
    log_probs = logits[windows, :, classes] - logits.logsumexp(2)[windows]
    return -(log_probs + log_prior).logsumexp(1).sum() / max(len(windows), 1)

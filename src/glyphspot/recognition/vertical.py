"""Crops whose letters are stacked, for recognizers that read only horizontal text."""

import cv2
import numpy as np

from glyphspot.images import Pixels
from glyphspot.stages.crop import MARGIN
from glyphspot.stages.lines import is_vertical_word


def is_vertical_crop(crop: Pixels, script: str) -> bool:
    # The crop's margins make it wider than its word.
    return is_vertical_word(crop.shape[1] / (1 + 2 * MARGIN), crop.shape[0], script)


def unstack_letters(crop: Pixels) -> Pixels:
    """Cut the crop at the rows without ink between letters, and arrange the letters side by side."""
    width = crop.shape[1]
    contrast = cv2.cvtColor(crop, cv2.COLOR_RGB2GRAY).std(1)
    is_gap = contrast < contrast.min() + 0.25 * np.ptp(contrast)
    gaps = np.flatnonzero(np.diff(is_gap, prepend=False, append=False)).reshape(-1, 2)
    cuts = [0]
    # A gap inside a letter, such as a Hangul syllable, is too near the previous cut.
    for row in gaps.mean(1).astype(int).tolist():
        if min(row - cuts[-1], len(crop) - row) > 0.65 * width:
            cuts.append(row)
    return np.hstack([cv2.resize(letter, (width, width)) for letter in np.split(crop, cuts[1:])])  # type: ignore[return-value]

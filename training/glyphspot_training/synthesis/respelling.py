"""Latin, Greek and Cyrillic words assembled from the letters of photographed Latin words."""

import cv2
import numpy as np

from glyphspot.images import Pixels
from glyphspot.scripts import HOMOGLYPHS
from glyphspot.stages.crop import to_grayscale
from glyphspot_training.synthesis.crops import WordCrop
from glyphspot_training.synthesis.derived_letters import GEOMETRIC_DERIVATIONS
from glyphspot_training.synthesis.vocabulary import is_in_script

_HOMOGLYPHS_OF_LATIN = {
    script: {latin: letter for letter, latin in HOMOGLYPHS[script, "Latn"].items()} for script in ("Cyrl", "Grek")
}
_SYMMETRIC_CAPITALS = "AHIMOTUVWXY"


def segment_capitals(strip: Pixels, text: str) -> list[Pixels]:
    """Return an image of each letter of an upright RGB word in Latin capitals, or none if any two letters overlap."""
    if len(text) < 3 or not (text.isascii() and text.isalpha() and text.isupper()):
        return []
    _, binary = cv2.threshold(to_grayscale(strip), 0, 1, cv2.THRESH_OTSU)
    for mask in (binary, 1 - binary):
        left, top, width, height, _ = cv2.connectedComponentsWithStats(mask)[2][1:].T
        is_letter = (height > 0.5 * len(strip)) & (height < len(strip))
        if is_letter.sum() != len(text) or np.ptp(height[is_letter]) > 0.15 * len(strip):
            continue
        starts, ends = np.sort(left[is_letter]), np.sort((left + width)[is_letter])
        if (starts[1:] >= ends[:-1]).all():
            # Center vertically, so that a flipped letter stays on the baseline.
            offset = round(len(strip) / 2 - np.median((top + height / 2)[is_letter]))
            rows = (np.arange(len(strip)) - offset).clip(0, len(strip) - 1)
            gap = int(np.median(starts[1:] - ends[:-1])) // 2 + 1
            boundaries = [max(starts[0] - gap, 0), *(starts[1:] + ends[:-1]) // 2, ends[-1] + gap]
            return np.split(strip[rows], boundaries, axis=1)[1:-1]
    return []


def respell_word(letter_images: list[Pixels], text: str, script: str, rng: np.random.Generator) -> WordCrop | None:
    """Return a random word in `script` made from the letters of `text`, or None if none would identify `script`."""
    # Latin words are reassembled and mirrored too, or seams and reversed shadows would reveal the script.
    letters = [
        (letter, np.fliplr(image) if letter in _SYMMETRIC_CAPITALS and rng.random() < 0.5 else image)
        for letter, image in zip(text, letter_images, strict=True)
    ]
    if script == "Latn":
        shared = letters
        distinctive = [item for item in letters if all(item[0] not in table for table in _HOMOGLYPHS_OF_LATIN.values())]
    else:
        homoglyphs = _HOMOGLYPHS_OF_LATIN[script]
        shared = [(homoglyphs[letter], image) for letter, image in letters if letter in homoglyphs]
        distinctive = [
            (derived, transform(image))
            for letter, image in letters
            for derived, (source, transform) in GEOMETRIC_DERIVATIONS.items()
            if source == letter and is_in_script(derived, script)
        ]
    if not (distinctive and shared):
        return None
    groups = [distinctive, *(distinctive if rng.random() < 0.2 else shared for _ in range(rng.integers(2, 7)))]
    word = [groups[index][rng.integers(len(groups[index]))] for index in rng.permutation(len(groups))]
    return WordCrop(np.hstack([image for _, image in word]), script, "".join(letter for letter, _ in word))

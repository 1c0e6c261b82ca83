"""The script classifier stage: each word's windows to its script logits and its orientation logits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels
from glyphspot.network_specs import ORIENTATION_COUNT, ORIENTATION_TRAINING_ODDS
from glyphspot.stages.crop import Windows

_TRAINING_LOG_ODDS = np.log(np.array(ORIENTATION_TRAINING_ODDS, np.float32))
# A word is uncertain if its best script, or the upright orientation, leads the runner-up by fewer logits.
_SCRIPT_LOGIT_MARGIN = 2.0
_UPRIGHT_LOGIT_MARGIN = 1.0
# The weight of a later classifier's logits against the earlier ones.
_CASCADE_WEIGHT = 0.7

# Takes `[M, *window_shape]` windows, and returns `[M, scripts]` script logits and `[M, 4]` orientation logits.
Classifier = Callable[[Pixels], tuple[FloatArray, ...]]


class ClassifierOutput(NamedTuple):
    script_logits: FloatArray  # [N, 2, scripts]: for the word as it was cropped, and rotated by 180 degrees
    orientation_logits: FloatArray  # [N, 4]: for each corner being the top-left, clockwise from point 0, with no prior


def _get_word_logits(classifier: Classifier, windows: Windows) -> tuple[FloatArray, FloatArray]:
    """Return the script and orientation logits, averaged over each word's windows."""
    starts, divisors = windows.counts.cumsum() - windows.counts, windows.counts[:, None].astype(np.float32)
    scripts, orientations = (np.add.reduceat(logits, starts) / divisors for logits in classifier(windows.pixels))
    return scripts, orientations - _TRAINING_LOG_ODDS  # type: ignore[return-value]


def _select_words(windows: Windows, mask: NDArray[np.bool_], rotate: bool = False) -> Windows:
    pixels = windows.pixels[np.repeat(mask, windows.counts)]
    return Windows(np.ascontiguousarray(pixels[:, ::-1, ::-1]) if rotate else pixels, windows.counts[mask])


def _has_uncertain_script(logits: FloatArray) -> NDArray[np.bool_]:
    return (logits > logits.max(1, keepdims=True) - _SCRIPT_LOGIT_MARGIN).sum(1) > 1


def _may_be_rotated(logits: FloatArray) -> NDArray[np.bool_]:
    return logits[:, 0] < logits[:, 1:].max(1) + _UPRIGHT_LOGIT_MARGIN


def _run_cascade(classifiers: Sequence[Classifier], windows: Windows, exhaustive: bool) -> list[FloatArray]:
    """Each classifier after the first gets the words whose script is still uncertain, or all if `exhaustive`."""
    outputs = _get_word_logits(classifiers[0], windows)
    for classifier in classifiers[1:]:
        if (uncertain := _has_uncertain_script(outputs[0]) | exhaustive).any():
            updates = _get_word_logits(classifier, _select_words(windows, uncertain))
            for logits, update in zip(outputs, updates, strict=True):
                logits[uncertain] += _CASCADE_WEIGHT * (update - logits[uncertain])
    return list(outputs)


def classify_words(
    classifiers: Sequence[Classifier], windows: Windows, script_count: int, exhaustive: bool = False
) -> ClassifierOutput:
    """`classifiers` is a cascade, fastest first. `exhaustive` runs all of it on every word."""
    if not len(windows.counts):
        shapes = (0, 2, script_count), (0, ORIENTATION_COUNT)
        return ClassifierOutput(*(np.zeros(shape, np.float32) for shape in shapes))
    script_logits, orientation_logits = _run_cascade(classifiers, windows, exhaustive)
    script_logits = script_logits[:, None].repeat(2, 1)
    # Test-time augmentation: a word that is not confidently upright gets a second pass, rotated by 180 degrees.
    if (uncertain := _may_be_rotated(orientation_logits)).any():
        rotated = _select_words(windows, uncertain, rotate=True)
        script_logits[uncertain, 1], rotated_logits = _run_cascade(classifiers, rotated, exhaustive)
        orientation_logits[uncertain] += np.roll(rotated_logits, 2, axis=1)
    return ClassifierOutput(script_logits, orientation_logits)


def classify_windows(
    classifiers: Sequence[Classifier], batch: list[Windows], script_count: int
) -> list[ClassifierOutput]:
    """Return one output for each image in `batch`. The words of all images share the classifiers' batches."""
    if len(batch) < 2:
        return [classify_words(classifiers, windows, script_count) for windows in batch]
    output = classify_words(classifiers, Windows(*map(np.concatenate, zip(*batch, strict=True))), script_count)
    ends = np.cumsum([len(windows.counts) for windows in batch])[:-1]
    return [ClassifierOutput(*fields) for fields in zip(*(np.split(field, ends) for field in output), strict=True)]

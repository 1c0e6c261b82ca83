"""From the classifier's logits to each word's orientation, given the orientation of the image's other words."""

import numpy as np
from numpy.typing import NDArray

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.network_specs import ORIENTATION_COUNT
from glyphspot.stages.classify import ClassifierOutput
from glyphspot.stages.script_context import apply_softmax

# The prior that an image is upright counts as this many upright words.
_UPRIGHT_PSEUDOCOUNT = 1.5
# Log odds of a word that runs in the direction of all the others, against one that is perpendicular to them.
_ALIGNED_LOG_ODDS = 3.0
# Log odds of vertical text, whose letters are stacked, and the extra log odds of such text being aligned.
_VERTICAL_LOG_ODDS, _ALIGNED_VERTICAL_LOG_ODDS = -0.5, 2.0
# By orientation, the weight of the rotated pass in the script logits. A vertical word reads equally well both ways.
_ROTATED_PASS_WEIGHTS = np.array([0, 0.5, 1, 0.5], np.float32)


def choose_orientations(output: ClassifierOutput, words: FloatArray) -> tuple[NDArray[np.intp], FloatArray]:
    """Return each upright word's top-left corner, counted clockwise from point 0, and its script logits."""
    line = ribbons.get_centerline(words)
    chord = line[:, -1] - line[:, 0]
    # As a complex number, the direction of the upright word's top edge under each orientation.
    angles = np.arctan2(chord[:, 1], chord[:, 0])[:, None] + np.arange(ORIENTATION_COUNT) * np.pi / 2
    directions = np.exp(1j * angles)
    logits = output.orientation_logits.copy()
    logits[:, 1::2] += np.where(ribbons.are_straight(words), _VERTICAL_LOG_ODDS, -1e4)[:, None]
    consensus = (_UPRIGHT_PSEUDOCOUNT + (apply_softmax(logits) * directions).sum()) / (
        _UPRIGHT_PSEUDOCOUNT + len(words)
    )
    alignment = (directions * consensus.conjugate()).real
    logits += _ALIGNED_LOG_ODDS * alignment
    logits[:, 1::2] += _ALIGNED_VERTICAL_LOG_ODDS * alignment[:, 1::2].clip(0)
    orientations = logits.argmax(1)
    as_cropped, rotated = output.script_logits.swapaxes(0, 1)
    return orientations, as_cropped + _ROTATED_PASS_WEIGHTS[orientations, None] * (rotated - as_cropped)

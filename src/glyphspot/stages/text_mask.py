"""Correcting a tile's contours with the detector's text mask, which sees a long or missed word whole.

The mask has two channels: the words, and their kernels, which are shrunk so that adjacent words do not touch.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphspot.geometry import ribbons
from glyphspot.geometry.regions import fit_ribbon
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.network_specs import KERNEL_END_INSET, KERNEL_THICKNESS, MASK_STRIDE

# The mask's exponent in the weighted geometric mean that is a word's score.
_SUPPORT_WEIGHT = 0.4
# A kernel replaces the contours on it if they cover less of it than this.
_MIN_KERNEL_COVERAGE = 0.7
# The score of a fitted ribbon, relative to its kernel's mean probability: if it has no contour, and if it has some.
_PROPOSAL_WEIGHT, _REPLACEMENT_WEIGHT = 0.6, 0.7
# A weak detection is more often a word on a page than in a photo. Scores are raised to an exponent that is
# interpolated by the tile's count of confident words.
_CONFIDENT_SCORE, _WORD_COUNTS, _SCORE_EXPONENTS = 0.7, (10, 50), (1.35, 0.8)
_MIN_KERNEL_CELLS = 2
# Contours are least exact on long arcs, whose length over their chord is above this.
_MIN_ARC_RATIO = 1.25
# A kernel with less than this share of the area that its word implies is incomplete.
_MIN_KERNEL_COMPLETENESS = 0.6
_MIN_TRIMMED_HEIGHT = 0.75
_SUBPIXEL_BITS = 4

# Where a ribbon is sampled, as weights of its top side.
_SAMPLE_ROWS = np.array([0.25, 0.5, 0.75], np.float32)[:, None, None]
_TRIM_ROWS = np.linspace(0.02, 0.98, 16, dtype=np.float32)[:, None, None]


def _apply_sigmoid(logits: FloatArray) -> FloatArray:
    return (0.5 + 0.5 * np.tanh(logits / 2)).astype(np.float32, copy=False)


def _sample_cells[T: np.generic](cells: NDArray[T], points: FloatArray) -> NDArray[T]:
    x, y = np.moveaxis(points.astype(np.intp) // MASK_STRIDE, -1, 0)
    return cells[y.clip(0, cells.shape[0] - 1), x.clip(0, cells.shape[1] - 1)]


def _get_text_support(logits: FloatArray, words: FloatArray) -> FloatArray:
    """Return the mean text probability inside each ribbon."""
    top, bottom = (side[:, None] for side in ribbons.get_sides(words))
    return _apply_sigmoid(_sample_cells(logits, bottom + _SAMPLE_ROWS * (top - bottom))).mean((1, 2))


def _fit_kernel(logits: FloatArray, labels: NDArray[np.int32], label: int, box: NDArray[np.int32]) -> FloatArray:
    """Return the ribbon of one kernel. The cells around it count too, as their probabilities give its thickness."""
    left, top = np.maximum(box[:2] - 1, 0)
    window = np.s_[top : box[1] + box[3] + 1, left : box[0] + box[2] + 1]
    is_kernel = labels[window] == label
    is_near = cv2.dilate(is_kernel.view(np.uint8), np.ones((3, 3), np.uint8)).view(bool) & (
        is_kernel | (labels[window] == 0)
    )
    points = np.argwhere(is_near)[:, ::-1] + (left + 0.5, top + 0.5)
    weights = _apply_sigmoid(logits[window][is_near])
    return MASK_STRIDE * fit_ribbon(points, weights, 1 / KERNEL_THICKNESS, KERNEL_END_INSET)


def _trim_to_text(logits: FloatArray, word: FloatArray) -> FloatArray:
    """A height from the thin kernel magnifies its error, so reduce it to the share that lies on text."""
    top, bottom = ribbons.get_sides(word)
    share = (_sample_cells(logits, (bottom + _TRIM_ROWS * (top - bottom))[:, 1:-1]) > 0).mean()
    return ribbons.expand(word, (max(float(share), _MIN_TRIMMED_HEIGHT) - 1) / 2)


def _measure_kernels(logits: FloatArray, labels: NDArray[np.int32], count: int, words: FloatArray) -> list[FloatArray]:
    """Return each kernel's mean probability, and the share of it that `words` cover."""
    covered = np.zeros(labels.shape, np.uint8)
    for polygon in ((words / MASK_STRIDE - 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32):
        cv2.fillPoly(covered, [polygon], 1, shift=_SUBPIXEL_BITS)
    cells = np.flatnonzero(labels)
    cell_labels = labels.take(cells)
    areas = np.maximum(np.bincount(cell_labels, minlength=count), 1)
    values = _apply_sigmoid(logits.take(cells)), covered.take(cells)
    return [(np.bincount(cell_labels, weights, count) / areas).astype(np.float32) for weights in values]


def apply_text_mask(
    mask: FloatArray, words: FloatArray, scores: FloatArray, min_score: float
) -> tuple[FloatArray, FloatArray]:
    """Return the ribbons and scores above `min_score`. `mask` is `[2, H/4, W/4]` logits, and `words` are in pixels.

    A fitted ribbon replaces the words on a kernel that they miss or cover only in part, or that is a long arc.
    """
    scores = scores ** (1 - _SUPPORT_WEIGHT) * _get_text_support(mask[0], words) ** _SUPPORT_WEIGHT
    exponent = float(np.interp((scores > _CONFIDENT_SCORE).sum(), _WORD_COUNTS, _SCORE_EXPONENTS))
    scores **= exponent
    words, scores = words[scores > min_score], scores[scores > min_score]

    count, labels, stats, _ = cv2.connectedComponentsWithStats((mask[1] > 0).view(np.uint8), connectivity=4)
    probs, coverage = _measure_kernels(mask[1], labels, count, words)
    lines = ribbons.get_centerline(words)
    # A word belongs to a kernel that at least two points in the middle of its centerline lie on.
    owners = np.sort(_sample_cells(labels, lines[:, 3:-3]), 1)[:, -2]
    is_arc = ribbons.get_lengths(words) > _MIN_ARC_RATIO * ribbons.get_norms(lines[:, -1] - lines[:, 0])
    if is_arc.any():
        # The contour of an arc with a complete kernel counts as covering none of it.
        expected_cells = ribbons.get_signed_areas(words) * KERNEL_THICKNESS / MASK_STRIDE**2
        coverage[owners[is_arc & (stats[owners, cv2.CC_STAT_AREA] > _MIN_KERNEL_COMPLETENESS * expected_cells)]] = 0
    weights = np.where(np.bincount(owners, minlength=count), _REPLACEMENT_WEIGHT, _PROPOSAL_WEIGHT)
    kernel_scores = ((weights * probs) ** exponent).astype(np.float32)
    is_fitted = (coverage < _MIN_KERNEL_COVERAGE) & (kernel_scores > min_score)
    is_fitted &= stats[:, cv2.CC_STAT_AREA] >= _MIN_KERNEL_CELLS
    if not is_fitted.any():
        return words, scores
    fitted = [_fit_kernel(mask[1], labels, label, stats[label]) for label in np.flatnonzero(is_fitted).tolist()]
    fitted = [_trim_to_text(mask[0], word) for word in fitted]
    # A replacement keeps the best score of the words that it replaces.
    np.maximum.at(kernel_scores, owners, scores)
    kept = ~is_fitted[owners]
    return np.concatenate([words[kept], fitted]), np.concatenate([scores[kept], kernel_scores[is_fitted]])

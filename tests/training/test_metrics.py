from pathlib import Path

import numpy as np
import pytest

from glyphspot_training.dataset import LabeledImage
from glyphspot_training.labels import Label
from glyphspot_training.metrics import (
    compute_calibration_error,
    compute_precision_recall,
    count_matches,
    match_words,
    score_reading,
)
from helpers import create_box_ribbon

LEFT, RIGHT, LINE, FAR = (
    create_box_ribbon(left, 0, right, 10) for left, right in ((0, 40), (50, 90), (0, 90), (200, 240))
)


@pytest.mark.parametrize(
    ("predicted", "ignored", "expected"),
    [
        ([LEFT, RIGHT], [], (2, 2, 2, 2)),
        ([LINE], [], (1, 0, 2, 1)),
        ([LEFT, LEFT], [], (2, 1, 1, 2)),
        ([LEFT, FAR], [], (2, 1, 1, 1)),
        ([LEFT, FAR], [create_box_ribbon(210, 0, 300, 10)], (1, 1, 1, 1)),
        ([create_box_ribbon(0, 0, 19, 10), create_box_ribbon(21, 0, 40, 10)], [], (2, 0, 1, 2)),
        ([], [], (0, 0, 0, 0)),
    ],
)
def test_match_counts(predicted, ignored, expected):
    counts = count_matches(predicted, [LEFT, RIGHT], ignored)
    assert tuple(counts[name] for name in ("predictions", "matched", "covered", "on_text")) == expected


@pytest.mark.parametrize("seed", range(10))
def test_precision_recall_curve_matches_thresholded_counts(seed):
    rng = np.random.default_rng(seed)
    words, predicted = (
        [create_box_ribbon(left, 0, left + 40, 10) for left in rng.uniform(0, 90, size)] for size in (5, 9)
    )
    scores = rng.random(9).round(1)
    curve = compute_precision_recall([match_words(predicted, words, [], scores)], [scores])
    for precision, recall, threshold in zip(*curve, np.unique(scores)[::-1], strict=True):
        counts = count_matches(np.array(predicted)[scores >= threshold], words, [])
        assert (precision, recall) == (counts["matched"] / counts["predictions"], counts["matched"] / 5)


def test_calibration_error():
    assert compute_calibration_error([0.75] * 4 + [1.0], [True, True, True, False, True]) == 0
    assert compute_calibration_error([0.95, 0.25], [False, True]) == 85


def test_reading_is_scored_as_a_case_folded_bag_of_words():
    outline = np.float32([[0, 0], [9, 0], [9, 9]])
    image = LabeledImage(
        Path(), [Label(outline, text) for text in ["Open", "open", "24/7", "Straße:", "a", "###", "?"]]
    )
    assert score_reading([image], [["OPEN STRASSE", None, "42"]]) == {"read_words": 4, "read_recall": 50}

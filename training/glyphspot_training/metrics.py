"""Metrics: word F and cover F for detection; accuracy and calibration error for scripts."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from glyphspot.geometry.overlaps import Shapes, find_overlaps, to_shapes
from glyphspot.geometry.ribbons import FloatArray
from glyphspot_training.dataset import LabeledImage

_MATCH_IOU = 0.5
_MIN_RECALL_COVERAGE = 0.7
_MIN_PRECISION_COVERAGE = 0.4
_CALIBRATION_BINS = 10


def compute_coverage(shapes: Shapes, cover: Shapes) -> np.ndarray:
    """The fraction of each shape's area that the union of `cover` overlaps."""
    pairs = find_overlaps(shapes, cover)
    coverages = np.zeros(len(shapes))
    for index in np.unique(pairs.first):
        union = shapely.union_all(cover[pairs.second[pairs.first == index]])
        coverages[index] = shapes[index].intersection(union).area / max(shapes[index].area, 1e-9)
    return coverages


class Matching(NamedTuple):
    """The matching of one image's predictions to its words."""

    is_evaluated: NDArray[np.bool_]  # for each prediction: False where it lies mostly in an ignored region
    words: NDArray[np.intp]  # for each prediction: the word that it matches, or -1
    counts: Counter[str]


def match_words(
    predicted: FloatArray | Sequence[FloatArray],
    words: Sequence[FloatArray],
    ignored: Sequence[FloatArray],
    scores: FloatArray | None = None,
) -> Matching:
    """A maximum one-to-one matching. Between two predictions for one word, the higher score wins."""
    shapes, targets = to_shapes(predicted), to_shapes(words)
    is_evaluated = compute_coverage(shapes, to_shapes(ignored)) <= 0.5
    evaluated = shapes[is_evaluated]
    pairs = find_overlaps(evaluated, targets)
    ranks = np.ones(len(evaluated)) if scores is None else scores[is_evaluated].argsort().argsort() + 1
    match_weights = np.zeros((len(evaluated), len(targets)))
    match_weights[pairs.first, pairs.second] = (pairs.iou > _MATCH_IOU) * ranks[pairs.first]
    rows, columns = linear_sum_assignment(match_weights, maximize=True)
    paired = match_weights[rows, columns] > 0
    matches = np.full(len(shapes), -1)
    matches[np.flatnonzero(is_evaluated)[rows[paired]]] = columns[paired]
    counts = Counter(
        predictions=len(evaluated),
        words=len(targets),
        matched=int(paired.sum()),
        covered=int((compute_coverage(targets, evaluated) >= _MIN_RECALL_COVERAGE).sum()),
        on_text=int((compute_coverage(evaluated, targets) >= _MIN_PRECISION_COVERAGE).sum()),
    )
    return Matching(is_evaluated, matches, counts)


def count_matches(
    predicted: FloatArray | Sequence[FloatArray], words: Sequence[FloatArray], ignored: Sequence[FloatArray]
) -> Counter[str]:
    return match_words(predicted, words, ignored).counts


def match_image(
    image: LabeledImage, predicted: FloatArray | Sequence[FloatArray], scores: FloatArray | None = None
) -> Matching:
    return match_words(predicted, [word.outline for word in image.words], image.ignored, scores)


def score_matchings(matchings: Iterable[Matching]) -> dict[str, float]:
    """Precision, recall and F in per cent, for word F and cover F."""
    counts = sum((matching.counts for matching in matchings), Counter[str]())
    scores: dict[str, float] = {}
    for name, precision_key, recall_key in (("word", "matched", "matched"), ("cover", "on_text", "covered")):
        precision, recall = (
            counts[precision_key] / max(counts["predictions"], 1),
            counts[recall_key] / max(counts["words"], 1),
        )
        f_score = 2 * precision * recall / max(precision + recall, 1e-9)
        scores |= {f"{name}_f": f_score, f"{name}_precision": precision, f"{name}_recall": recall}
    return {name: round(100 * value, 2) for name, value in scores.items()}


def score_images(
    images: Iterable[LabeledImage], predictions: Iterable[FloatArray | Sequence[FloatArray]]
) -> dict[str, float]:
    return score_matchings(match_image(image, polygons) for image, polygons in zip(images, predictions, strict=True))


def compute_precision_recall(
    matchings: Sequence[Matching], scores: Sequence[FloatArray]
) -> tuple[np.ndarray, np.ndarray]:
    """Word precision and recall as the threshold falls through each distinct score."""
    is_evaluated = np.concatenate([matching.is_evaluated for matching in matchings])
    is_correct = np.concatenate([matching.words for matching in matchings])[is_evaluated] >= 0
    _, threshold_indices = np.unique(-np.concatenate(scores)[is_evaluated], return_inverse=True)
    matched, predictions = np.bincount(threshold_indices, is_correct).cumsum(), np.bincount(threshold_indices).cumsum()
    return matched / predictions, matched / max(sum(matching.counts["words"] for matching in matchings), 1)


def count_tokens(texts: Iterable[str | None]) -> Counter[str]:
    """A case-folded bag of the runs of letters, marks and digits that have two or more characters."""
    folded = unicodedata.normalize("NFKC", " ".join(filter(None, texts))).casefold()
    spaced = "".join(character if unicodedata.category(character)[0] in "LMN" else " " for character in folded)
    return Counter(token for token in spaced.split() if len(token) > 1)


def score_reading(images: Iterable[LabeledImage], texts: Iterable[Iterable[str | None]]) -> dict[str, float]:
    """The percentage of labeled tokens that are among their image's recognized ones. Empty without transcriptions."""
    labeled_count = read_count = 0
    for image, image_texts in zip(images, texts, strict=True):
        expected = count_tokens(word.text for word in image.words)
        labeled_count += expected.total()
        read_count += (expected & count_tokens(image_texts)).total()
    return (
        {"read_words": labeled_count, "read_recall": round(100 * read_count / labeled_count, 2)}
        if labeled_count
        else {}
    )


def score_scripts(targets: Sequence[str], predictions: Sequence[str]) -> dict[str, Any]:
    """Accuracy in per cent, over all words and for each script."""
    is_correct = defaultdict(list)
    for script, prediction in zip(targets, predictions, strict=True):
        is_correct[script].append(script == prediction)
    return {
        "accuracy": round(100 * sum(map(sum, is_correct.values())) / len(targets), 2),
        "by_script": {
            script: round(100 * float(np.mean(outcomes)), 1) for script, outcomes in sorted(is_correct.items())
        },
    }


def compute_calibration_error(confidences: Sequence[float], is_correct: Sequence[bool]) -> float:
    """Expected calibration error in percentage points, over ten equal-width bins weighted by sample count."""
    bins = np.minimum(np.array(confidences) * _CALIBRATION_BINS, _CALIBRATION_BINS - 1).astype(int)
    gaps = np.bincount(bins, np.array(confidences) - np.array(is_correct))
    return round(100 * float(np.abs(gaps).sum()) / len(bins), 2)

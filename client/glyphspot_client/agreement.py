"""The agreement between two predictors' results."""

from collections import Counter

from glyphspot import Result
from glyphspot.geometry.overlaps import find_overlaps, match_pairs, to_shapes

# Rounding moves a few words across the score threshold, and flips a few low-confidence scripts.
MIN_AGREEMENT = 0.95
_MIN_MATCH_IOU = 0.8


def count_agreement(result: Result, reference: Result) -> Counter[str]:
    overlaps = find_overlaps(to_shapes(result.polygons), to_shapes(reference.polygons))
    matches = match_pairs(overlaps.first, overlaps.second, overlaps.iou * (overlaps.iou > _MIN_MATCH_IOU))
    return Counter(
        words=len(result),
        reference_words=len(reference),
        same_place=len(matches),
        same_script=sum(bool(result.scripts[index] == reference.scripts[match]) for index, match in matches.items()),
    )


def compute_agreement(counts: Counter[str]) -> float:
    """Return the F-score of the words that match in both polygon and script."""
    word_count = counts["words"] + counts["reference_words"]
    return 2 * counts["same_script"] / word_count if word_count else 0.0

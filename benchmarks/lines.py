"""Line grouping against images whose labels are lines, and its time by word count.

python benchmarks/lines.py $DATA/photos/{sroie,msra-td500}/val
"""

import argparse
import json
import timeit
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np

from glyphspot import Pipeline, Result, Text
from glyphspot.geometry import ribbons
from glyphspot.geometry.overlaps import find_overlaps, to_shapes
from glyphspot.models import SHIPPED_MODELS
from glyphspot.stages.lines import group_lines
from glyphspot_training.dataset import LabeledImage, read_labeled_images


def count_word_pairs(image: LabeledImage, result: Result) -> Counter[str]:
    """Count the pairs of adjacent words in the labeled lines, in the result's lines, and in both."""
    assert result.line_ids is not None
    overlaps = find_overlaps(to_shapes(result.polygons), to_shapes([label.outline for label in image.words]))
    is_inside = overlaps.first_coverage > 0.5
    labels = dict(zip(overlaps.first[is_inside].tolist(), overlaps.second[is_inside].tolist(), strict=True))
    expected = set[tuple[int, int]]()
    for label, ribbon in enumerate(image.ribbons):
        start, end = ribbons.get_centerline(ribbon)[[0, -1]]
        direction = end - start
        # Labels have no direction: lines are taken to run rightward, or downward if they are steep.
        direction *= np.sign(direction[np.abs(direction).argmax()])
        positions = {index: result.polygons[index].mean(0) @ direction for index in labels if labels[index] == label}
        expected |= set(pairwise(sorted(positions, key=positions.__getitem__)))
    predicted = {pair for pair in pairwise(sorted(labels)) if result.line_ids[pair[0]] == result.line_ids[pair[1]]}
    return Counter(labeled=len(expected), predicted=len(predicted), correct=len(expected & predicted))


def time_grouping(word_count: int) -> float:
    """Return the milliseconds for lines of five words, in four columns."""
    origins = [(index % 20 * 60 + index % 20 // 5 * 50, index // 20 * 30) for index in range(word_count)]
    boxes = np.array([(x, y, x + 50, y + 20) for x, y in origins], np.float32)
    polygons = ribbons.from_quads(ribbons.get_box_corners(boxes))
    result = Result.from_texts(1, 1, [Text(polygon, 1, "Latn", 1) for polygon in polygons])
    return round(1000 * min(timeit.repeat(lambda: group_lines(result), number=1, repeat=20)), 3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directories", type=Path, nargs="*")
    parser.add_argument("--models", type=Path, default=SHIPPED_MODELS)
    options = parser.parse_args()
    pipeline = Pipeline(options.models)
    for directory in options.directories:
        images = read_labeled_images(directory)
        counts = sum((count_word_pairs(image, pipeline.detect(image.read())) for image in images), Counter[str]())
        shares = {"recall": counts["labeled"], "precision": counts["predicted"]}
        scores = {name: round(100 * counts["correct"] / max(total, 1), 1) for name, total in shares.items()}
        print(json.dumps({"data": str(directory), "pairs": counts["labeled"]} | scores), flush=True)
    print(json.dumps({"milliseconds": {count: time_grouping(count) for count in (10, 100, 1000, 10_000)}}))


if __name__ == "__main__":
    main()

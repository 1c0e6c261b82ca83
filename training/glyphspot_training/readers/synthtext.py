"""SynthText's `gt.mat`: for each image its name, its word boxes and its blocks of text."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from glyphspot_training.labels import Label
from glyphspot_training.readers.records import read_matlab, to_points, wrap_parse_errors

FILE_NAME = "gt.mat"
_VARIABLES = ["imnames", "wordBB", "txt"]


def read_synthtext(path: Path) -> Iterator[tuple[str, list[Label]]]:
    """Each image's name and words."""
    tables = read_matlab(path, _VARIABLES)
    with wrap_parse_errors(str(path)):
        records = list(zip(*(tables[variable].ravel() for variable in _VARIABLES), strict=True))
    for position, (name, boxes, blocks) in enumerate(records, 1):
        with wrap_parse_errors(f"{path}, image {position}"):
            # Boxes are [2, 4, words], and MATLAB drops the last axis where there is one word.
            quads, words = np.atleast_3d(boxes).T, " ".join(blocks.ravel()).split()
            if quads.shape != (len(words), 4, 2):
                raise ValueError(f"{len(words)} words, but boxes of shape {list(boxes.shape)}")
            labels = [Label(to_points(quad), word) for quad, word in zip(quads, words, strict=True)]
            yield str(name.item()), labels

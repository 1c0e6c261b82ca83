"""Total-Text's polygons, as text or MATLAB files. `#` marks an ignored region."""

import ast
import re
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from glyphspot_training.labels import IGNORED, Label, LabelError
from glyphspot_training.readers.records import read_matlab, to_points, wrap_parse_errors

# Some of the published files lack a record's final bracket.
_RECORD = re.compile(
    r"x: *\[\[([^]]*)\]\], *y: *\[\[([^]]*)\]\], *ornt: *\[[^]]*\], *transcriptions: *\[(u?'.*'|u?\".*\")?\]?"
)


def _create_label(x: ArrayLike, y: ArrayLike, text: str) -> Label:
    if np.size(x) != np.size(y):
        raise ValueError(f"{np.size(x)} values of x, but {np.size(y)} of y")
    return Label(to_points(np.column_stack([np.ravel(x), np.ravel(y)])), IGNORED if text in ("#", "") else text)


def starts_record(line: str) -> bool:
    return line.startswith("x:")


def join_wrapped_lines(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Join each record's lines, as a long coordinate list wraps over several."""
    records: list[tuple[int, list[str]]] = []
    for line_number, line in lines:
        if starts_record(line) or not records:
            records.append((line_number, []))
        records[-1][1].append(line)
    return [(line_number, " ".join(parts)) for line_number, parts in records]


def parse_record(record: str) -> Label:
    if not (parts := _RECORD.fullmatch(record)):
        raise ValueError("expected x: [[…]], y: [[…]], ornt: […], transcriptions: […]")
    try:
        text = ast.literal_eval(parts[3] or "''")
    except SyntaxError as error:
        raise ValueError("the transcription's quotes are unbalanced") from error
    return _create_label(parts[1].split(), parts[2].split(), text if isinstance(text, str) else ",".join(text))


def read_mat(path: Path) -> list[Label]:
    """Each row holds "x:", the values of x, "y:", the values of y, the text and its orientation."""
    tables = read_matlab(path, ["polygt", "gt"])
    if (rows := tables.get("polygt", tables.get("gt"))) is None:
        raise LabelError(f"{path} has no table named polygt or gt")
    labels = []
    for line_number, row in enumerate(rows, 1):
        with wrap_parse_errors(f"{path}, row {line_number}"):
            labels.append(_create_label(row[1], row[3], "".join(row[4].ravel())))
    return labels

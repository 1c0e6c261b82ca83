"""Shared by the readers: file decoding, coordinate parsing, and errors with a location."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.io import loadmat

from glyphspot.geometry.ribbons import FloatArray
from glyphspot_training.labels import LabelError


@contextmanager
def wrap_parse_errors(location: str) -> Iterator[None]:
    """Convert an exception from a malformed record to a `LabelError` that names `location`."""
    try:
        yield
    except KeyError as error:
        raise LabelError(f"{location}: {error} is missing") from error
    except (ValueError, TypeError, IndexError, AttributeError) as error:
        raise LabelError(f"{location}: {error}") from error


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise LabelError(f"{path}, line {line}: the file is not UTF-8; save it as UTF-8") from error


def read_numbered_lines(path: Path) -> list[tuple[int, str]]:
    """The non-blank lines, with their numbers from 1."""
    return [
        (line_number, line.strip()) for line_number, line in enumerate(read_text(path).split("\n"), 1) if line.strip()
    ]


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise LabelError(f"{path}, line {error.lineno}: {error.msg}") from error


def read_matlab(path: Path, variables: list[str]) -> dict[str, Any]:
    try:
        return loadmat(path, variable_names=variables)
    except Exception as error:  # SciPy raises many exception types for a damaged file
        raise LabelError(f"{path} cannot be read as a MATLAB file of version 7 or older: {error}") from error


def to_points(coordinates: ArrayLike) -> FloatArray:
    """`[N, 2]` points from x1, y1, x2, y2, …, as numbers or as their text."""
    values = np.asarray(coordinates, np.float32)
    if values.size % 2:
        raise ValueError(f"expected an even coordinate count, got {values.size}")
    if not np.isfinite(values).all():
        raise ValueError("a coordinate is not a finite number")
    return values.reshape(-1, 2)

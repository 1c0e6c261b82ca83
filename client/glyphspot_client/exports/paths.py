"""Validating and writing the output files that the user names."""

import os
from collections.abc import Iterable
from pathlib import Path

from glyphspot import InputError
from glyphspot.files import write_atomically

VIDEO_SUFFIXES = (".mp4", ".mov", ".mkv")


def check_not_overwritten(input_path: str, output_paths: Iterable[Path | None]) -> None:
    for path in output_paths:
        if path and path.exists() and os.path.exists(input_path) and path.samefile(input_path):
            raise InputError(f"{input_path} is an input; choose another name for the output")


def prepare_output_files(output_paths: Iterable[Path | None], input_paths: Iterable[str]) -> list[Path | None]:
    """Resolve each path and create its directory. Raises `InputError` if one is an input or is given twice."""
    resolved_paths = [Path(os.path.realpath(path)) if path else None for path in output_paths]
    given_paths = [path for path in resolved_paths if path]
    existing_paths = [path for path in given_paths if path.exists()]
    for input_path in input_paths if existing_paths else ():
        check_not_overwritten(input_path, existing_paths)
    for path in given_paths:
        if given_paths.count(path) > 1:
            raise InputError(f"{path} is given for two outputs")
        if path in existing_paths and not path.is_file():
            raise InputError(f"{path} is not a regular file; choose another name for the output")
        path.parent.mkdir(parents=True, exist_ok=True)
    return resolved_paths


def write_bytes_atomically(path: Path, content: bytes) -> None:
    with write_atomically(path) as temporary_path:
        temporary_path.write_bytes(content)

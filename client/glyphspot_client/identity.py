"""Identifying an input file independently of how its path was typed."""

import hashlib
import os
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from glyphspot import InputError
from glyphspot.images import check_file_size

_FINGERPRINT_LENGTH = 32


class FileIdentity(NamedTuple):
    """The fingerprint distinguishes files that have had the same path, such as those of two memory cards."""

    path: str  # from `resolve_path`
    fingerprint: str


def resolve_path(path: str) -> str:
    """Return the absolute path. Directory symlinks are resolved, but a symlink to a file keeps its own name."""
    directory, name = os.path.split(path)
    return os.path.join(os.path.realpath(directory), name)


def to_stored_path(path: str, base_directory: Path) -> str:
    """Paths in an output file are relative to its directory, so that both can be moved together."""
    return os.path.relpath(path, base_directory).replace(os.sep, "/")


def from_stored_path(stored_path: str, base_directory: Path) -> str:
    return os.path.normpath(base_directory / stored_path)


def compute_fingerprint(image: str | bytes) -> str:
    """Return a digest of a regular file's content, or of encoded bytes."""
    if isinstance(image, bytes):
        return hashlib.sha256(image).hexdigest()[:_FINGERPRINT_LENGTH]
    try:
        check_file_size(os.path.getsize(image))
        with open(image, "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:_FINGERPRINT_LENGTH]
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}") from error


@lru_cache(maxsize=4)
def get_cached_fingerprint(path: str, stamp: str) -> str:
    """Hash a file once for all its pages. `stamp` invalidates the cache."""
    return compute_fingerprint(path)


def read_file_stamp(path: str) -> str:
    """Return the size and modification time, which show that a file is unchanged without reading it."""
    status = os.stat(path)
    return f"{status.st_size}-{status.st_mtime_ns}"

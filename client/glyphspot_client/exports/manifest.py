"""The hidden file in an output directory that records which input each name belongs to."""

import json
import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from glyphspot_client.identity import FileIdentity, from_stored_path, to_stored_path
from glyphspot_client.jsonl import write_record

MANIFEST_NAME = ".glyphspot-manifest.jsonl"


def fold_name(name: str) -> str:
    """Return `name` as file systems that ignore case and Unicode normalization compare it."""
    return unicodedata.normalize("NFC", name).casefold()


class Manifest:
    """An append-only log of claims, one for each export and stem. Concurrent jobs may share it."""

    def __init__(self, resolved_directory: Path) -> None:
        self._directory, self._path = resolved_directory, resolved_directory / MANIFEST_NAME
        self._read_offset = 0
        self._owners: dict[tuple[str, str], FileIdentity] = {}  # by export and folded stem
        self._stems: dict[FileIdentity, list[str]] = defaultdict(list)
        self._existing_stems: dict[str, set[str]] = {}  # by export
        self.read_new_claims()

    def read_new_claims(self) -> None:
        with suppress(FileNotFoundError, NotADirectoryError), self._path.open("rb") as file:
            file.seek(self._read_offset)
            for line in file:
                if not line.endswith(b"\n"):
                    return
                self._read_offset += len(line)
                # The files of a corrupt line have no known owner, so they are never overwritten.
                with suppress(ValueError, LookupError, TypeError):
                    claim = json.loads(line)
                    owner = FileIdentity(from_stored_path(claim["path"], self._directory), claim["fingerprint"])
                    self._owners[claim["export"], fold_name(claim["stem"])] = owner
                    self._stems[owner].append(claim["stem"])

    def get_owner(self, export: str, stem: str) -> FileIdentity | None:
        return self._owners.get((export, fold_name(stem)))

    def get_stems(self, owner: FileIdentity) -> list[str]:
        return self._stems.get(owner, [])

    def is_available(self, export: str, name_pattern: re.Pattern[str], stem: str, owner: FileIdentity) -> bool:
        """Return whether `stem` already belongs to `owner`, or has neither a claim nor a file."""
        if current_owner := self.get_owner(export, stem):
            return current_owner == owner
        if export not in self._existing_stems:
            matches = (name_pattern.fullmatch(fold_name(name)) for name in os.listdir(self._directory))
            self._existing_stems[export] = {match[1] for match in matches if match}
        return fold_name(stem) not in self._existing_stems[export]

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Exclude other jobs, and load their claims."""
        from filelock import lock_descriptor, unlock_descriptor  # slow to import

        self._directory.mkdir(parents=True, exist_ok=True)
        with self._path.open("a", encoding="utf-8") as self._file:
            lock_descriptor(self._file.fileno(), poll_interval=0.001)
            try:
                self.read_new_claims()
                yield
            finally:
                unlock_descriptor(self._file.fileno())

    def add_claim(self, export: str, stem: str, owner: FileIdentity) -> None:
        """Call this inside `lock`."""
        if not self.get_owner(export, stem):
            path = to_stored_path(owner.path, self._directory)
            write_record(self._file, {"export": export, "stem": stem, "path": path, "fingerprint": owner.fingerprint})

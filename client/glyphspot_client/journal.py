"""The `--resume` file: the result lines from which an interrupted job continues."""

import json
import os
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TextIO

from glyphspot import InputError
from glyphspot.files import write_atomically
from glyphspot_client.identity import (
    FileIdentity,
    from_stored_path,
    get_cached_fingerprint,
    read_file_stamp,
    resolve_path,
    to_stored_path,
)
from glyphspot_client.jsonl import Record, write_record

_LINE_PREFIX = '{"source": '
# A line without the field `file` has no fingerprint, and matches its path whatever the content.
_ANY_FINGERPRINT = ""


def _is_detect_record(record: Record) -> bool:
    match {"file": {"path": ""}} | record:
        case {"source": str(), "file": {"path": str()}}:
            return "texts" in record or "error" in record
    return False


def read_records(path: Path) -> Iterator[Record]:
    """Yield the records of `detect`. A partial last line is removed once all the others have been validated."""
    with path.open("r+b") as file:
        for line_number, raw_line in enumerate(file, 1):
            line, record = raw_line.decode(errors="replace"), None
            if not line.endswith("\n") and _LINE_PREFIX.startswith(line[: len(_LINE_PREFIX)]):
                file.truncate(file.tell() - len(raw_line))
                return
            with suppress(ValueError):
                record = json.loads(line)
            if not (isinstance(record, dict) and _is_detect_record(record)):
                raise InputError(f"{path}, line {line_number}: not a line of glyphspot detect, so it cannot resume")
            yield record


class _Line(NamedTuple):
    line_index: int
    error: str | None


class Journal:
    """Knows which files and pages are finished. A failed one is retried, and its new line replaces its error line."""

    def __init__(self, path: Path, file: TextIO) -> None:
        self._path, self.file = path, file
        self._line_count = 0
        # By file and page number. A file that the command names twice has two lines.
        self._unclaimed_results = Counter[tuple[FileIdentity, int | None]]()
        # By resolved path.
        self._stamps_and_fingerprints: dict[str, tuple[str, str]] = {}
        # By resolved path: the file's last fingerprint, and the last line of each of its pages.
        self._last_lines: dict[str, tuple[str | None, dict[int | None, _Line]]] = {}
        self._superseded_error_indices: set[int] = set()
        for record in read_records(path):
            image_path = self._index_record(record)
            if "texts" in record:
                stored = record.get("file", {})
                fingerprint = stored.get("fingerprint", _ANY_FINGERPRINT)
                self._unclaimed_results[FileIdentity(image_path, fingerprint), record.get("page")] += 1
                if fingerprint:
                    self._stamps_and_fingerprints[image_path] = stored.get("stamp"), fingerprint

    @property
    def has_errors(self) -> bool:
        return any(line.error is not None for _, lines in self._last_lines.values() for line in lines.values())

    def _get_image_path(self, record: Record) -> str:
        if "file" in record:
            return from_stored_path(record["file"]["path"], self._path.parent)
        return resolve_path(record["source"])

    def _get_last_line(self, image_path: str, page: int | None) -> _Line:
        return self._last_lines.get(image_path, (None, {}))[1].get(page, _Line(-1, None))

    def _index_record(self, record: Record) -> str:
        image_path, page = self._get_image_path(record), record.get("page")
        fingerprint = record.get("file", {}).get("fingerprint")
        last_fingerprint, lines = self._last_lines.get(image_path, (None, {}))
        # A page replaces itself and a line for the whole file. Anything else replaces all of the file's lines.
        for key in (page, None) if page and fingerprint == last_fingerprint else list(lines):
            if (line := lines.pop(key, None)) and line.error is not None:
                self._superseded_error_indices.add(line.line_index)
        lines[page] = _Line(self._line_count, record.get("error"))
        self._last_lines[image_path] = fingerprint, lines
        self._line_count += 1
        return image_path

    def claim_result(self, source_path: str, page: int | None = None) -> bool:
        """Return whether an earlier run has a result for this file or page. Each result can be claimed once."""
        image_path, fingerprint = resolve_path(source_path), _ANY_FINGERPRINT
        if image_path in self._stamps_and_fingerprints and os.path.isfile(image_path):
            stored_stamp, stored_fingerprint = self._stamps_and_fingerprints[image_path]
            with suppress(InputError, OSError):
                stamp = read_file_stamp(image_path)
                fingerprint = stored_fingerprint if stamp == stored_stamp else get_cached_fingerprint(image_path, stamp)
        elif image_path in self._stamps_and_fingerprints and not os.path.exists(image_path):
            # It was removed after it was processed, so its pages cannot be listed.
            fingerprint, page = (
                self._stamps_and_fingerprints[image_path][1],
                next(iter(self._last_lines[image_path][1])),
            )
        for identity in (FileIdentity(image_path, fingerprint), FileIdentity(image_path, _ANY_FINGERPRINT)):
            if self._unclaimed_results[identity, page]:
                self._unclaimed_results[identity, page] -= 1
                return True
        return False

    def append_record(self, record: Record, fingerprint: str | None, stamp: str | None) -> None:
        image_path, page = resolve_path(record["source"]), record.get("page")
        is_repeated_error = "error" in record and self._get_last_line(image_path, page).error == record["error"]
        if is_repeated_error and (not page or self._last_lines[image_path][0] == fingerprint):
            return
        stored = {"path": to_stored_path(image_path, self._path.parent), "fingerprint": fingerprint, "stamp": stamp}
        record = record | {"file": {name: value for name, value in stored.items() if value}}
        write_record(self.file, record)
        self._index_record(record)

    def read_latest_results(self) -> Iterator[tuple[str, Record]]:
        """Yield the resolved path and last record of each file or page, unless that is an error."""
        for index, record in enumerate(read_records(self._path)):
            image_path = self._get_image_path(record)
            if "texts" in record and self._get_last_line(image_path, record.get("page")).line_index == index:
                yield image_path, record

    def remove_superseded_errors(self) -> None:
        if not self._superseded_error_indices:
            return
        with write_atomically(self._path) as temporary_path:
            with self._path.open("rb") as lines, temporary_path.open("wb") as file:
                file.writelines(line for index, line in enumerate(lines) if index not in self._superseded_error_indices)
                file.flush()
                os.fsync(file.fileno())
            shutil.copymode(self._path, temporary_path)


@contextmanager
def open_journal(path: Path) -> Iterator[Journal]:
    """Open the journal at the resolved `path`, with an exclusive lock until the block exits or the process dies."""
    from filelock import lock_descriptor  # slow to import, and needed only with --resume

    with path.open("a", encoding="utf-8") as file:
        # A job that has just finished may have replaced the file that this one opened.
        is_locked = lock_descriptor(file.fileno(), blocking=False)
        if not is_locked or not os.path.samestat(os.fstat(file.fileno()), path.stat()):
            raise InputError(f"another job is writing {path}")
        yield (journal := Journal(path, file))
        journal.remove_superseded_errors()

"""Writing JSON Lines without ever leaving a partial line."""

import json
import os
from contextlib import suppress
from typing import Any, TextIO

Record = dict[str, Any]


def write_record(file: TextIO, record: Record) -> None:
    """Write and flush one line. If the disk fills, truncate the file to its last complete line."""
    start_offset = file.seek(0, os.SEEK_END) if file.seekable() else None
    try:
        print(line := json.dumps(record) + "\n", end="", file=file, flush=True)
        # Under PYTHONUNBUFFERED a short write raises nothing. Writing the remainder raises the error.
        if start_offset is not None and 0 < (written_count := file.tell() - start_offset) < len(line):
            print(line[written_count:], end="", file=file, flush=True)
    except OSError:
        if start_offset is not None:
            with suppress(OSError):
                os.ftruncate(file.fileno(), start_offset)
        # Python would flush the remainder again when it closes the file.
        with open(os.devnull, "w") as null_device:
            os.dup2(null_device.fileno(), file.fileno())
        raise

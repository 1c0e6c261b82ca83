"""`@FILE` and `@-`: a list of paths, one on each line, which may still be growing."""

import codecs
import os
import queue
import threading
from collections.abc import Iterator

from glyphspot import InputError

_MAX_LINE_BYTES = 2**16
_PREFETCH_LINE_COUNT = 1024
_STALL_TIMEOUT_SECONDS = 0.05


def is_path_list(argument: str) -> bool:
    """An existing file, such as `@2x.png`, is not a list."""
    return argument.startswith("@") and not os.path.lexists(argument)


def _read_paths(argument: str) -> Iterator[str]:
    try:
        # Not sys.stdin: the interpreter aborts at exit if a daemon thread holds that object's lock.
        with open(os.dup(0) if argument == "@-" else argument[1:], "rb") as file:
            for line_number, line in enumerate(iter(lambda: file.readline(_MAX_LINE_BYTES), b""), 1):
                if b"\0" in line or len(line) == _MAX_LINE_BYTES:
                    raise InputError(f"line {line_number} is not a path; expected a text file with a path on each line")
                if path := line.removeprefix(codecs.BOM_UTF8).rstrip(b"\r\n"):
                    yield os.fsdecode(path)
    except OSError as error:
        raise InputError(f"cannot read the list: {error.strerror}") from error


def read_path_list(argument: str) -> Iterator[str | None]:
    """Yield each path as it arrives, and None whenever the list stalls, before blocking on it."""
    items: queue.Queue[str | Exception | None] = queue.Queue(_PREFETCH_LINE_COUNT)

    def enqueue_paths() -> None:
        try:
            for path in _read_paths(argument):
                items.put(path)
            items.put(None)
        except Exception as error:
            items.put(error)

    threading.Thread(target=enqueue_paths, daemon=True).start()
    while True:
        try:
            item = items.get(timeout=_STALL_TIMEOUT_SECONDS)
        except queue.Empty:
            yield None
            item = items.get()
        if item is None:
            return
        if isinstance(item, Exception):
            raise item
        yield item

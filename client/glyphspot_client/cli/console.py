"""Messages, progress bars and signals."""

import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

from glyphspot import GlyphspotError
from glyphspot_client.sanitizing import escape_control_characters


def log_message(message: str) -> None:
    from tqdm import tqdm

    tqdm.write(f"glyphspot: {escape_control_characters(message)}", sys.stderr)


def show_progress[Item](items: Iterable[Item], total: int | None, unit: str, output: TextIO | None) -> Iterable[Item]:
    # Result lines on the same terminal would corrupt the bar, and they show progress themselves.
    if (output and output.isatty()) or total == 1:
        return items
    from tqdm import tqdm  # slow to import

    return tqdm(items, total=total, unit=unit, delay=1, mininterval=0.5)


@contextmanager
def handle_interrupts(handler: Callable[[], object]) -> Iterator[None]:
    """Call `handler` on SIGINT and SIGTERM, instead of raising `KeyboardInterrupt`."""
    previous = {number: signal.signal(number, lambda *_: handler()) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, previous_handler in previous.items():
            signal.signal(number, previous_handler)


@contextmanager
def require_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise GlyphspotError(f"{error}; install the extra: pip install '.[{extra}]' in Glyphspot's checkout") from error

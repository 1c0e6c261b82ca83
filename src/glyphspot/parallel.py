"""Processing many images concurrently."""

import ctypes
import math
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count, islice
from pathlib import Path

import cv2

from glyphspot.errors import GlyphspotError, InputError
from glyphspot.forking import is_forked_process

_CGROUP_QUOTA_PATH = Path("/sys/fs/cgroup/cpu.max")


def count_usable_cores() -> int:
    """Return the number of cores in this process's affinity mask, limited by its container's CPU quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = map(int, _CGROUP_QUOTA_PATH.read_text().split())
        cores = min(cores, math.ceil(quota / period))
    return cores


def release_memory() -> None:
    """Return freed memory to the system. After a large image, glibc retains tens of megabytes per thread."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def capture_input_error[T, R](function: Callable[[T], R], item: T) -> R | InputError:
    try:
        return function(item)
    except InputError as error:
        # A copy without the traceback, whose frames would keep the images alive.
        return InputError(*error.args)


def _generate_groups[T](items: Iterable[T], workers: int, max_group_size: int) -> Iterator[list[T]]:
    """Groups start small and grow, so that a short job still keeps every worker busy."""
    iterator = iter(items)
    for index in count():
        if not (group := list(islice(iterator, min(1 + index // (2 * workers), max_group_size)))):
            return
        yield group


def map_in_groups[T, R](
    function: Callable[[list[T]], list[R]], items: Iterable[T], workers: int, max_group_size: int
) -> Generator[R, None, None]:
    """Yield each item's result in order, calling `function` on groups of items. Read-ahead is bounded.

    If iterating over `items` fails, the exception is raised after the results of all earlier items.
    """
    pool, process_id = ThreadPoolExecutor(workers), os.getpid()
    pending: deque[Future[list[R]]] = deque()
    iteration_errors: list[Exception] = []

    def read_until_error() -> Iterator[T]:
        try:
            for item in items:  # noqa: UP028 (`yield from` would close the caller's generator along with this one)
                yield item
        except Exception as error:
            iteration_errors.append(error)

    def pop_results() -> Iterator[R]:
        yield from pending.popleft().result()
        if os.getpid() != process_id:
            raise GlyphspotError("a forked process cannot continue its parent's iterator; call `map` again")

    try:
        for group in _generate_groups(read_until_error(), workers, max_group_size):
            pending.append(pool.submit(function, group))
            while len(pending) > 1.5 * workers and len(pending) * len(group) >= 3 * workers:
                yield from pop_results()
        while pending:
            yield from pop_results()
    finally:
        if os.getpid() == process_id:  # a child has the pool's locks, but not its threads
            pool.shutdown(cancel_futures=True)
    if iteration_errors:
        raise iteration_errors.pop()


def map_in_order[T, R](function: Callable[[T], R], items: Iterable[T], workers: int) -> Iterator[R | InputError]:
    """Yield each item's result or its `InputError`, in order."""
    return map_in_groups(lambda group: [capture_input_error(function, *group)], items, workers, 1)


class _SerialOpenCv:
    """Disables OpenCV's thread pool, whose threads busy-wait after each call and take cores from the networks.

    The setting is process-wide, so it is restored when the last thread exits the context.
    """

    def __init__(self) -> None:
        self._lock, self._active_count, self._saved_thread_count = threading.Lock(), 0, 0

    def __enter__(self) -> None:
        with self._lock:
            if not self._active_count:
                self._saved_thread_count = cv2.getNumThreads()
                # 0 divides by zero in another thread's running call. 1 joins the pool's threads, which a child lacks.
                cv2.setNumThreads(0 if is_forked_process(os.getpid()) else 1)
            self._active_count += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._active_count -= 1
            if not self._active_count:
                cv2.setNumThreads(self._saved_thread_count)


serial_opencv = _SerialOpenCv()

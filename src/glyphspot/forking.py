"""Making `fork` wait for Glyphspot's threads. A child inherits their locks, but not the threads to release them."""

# Fork hooks run in reverse order of registration. The executors' hook locks `submit`, so it must run after ours.
import concurrent.futures.thread  # noqa: F401
import os
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

# Only a thread that is blocked, for example on a pipe that the child would write to, should take this long.
_WORK_TIMEOUT_SECONDS = 120
_THREAD_EXIT_TIMEOUT_SECONDS = 2
_POLL_SECONDS = 0.001
_IMPORTING_PROCESS_ID = os.getpid()
_PF_FORKNOEXEC = 0x40


@cache
def is_forked_process(process_id: int) -> bool:
    """`process_id` is the caller's. Linux's process flags also reveal a fork that preceded this module's import."""
    flags = 0
    with suppress(OSError):
        flags = int(Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()[6])
    return process_id != _IMPORTING_PROCESS_ID or bool(flags & _PF_FORKNOEXEC)


def _select_running(native_ids: set[int | None]) -> set[int | None]:
    return {native_id for native_id in native_ids if os.path.exists(f"/proc/self/task/{native_id}")}


class _ForkBarrier:
    def __init__(self) -> None:
        self._hold_counts: Counter[threading.Thread] = Counter()
        self._reset()

    def _reset(self) -> None:
        self._condition = threading.Condition()
        self._pending_fork_count = 0
        self._native_ids: set[int | None] = set()
        self._hold_counts &= Counter({threading.current_thread(): self._hold_counts.total()})

    @contextmanager
    def hold(self, can_wait: bool = False) -> Iterator[None]:
        """Delay a fork until the block ends.

        With `can_wait`, a pending fork goes first, so that steady work does not starve it. Work that another holder
        may be waiting for must not set it.
        """
        thread = threading.current_thread()
        with self._condition:
            if can_wait and not self._hold_counts[thread]:
                self._condition.wait_for(lambda: not self._pending_fork_count)
            if thread.native_id not in self._native_ids:
                self._native_ids = _select_running(self._native_ids) | {thread.native_id}
            self._hold_counts[thread] += 1
        try:
            yield
        finally:
            with self._condition:
                self._hold_counts -= Counter([thread])
                self._condition.notify_all()

    def _wait_for_thread_exits(self) -> None:
        """OpenVINO's thread-local destructors take a lock, after Python already considers their thread finished."""
        deadline = time.monotonic() + _THREAD_EXIT_TIMEOUT_SECONDS
        while time.monotonic() < deadline:
            if not _select_running(self._native_ids - {thread.native_id for thread in threading.enumerate()}):
                return
            time.sleep(_POLL_SECONDS)

    def _prepare_fork(self) -> None:
        self._condition.acquire()
        self._pending_fork_count += 1
        if not self._hold_counts[threading.current_thread()]:  # a callback that forks would wait for itself
            self._condition.wait_for(lambda: not self._hold_counts, _WORK_TIMEOUT_SECONDS)
        self._wait_for_thread_exits()

    def _resume_parent(self) -> None:
        self._pending_fork_count -= 1
        self._condition.notify_all()
        self._condition.release()

    def register(self) -> None:
        os.register_at_fork(before=self._prepare_fork, after_in_parent=self._resume_parent, after_in_child=self._reset)


fork_barrier = _ForkBarrier()
if hasattr(os, "register_at_fork"):
    fork_barrier.register()

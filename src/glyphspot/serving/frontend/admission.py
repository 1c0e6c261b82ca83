"""The queue in front of Triton, bounded by request count and by bytes."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from glyphspot.serving.error_codes import ErrorCode, StepError

# gRPC reveals a message's size only once it is in memory, so few are read at a time.
_MAX_CONCURRENT_READS = 4
# After this time, a slow or idle client no longer counts as one of those.
_READ_LEASE_SECONDS = 1


class AdmissionQueue:
    """Admits `slot_count` requests at a time, in order. A request that is cancelled while it waits costs no work."""

    def __init__(self, slot_count: int, max_waiting_count: int, max_bytes: int, stopping: asyncio.Event) -> None:
        self._max_request_count, self._max_bytes = slot_count + max_waiting_count, max_bytes
        self._slots, self._read_slots = asyncio.Semaphore(slot_count), asyncio.Semaphore(_MAX_CONCURRENT_READS)
        self._tasks: set[asyncio.Task[Any]] = set()
        self.stopping = stopping
        # Waiting or in Triton.
        self.request_count = self._byte_count = 0
        # Totals over the requests that have left the queue.
        self.dequeued_count, self.wait_seconds = 0, 0.0

    def check_capacity(self, size: int = 0) -> None:
        """Raise `StepError` unless a request of `size` bytes can be queued. An empty queue accepts any size."""
        if self.stopping.is_set():
            raise StepError(ErrorCode.UNAVAILABLE, "the server is stopping")
        if self.request_count >= self._max_request_count or (
            self.request_count and self._byte_count + size > self._max_bytes
        ):
            message = f"the queue is full, with {self.request_count} requests of {self._byte_count:,} bytes"
            raise StepError(ErrorCode.QUEUE_FULL, message)

    async def receive_message[Message](self, read: Callable[[], Awaitable[Message]], size: int = 0) -> Message:
        """Read a call's first message, unless it would be rejected. `size` is 0 if it is unknown."""
        self.check_capacity(size)
        await self._read_slots.acquire()
        lease = asyncio.get_running_loop().create_future()
        lease.add_done_callback(lambda _: self._read_slots.release())
        timer = asyncio.get_running_loop().call_later(_READ_LEASE_SECONDS, lease.cancel)
        try:
            self.check_capacity(size)
            return await read()
        finally:
            timer.cancel()
            lease.cancel()

    async def acquire_slot(self, size: int) -> None:
        """Wait until Triton can take a request of `size` bytes. Call `release_slot` once Triton has responded."""
        self.check_capacity(size)
        self._add_request(1, size)
        start_time = time.monotonic()
        try:
            await self._slots.acquire()
        except asyncio.CancelledError:
            self._add_request(-1, -size)
            raise
        finally:
            self.dequeued_count += 1
            self.wait_seconds += time.monotonic() - start_time

    def release_slot(self, size: int) -> None:
        self._add_request(-1, -size)
        self._slots.release()

    def _add_request(self, count: int, size: int) -> None:
        self.request_count += count
        self._byte_count += size

    def start_task[Result](self, coroutine: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        """Run a call to Triton to its end, even if its client leaves."""
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def submit_request[Result](self, size: int, send: Callable[[], Coroutine[Any, Any, Result]]) -> Result:
        await self.acquire_slot(size)
        task = self.start_task(send())
        task.add_done_callback(lambda _: self.release_slot(size))
        return await asyncio.shield(task)

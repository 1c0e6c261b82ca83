"""python -m glyphspot.serving.frontend SETTINGS

It listens once Triton is ready. On SIGTERM it reports not ready, rejects new requests and finishes the accepted ones.
"""

import asyncio
import ctypes
import json
import os
import signal
import sys
import time
from contextlib import suppress
from functools import partial

from aiohttp import ClientError, ClientSession

from glyphspot.serving.frontend.admission import AdmissionQueue
from glyphspot.serving.frontend.grpc_proxy import start_grpc_server
from glyphspot.serving.frontend.http_proxy import forward_metrics, forward_request, open_session, start_http_server
from glyphspot.serving.frontend.settings import Settings
from glyphspot.serving.tensors import ENSEMBLE

_MAX_QUEUED_BYTES = 2**29
_MAX_QUEUED_STREAM_BYTES = 2**30
# The clients' default timeout.
_DRAIN_TIMEOUT_SECONDS = 300
# For clients to receive their last responses.
_CLOSE_TIMEOUT_SECONDS = 30
_POLL_INTERVAL_SECONDS = 0.05
_TRIM_INTERVAL_SECONDS = 5


async def _wait_until_ready(session: ClientSession, path: str) -> None:
    while True:
        with suppress(ClientError):
            async with session.get(path) as response:
                if response.status == 200:
                    return
        await asyncio.sleep(_POLL_INTERVAL_SECONDS)


async def _trim_memory_until(stopping: asyncio.Event) -> None:
    """glibc would otherwise keep the freed buffers of a burst of large requests."""
    libc = ctypes.CDLL(None)
    while not stopping.is_set():
        with suppress(TimeoutError):
            await asyncio.wait_for(stopping.wait(), _TRIM_INTERVAL_SECONDS)
        libc.malloc_trim(0)


async def _drain_queues(queues: list[AdmissionQueue]) -> int:
    """Return the number of requests that are unfinished after the timeout."""
    deadline = time.monotonic() + _DRAIN_TIMEOUT_SECONDS
    while (request_count := sum(queue.request_count for queue in queues)) and time.monotonic() < deadline:
        await asyncio.sleep(_POLL_INTERVAL_SECONDS)
    return request_count


async def run_frontend(settings: Settings) -> int:
    stopping = asyncio.Event()
    # Two for each instance keep the steps busy. Streams get more, because frames that skip the detector use slots too.
    slot_count = 2 * max(settings.instance_count, 2)
    queue = AdmissionQueue(slot_count, settings.queue_size, _MAX_QUEUED_BYTES, stopping)
    stream_queue = AdmissionQueue(2 * slot_count, settings.max_stream_count, _MAX_QUEUED_STREAM_BYTES, stopping)
    queues = [queue, stream_queue]
    async with open_session("http") as http_session, open_session("metrics") as metrics_session:
        await _wait_until_ready(http_session, f"/v2/models/{ENSEMBLE}/ready")
        await _wait_until_ready(metrics_session, "/metrics")
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)
        grpc_server = await start_grpc_server(settings, queue, stream_queue)
        # HTTP is last, because the launcher polls it.
        handlers = {
            "metrics": partial(forward_metrics, metrics_session, queues),
            "http": partial(forward_request, http_session, queue),
        }
        runners = [await start_http_server(settings, *item, _CLOSE_TIMEOUT_SECONDS) for item in handlers.items()]
        await _trim_memory_until(stopping)
        if unfinished_count := await _drain_queues(queues):
            message = f"{unfinished_count} requests were unfinished after {_DRAIN_TIMEOUT_SECONDS} s"
            print(f"glyphspot: {message}", file=sys.stderr)
        await asyncio.gather(grpc_server.stop(_CLOSE_TIMEOUT_SECONDS), *(runner.cleanup() for runner in runners))
    return int(unfinished_count > 0)


if __name__ == "__main__":
    frontend_settings = Settings(**json.loads(sys.argv[1]))
    os.chdir(frontend_settings.runtime_directory)
    sys.exit(asyncio.run(run_frontend(frontend_settings)))

"""One Triton sequence of the video ensemble, on one streaming call, which keeps it in order and on one replica."""

import queue
import threading
import uuid
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import grpc

from glyphspot.serving.tensors import Tensors
from glyphspot.serving.video_tensors import VIDEO_ENSEMBLE, pack_frame, unpack_tracked
from glyphspot.tracking import Tracked
from glyphspot_client.rpc.connection import Connection
from glyphspot_client.rpc.messages import build_request, parse_response

_STREAM_CLOSE_TIMEOUT_SECONDS = 2


class _StreamError(grpc.RpcError):
    """An error on a stream, which has no status."""

    def details(self) -> str:
        return str(self)

    def code(self) -> grpc.StatusCode:
        # Used only if the message has no error code, which means that Triton itself rejected the request.
        return grpc.StatusCode.INVALID_ARGUMENT


class VideoSequence:
    def __init__(self, connection: Connection) -> None:
        self._sequence_id, self._has_started = uuid.uuid4().hex, False
        self._requests: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._stack = ExitStack()
        stub = self._stack.enter_context(connection.acquire_stub())
        self._call = stub.ModelStreamInfer(iter(self._requests.get, None))

    def send(self, tensors: Tensors, is_last: bool = False) -> None:
        request = build_request(VIDEO_ENSEMBLE, tensors)
        request.parameters["sequence_id"].string_param = self._sequence_id
        request.parameters["sequence_start"].bool_param = not self._has_started
        request.parameters["sequence_end"].bool_param = is_last
        self._requests.put(request)
        self._has_started = True

    def receive(self, timeout_seconds: float) -> Tracked:
        with self._cancel_after(timeout_seconds):
            try:
                response = next(self._call)
            except KeyboardInterrupt:
                # The interrupted read is still pending, and gRPC would reject the one in `close`.
                self._call.cancel()
                raise
        if response.error_message:
            raise _StreamError(response.error_message)
        return unpack_tracked(parse_response(response.infer_response))

    def close(self) -> None:
        """End the sequence, so that the server frees it now and not after its idle timeout."""
        self.send(pack_frame(0, detect=False), is_last=True)
        self._requests.put(None)
        with self._stack, self._cancel_after(_STREAM_CLOSE_TIMEOUT_SECONDS), suppress(grpc.RpcError):
            deque(self._call, maxlen=0)

    @contextmanager
    def _cancel_after(self, timeout_seconds: float) -> Iterator[None]:
        timer = threading.Timer(timeout_seconds, self._call.cancel)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

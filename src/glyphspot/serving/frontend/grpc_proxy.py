"""The public gRPC endpoint. It forwards no metadata and no cancellation, as either can crash Triton."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from functools import partial
from pathlib import Path
from typing import Any

import grpc

from glyphspot.serving.error_codes import ErrorCode, StepError, format_error
from glyphspot.serving.frontend.admission import AdmissionQueue
from glyphspot.serving.frontend.settings import MAX_REQUEST_BYTES, TRITON_SOCKETS, Settings

_INFER_METHOD = "/inference.GRPCInferenceService/ModelInfer"
_STREAM_METHOD = "/inference.GRPCInferenceService/ModelStreamInfer"
# Serialized messages: `ready: false`, and `status: NOT_SERVING`.
_NOT_READY_RESPONSES = {
    "/inference.GRPCInferenceService/ServerReady": b"",
    "/inference.GRPCInferenceService/ModelReady": b"",
    "/grpc.health.v1.Health/Check": b"\x08\x02",
}
_SERVER_OPTIONS = {
    "grpc.max_receive_message_length": MAX_REQUEST_BYTES,
    "grpc.so_reuseport": 0,
    # Clients send keepalive pings while a call waits, and the default responds to those with GOAWAY.
    "grpc.http2.min_ping_interval_without_data_ms": 500,
    # Frees the streams of a client whose machine has disappeared.
    "grpc.keepalive_time_ms": 60_000,
}
_CHANNEL_OPTIONS = {"grpc.max_receive_message_length": -1, "grpc.enable_retries": 0, "grpc.enable_http_proxy": 0}

type _Status = tuple[grpc.StatusCode, str]
_OK: _Status = (grpc.StatusCode.OK, "")


def _set_status(context: Any, status: _Status) -> None:
    """Unlike `abort`, this raises no exception whose traceback would keep the request in memory."""
    if status != _OK:
        context.set_code(status[0])
        context.set_details(status[1])


def _get_rejection_status(error: StepError) -> _Status:
    return grpc.StatusCode.UNAVAILABLE, format_error(error)


class _Stream:
    """One `ModelStreamInfer` call. Each request holds a slot until its response, and responses are in order."""

    def __init__(self, channel: Any, queue: AdmissionQueue, context: Any) -> None:
        self._channel, self._queue, self._context = channel, queue, context
        # None ends each of these.
        self._requests, self._responses = asyncio.Queue[bytes | None](), asyncio.Queue[bytes | None]()
        self._pending_sizes = deque[int]()

    async def forward_messages(self) -> _Status:
        call = self._queue.start_task(self._call_triton())
        reader = asyncio.create_task(self._read_requests())
        reader.add_done_callback(lambda _: self._requests.put_nowait(None))
        # If Triton ends the call, no further request may take a slot.
        call.add_done_callback(lambda _: reader.cancel())
        call.add_done_callback(lambda _: reader.add_done_callback(self._release_pending_slots))
        try:
            while (response := await self._responses.get()) is not None:
                await self._context.write(response)
                self._responses.task_done()
        finally:
            reader.cancel()
        status = await call
        return reader.result() if status == _OK and reader.done() and not reader.cancelled() else status

    async def _read_requests(self) -> _Status:
        """Stop when the client does, or at the first request that the queue rejects."""
        stopping = asyncio.create_task(self._queue.stopping.wait())
        read = asyncio.create_task(self._queue.receive_message(self._context.read))
        try:
            while True:
                await asyncio.wait([read, stopping], return_when=asyncio.FIRST_COMPLETED)
                if not read.done():
                    raise StepError(ErrorCode.UNAVAILABLE, "the server is stopping")
                if (request := read.result()) is grpc.aio.EOF:
                    return _OK
                await self._queue.acquire_slot(len(request))
                self._pending_sizes.append(len(request))
                self._requests.put_nowait(request)
                await self._responses.join()  # backpressure on a client that does not read
                read = asyncio.create_task(self._context.read())
        except StepError as error:
            return _get_rejection_status(error)
        finally:
            read.cancel()
            stopping.cancel()

    async def _iterate_requests(self) -> AsyncIterator[bytes]:
        while (request := await self._requests.get()) is not None:
            yield request

    async def _call_triton(self) -> _Status:
        try:
            async for response in self._channel.stream_stream(_STREAM_METHOD)(self._iterate_requests()):
                if self._pending_sizes:
                    self._queue.release_slot(self._pending_sizes.popleft())
                self._responses.put_nowait(response)
        except grpc.aio.AioRpcError as error:
            return error.code(), error.details()
        finally:
            self._responses.put_nowait(None)
        return _OK

    def _release_pending_slots(self, _: object) -> None:
        while self._pending_sizes:
            self._queue.release_slot(self._pending_sizes.pop())


class _Proxy(grpc.GenericRpcHandler):
    def __init__(self, queue: AdmissionQueue, stream_queue: AdmissionQueue, max_stream_count: int) -> None:
        self._channel = grpc.aio.insecure_channel(f"unix:{TRITON_SOCKETS['grpc']}", list(_CHANNEL_OPTIONS.items()))
        self._queue, self._stream_queue = queue, stream_queue
        self._stream_count, self._max_stream_count = 0, max_stream_count
        self._inference_handlers = {
            # As a streaming handler, it starts before gRPC reads the request.
            _INFER_METHOD: grpc.stream_unary_rpc_method_handler(self._forward_inference),
            _STREAM_METHOD: grpc.stream_stream_rpc_method_handler(self._forward_stream),
        }

    def service(self, details: Any) -> Any:
        return self._inference_handlers.get(details.method) or grpc.unary_unary_rpc_method_handler(
            partial(self._forward_query, details.method)
        )

    async def _call_triton(self, method: str, request: bytes) -> tuple[bytes, _Status]:
        try:
            return await self._channel.unary_unary(method)(request), _OK
        except grpc.aio.AioRpcError as error:
            return b"", (error.code(), error.details())

    async def _forward_query(self, method: str, request: bytes, context: Any) -> bytes:
        if self._queue.stopping.is_set() and method in _NOT_READY_RESPONSES:
            return _NOT_READY_RESPONSES[method]
        response, status = await asyncio.shield(self._queue.start_task(self._call_triton(method, request)))
        _set_status(context, status)
        return response

    async def _forward_inference(self, _: object, context: Any) -> bytes:
        try:
            request = await self._queue.receive_message(context.read)
            if request is grpc.aio.EOF:
                response, status = b"", (grpc.StatusCode.INVALID_ARGUMENT, "the call has no request")
            else:
                send = partial(self._call_triton, _INFER_METHOD, request)
                response, status = await self._queue.submit_request(len(request), send)
        except StepError as error:
            response, status = b"", _get_rejection_status(error)
        _set_status(context, status)
        return response

    async def _forward_stream(self, _: object, context: Any) -> None:
        # The frames of one more sequence would wait inside Triton, and hold the slots that the others need.
        if self._stream_count >= self._max_stream_count:
            error = StepError(ErrorCode.QUEUE_FULL, f"the server has {self._stream_count} open streams")
            return _set_status(context, _get_rejection_status(error))
        self._stream_count += 1
        try:
            _set_status(context, await _Stream(self._channel, self._stream_queue, context).forward_messages())
        finally:
            self._stream_count -= 1


async def start_grpc_server(settings: Settings, queue: AdmissionQueue, stream_queue: AdmissionQueue) -> Any:
    proxy = _Proxy(queue, stream_queue, settings.max_stream_count)
    server = grpc.aio.server(handlers=[proxy], options=list(_SERVER_OPTIONS.items()))
    address = f"{settings.hosts['grpc']}:{settings.ports['grpc']}"
    if settings.tls_paths:
        certificate, key, *authority = (Path(path).read_bytes() for path in settings.tls_paths)
        credentials = grpc.ssl_server_credentials([(key, certificate)], *authority, require_client_auth=bool(authority))
        server.add_secure_port(address, credentials)
    else:
        server.add_insecure_port(address)
    await server.start()
    return server

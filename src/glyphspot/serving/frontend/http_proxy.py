"""The public HTTP and metrics endpoints."""

import base64
import json
import re
from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp import ClientError, ClientSession, ClientTimeout, UnixConnector, web

from glyphspot.serving.error_codes import StepError, format_error
from glyphspot.serving.frontend.admission import AdmissionQueue
from glyphspot.serving.frontend.settings import MAX_REQUEST_BYTES, TRITON_SOCKETS, Settings

type Handler = Callable[[web.Request], Awaitable[web.Response]]

_JSON_LENGTH_HEADER = "Inference-Header-Content-Length"
_FORWARDED_HEADERS = ("Content-Type", _JSON_LENGTH_HEADER)
# Triton writes a BYTES element into a JSON string as it is. In valid UTF-8, this byte cannot follow a quote.
_PNG_STRING = re.compile(rb'"\x89PNG(?:[^"\\]++|\\.)*+"')


def open_session(endpoint: str) -> ClientSession:
    connector = UnixConnector(TRITON_SOCKETS[endpoint], limit=0)
    skipped_headers = ["Accept-Encoding", "Content-Type"]
    return ClientSession(
        "http://triton", connector=connector, timeout=ClientTimeout(), skip_auto_headers=skipped_headers
    )


def _encode_png_string(match: re.Match[bytes]) -> bytes:
    return b'"%b"' % base64.b64encode(json.loads(match[0].decode("latin-1")).encode("latin-1"))


def _create_error_response(message: str) -> web.Response:
    return web.json_response({"error": message}, status=503)


async def _call_triton(session: ClientSession, request: web.Request, body: bytes | None = None) -> web.Response:
    """Return Triton's response, with the PNG files in its JSON part as base64."""
    headers = {name: request.headers[name] for name in _FORWARDED_HEADERS if name in request.headers}
    try:
        async with session.request(request.method, request.rel_url, headers=headers, data=body) as upstream:
            content = await upstream.read()
    except ClientError as error:
        return _create_error_response(f"Triton is unavailable: {error}")
    headers = {name: upstream.headers[name] for name in _FORWARDED_HEADERS if name in upstream.headers}
    json_length = int(headers.get(_JSON_LENGTH_HEADER, len(content)))
    json_part = _PNG_STRING.sub(_encode_png_string, content[:json_length])
    if _JSON_LENGTH_HEADER in headers:
        headers[_JSON_LENGTH_HEADER] = str(len(json_part))
    return web.Response(status=upstream.status, headers=headers, body=json_part + content[json_length:])


async def forward_request(session: ClientSession, queue: AdmissionQueue, request: web.Request) -> web.Response:
    if request.method != "POST":
        if queue.stopping.is_set() and request.path.endswith("/ready"):
            return _create_error_response("the server is stopping")
        return await _call_triton(session, request)
    try:
        body = await queue.receive_message(request.read, request.content_length or 0)
        response = await queue.submit_request(len(body), partial(_call_triton, session, request, body))
    except StepError as error:
        return _create_error_response(format_error(error))
    response.enable_compression()  # only if the client accepts it
    return response


async def forward_metrics(session: ClientSession, queues: list[AdmissionQueue], request: web.Request) -> web.Response:
    response = await _call_triton(session, request)
    if response.status == 200 and isinstance(response.body, bytes):
        lines = [
            "# HELP glyphspot_queue_seconds Time that requests waited before Triton",
            "# TYPE glyphspot_queue_seconds summary",
            f"glyphspot_queue_seconds_sum {sum(queue.wait_seconds for queue in queues)}",
            f"glyphspot_queue_seconds_count {sum(queue.dequeued_count for queue in queues)}",
            "# HELP glyphspot_pending_requests Requests that are waiting or running",
            "# TYPE glyphspot_pending_requests gauge",
            f"glyphspot_pending_requests {sum(queue.request_count for queue in queues)}",
        ]
        response.body += "".join(f"{line}\n" for line in lines).encode()
    return response


async def start_http_server(
    settings: Settings, endpoint: str, handler: Handler, shutdown_timeout_seconds: float
) -> web.AppRunner:
    application = web.Application(client_max_size=MAX_REQUEST_BYTES)
    application.router.add_route("*", "/{path:.*}", handler)
    runner = web.AppRunner(
        application, handler_cancellation=True, access_log=None, shutdown_timeout=shutdown_timeout_seconds
    )
    await runner.setup()
    await web.TCPSite(runner, settings.hosts[endpoint], settings.ports[endpoint]).start()
    return runner

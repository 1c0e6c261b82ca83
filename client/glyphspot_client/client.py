"""A blocking gRPC client with the same `detect` and `map` as `Pipeline`."""

import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Self

from glyphspot import InputError, Result, ServerError
from glyphspot.images import ImageInput
from glyphspot.images.snapshots import snapshot_image
from glyphspot.options import DetectOptions
from glyphspot.parallel import map_in_order
from glyphspot.predictor import Predictor
from glyphspot_client.rpc.tls import ClientTls

if TYPE_CHECKING:
    from glyphspot_client.video.frames import FrameJob, TrackedFrame

DEFAULT_ADDRESS, DEFAULT_TIMEOUT_SECONDS, DEFAULT_IN_FLIGHT = "127.0.0.1:8001", 300, 8


class Client(Predictor):
    """A thread-safe connection to `glyphspot serve`, or to replicas given as "HOST:PORT,HOST:PORT".

    A request to an overloaded or unavailable server is retried with exponential backoff. After `timeout` seconds it
    raises `ServerError`. `map` keeps up to `in_flight` requests at the server.
    """

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        timeout: float = DEFAULT_TIMEOUT_SECONDS,
        in_flight: int = DEFAULT_IN_FLIGHT,
        tls: ClientTls | None = None,
    ) -> None:
        # This class imports gRPC lazily: it is slow to import, and the command needs it only with --server.
        import grpc

        from glyphspot_client.rpc.connection import Connection

        self.connection = Connection(grpc, address, timeout, tls, lambda channel: channel.close())
        self.in_flight = in_flight
        self._closed = threading.Event()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection. Pending calls raise `ServerError`."""
        self._closed.set()
        self.connection.close()

    def predict_image(self, image: ImageInput, options: DetectOptions) -> Result:
        from glyphspot_client.rpc.messages import build_detect_request, parse_detect_response

        request = build_detect_request(image, options)

        def send_request(timeout_seconds: float) -> object:
            with self.connection.acquire_stub() as stub:
                return stub.ModelInfer(request, timeout=timeout_seconds)

        return parse_detect_response(self.call_with_retries(send_request), image, options)

    def predict_images(self, images: Iterable[ImageInput], options: DetectOptions) -> Iterator[Result | InputError]:
        return map_in_order(partial(self.predict_image, options=options), map(snapshot_image, images), self.in_flight)

    def track_frames(
        self, jobs: "Iterator[FrameJob]", options: DetectOptions, low_latency: bool
    ) -> "Iterator[TrackedFrame]":
        """Run the tracker on the server. `glyphspot_client.video.track` calls this."""
        from glyphspot_client.video.remote import track_on_server

        return track_on_server(self, jobs, options, 1 if low_latency else self.in_flight)

    def call_with_retries[Response](self, call: Callable[[float], Response]) -> Response:
        """Run `call(remaining_seconds)` under the retry policy."""
        from tenacity import Retrying

        from glyphspot_client.rpc.retries import RetryPolicy

        policy = RetryPolicy(self.connection)
        retrying = Retrying(sleep=self._sleep_unless_closed, **policy.get_tenacity_arguments())
        response = retrying(lambda: call(policy.remaining_seconds))
        self.connection.has_responded = True
        return response

    def _sleep_unless_closed(self, seconds: float) -> None:
        if self._closed.wait(seconds):
            raise ServerError("the client is closed")

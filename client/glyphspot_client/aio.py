"""`Client` for asyncio."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Iterable, Sequence
from typing import Any, Self

import grpc.aio
from tenacity import AsyncRetrying

from glyphspot import InputError, Result
from glyphspot.geometry.tiles import Size
from glyphspot.images import ImageInput
from glyphspot.images.snapshots import snapshot_image
from glyphspot.options import DEFAULT_MIN_SCORE, DetectOptions
from glyphspot_client.client import DEFAULT_ADDRESS, DEFAULT_IN_FLIGHT, DEFAULT_TIMEOUT_SECONDS
from glyphspot_client.rpc.connection import Connection
from glyphspot_client.rpc.messages import build_detect_request, parse_detect_response
from glyphspot_client.rpc.retries import RetryPolicy
from glyphspot_client.rpc.tls import ClientTls


async def _to_async_iterator(images: Iterable[ImageInput]) -> AsyncIterator[ImageInput]:
    for image in images:
        yield image


class AsyncClient:
    """The asyncio counterpart of `Client`. Create it inside the event loop that will use it."""

    def __init__(
        self,
        address: str = DEFAULT_ADDRESS,
        timeout: float = DEFAULT_TIMEOUT_SECONDS,
        in_flight: int = DEFAULT_IN_FLIGHT,
        tls: ClientTls | None = None,
    ) -> None:
        self.connection = Connection(grpc.aio, address, timeout, tls, self._start_closing_channel)
        self.in_flight = in_flight
        self._close_tasks: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        self.connection.close()
        await asyncio.gather(*self._close_tasks)

    def _start_closing_channel(self, channel: grpc.aio.Channel) -> None:
        self._close_tasks.add(task := asyncio.create_task(channel.close()))
        task.add_done_callback(self._close_tasks.discard)

    async def detect(
        self,
        picture: ImageInput,
        *,
        size: Size = None,
        allowed_scripts: Sequence[str] | None = None,
        want_crops: bool = False,
        min_score: float = DEFAULT_MIN_SCORE,
        read: bool = False,
    ) -> Result:
        options = DetectOptions(
            size=size, allowed_scripts=allowed_scripts, want_crops=want_crops, min_score=min_score, read=read
        )
        return await self.predict_image(picture, options)

    def map(
        self,
        pictures: Iterable[ImageInput] | AsyncIterable[ImageInput],
        *,
        size: Size = None,
        allowed_scripts: Sequence[str] | None = None,
        want_crops: bool = False,
        min_score: float = DEFAULT_MIN_SCORE,
        read: bool = False,
    ) -> AsyncGenerator[Result | InputError]:
        """Yield each result as soon as it and all earlier ones are ready, even while `pictures` is blocked."""
        options = DetectOptions(
            size=size, allowed_scripts=allowed_scripts, want_crops=want_crops, min_score=min_score, read=read
        )
        images = pictures if isinstance(pictures, AsyncIterable) else _to_async_iterator(pictures)
        return self.predict_images(images, options)

    async def predict_image(self, image: ImageInput, options: DetectOptions) -> Result:
        # Reading a file and decoding crops would block the event loop.
        request = await asyncio.to_thread(build_detect_request, image, options)
        policy = RetryPolicy(self.connection)

        async def send_request() -> Any:
            with self.connection.acquire_stub() as stub:
                return await stub.ModelInfer(request, timeout=policy.remaining_seconds)

        response: Any = await AsyncRetrying(**policy.get_tenacity_arguments())(send_request)
        self.connection.has_responded = True
        return await asyncio.to_thread(parse_detect_response, response, image, options)

    async def predict_images(
        self, images: AsyncIterable[ImageInput], options: DetectOptions
    ) -> AsyncGenerator[Result | InputError]:
        async def predict_or_return_error(image: ImageInput) -> Result | InputError:
            try:
                return await self.predict_image(image, options)
            except InputError as error:
                return error

        pending: deque[asyncio.Task[Result | InputError]] = deque()
        free_slots, state_changed = asyncio.Semaphore(self.in_flight), asyncio.Event()

        async def submit_images() -> None:
            async for image in images:
                # Before any await, during which the caller may refill the image's buffer.
                snapshot = snapshot_image(image)
                await free_slots.acquire()
                pending.append(asyncio.create_task(predict_or_return_error(snapshot)))
                state_changed.set()

        producer = asyncio.create_task(submit_images())
        producer.add_done_callback(lambda _: state_changed.set())
        try:
            while pending or not producer.done():
                if pending:
                    yield await pending.popleft()
                    free_slots.release()
                else:
                    state_changed.clear()
                    await state_changed.wait()
            producer.result()
        finally:
            for task in (producer, *pending):
                task.cancel()
            await asyncio.gather(producer, *pending, return_exceptions=True)

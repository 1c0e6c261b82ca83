"""Both clients against real servers: order, timeouts, retries and replicas."""

import asyncio
import os
import signal
import socket
from itertools import count, islice

import numpy as np
import psutil
import pytest
from PIL import Image
from tritonclient.grpc.service_pb2 import ModelStatisticsRequest

from clips import (
    read_metric,
    render_frame,
)
from glyphspot import InputError, ServerError
from glyphspot.images import list_pages
from glyphspot.serving.server import Server
from glyphspot_client import Client
from glyphspot_client.aio import AsyncClient
from glyphspot_client.demo import SAMPLE
from glyphspot_client.video import Frame, track
from helpers import (
    assert_same_words,
    encode_image,
    render_sign,
    render_text_image,
    run_command,
)


def encode_indexed_image(number):
    """Return an image whose size encodes `number`."""
    return encode_image(render_text_image((140 + number % 100, 60 + number // 100), [("market", 10, 10)], 30)[0])


def decode_image_index(result):
    assert len(result) == 1
    return result.width - 140 + 100 * (result.height - 60)


def kill_server(server):
    for process in psutil.Process(server.process.pid).children():
        os.kill(process.pid, signal.SIGKILL)


def test_map_has_bounded_prefetch(server):
    consumed = count()
    with Client(server.address, in_flight=3) as client:
        first = list(islice(client.map(encode_indexed_image(number) for number in consumed), 20))
    assert list(map(decode_image_index, first)) == list(range(20))
    assert next(consumed) <= 20 + 3 * 3


def test_asyncio_matches_pipeline_in_order_with_bounded_prefetch(server, pipeline):
    consumed = []

    async def images():
        for number in range(30):
            consumed.append(number)
            yield b"nonsense" if number == 7 else encode_indexed_image(number)

    async def main():
        async with AsyncClient(server.address, in_flight=3) as client:
            assert_same_words(await client.detect(SAMPLE, want_crops=True), pipeline.detect(SAMPLE))
            responses = []
            async for response in client.map(images()):
                assert len(consumed) <= len(responses) + 4
                responses.append(response)
            return responses

    responses = asyncio.run(main())
    assert isinstance(responses.pop(7), InputError)
    assert list(map(decode_image_index, responses)) == [number for number in range(30) if number != 7]


def test_unresponsive_server_times_out():
    async def detect_with_asyncio(address):
        async with AsyncClient(address, timeout=0.3) as client:
            await client.detect(SAMPLE)

    with socket.create_server(("127.0.0.1", 0)) as unresponsive:
        address = f"127.0.0.1:{unresponsive.getsockname()[1]}"
        with Client(address, timeout=0.3) as client, pytest.raises(ServerError, match=r"deadline of 0\.3 seconds"):
            client.detect(SAMPLE)
        with pytest.raises(ServerError, match=r"deadline of 0\.3 seconds"):
            asyncio.run(detect_with_asyncio(address))


def test_unreachable_server_error_names_address():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        process, lines = run_command("detect", SAMPLE, "--server", address := f"127.0.0.1:{closed.getsockname()[1]}")
    assert (process.returncode, lines) == (1, [])
    assert f"the server at {address} failed" in process.stderr


@pytest.mark.parametrize("images", [200, pytest.param(2000, marks=pytest.mark.soak)])
@pytest.mark.parametrize(
    "stop_server", [kill_server, lambda server: server.process.terminate()], ids=["killed", "stopped"]
)
def test_each_image_has_one_result_when_replica_exits(server, images, stop_server):
    """The second replica's queue is so small that it also rejects many requests."""
    with (
        Server(queue=1) as failing_server,
        Client(f"{server.address},{failing_server.address}", in_flight=16) as client,
    ):
        numbers = []
        for result in client.map(encode_indexed_image(number) for number in range(images)):
            numbers.append(decode_image_index(result))
            if len(numbers) == images // 5:
                with Client(failing_server.address) as direct_client, direct_client.connection.acquire_stub() as stub:
                    [used] = stub.ModelStatistics(ModelStatisticsRequest(name="glyphspot")).model_stats
                assert used.inference_count > 0
                stop_server(failing_server)
        # A stopping server stays reachable for a while, and clients must fail over.
        while failing_server.process.poll() is None:
            assert decode_image_index(client.detect(encode_indexed_image(3))) == 3
    assert numbers == list(range(images))


def test_stream_stays_on_one_replica_and_keeps_track_ids_after_failover(triton):
    frames = [
        Frame(n, n / 25, (n + 1) / 25, render_frame(("Bakery", 30 + n, 20), ("north", 90, 100))) for n in range(40)
    ]
    with Server() as first, Server() as second, Client(f"{first.address},{second.address}", in_flight=2) as client:
        numbers = []
        for frame in track(frames, client):
            numbers.append(frame.result.tracks.tolist())
            if frame.index == 10:
                [active_server] = [each for each in (first, second) if read_metric(each, "glyphspot_video_streams")]
                kill_server(active_server)
    assert numbers == [[1, 2]] * 40


def refill_one_buffer(buffer_type, image_count):
    """Like a camera loop. The word's x coordinate is 10 times the image's index."""
    buffer = np.array(render_frame()) if buffer_type == "array" else Image.fromarray(render_frame())
    for index in range(image_count):
        pixels = render_frame(("Bakery", 10 + 10 * index, 40))
        if buffer_type == "array":
            buffer[:] = pixels
        else:
            buffer.paste(Image.fromarray(pixels))
        yield buffer


@pytest.mark.parametrize("buffer_type", ["array", "pillow"])
def test_map_is_correct_when_generator_refills_one_buffer(server, client, buffer_type):
    async def map_with_asyncio():
        async with AsyncClient(server.address) as async_client:
            return [result async for result in async_client.map(refill_one_buffer(buffer_type, 10))]

    for results in (list(client.map(refill_one_buffer(buffer_type, 10))), asyncio.run(map_with_asyncio())):
        assert [result.polygons[0, 0, 0] for result in results] == pytest.approx(range(10, 110, 10), abs=4.5)


@pytest.mark.parametrize("every", [1, 2])
@pytest.mark.parametrize("predictor_name", ["pipeline", "client"])
def test_track_is_correct_when_generator_refills_one_buffer(request, predictor_name, every):
    predictor = request.getfixturevalue(predictor_name)

    def track_images(images):
        frames = (Frame(index, index / 25, (index + 1) / 25, pixels) for index, pixels in enumerate(images))
        return list(track(frames, predictor, every=every))

    expected_frames = track_images([pixels.copy() for pixels in refill_one_buffer("array", 8)])
    for frame, expected in zip(track_images(refill_one_buffer("array", 8)), expected_frames, strict=True):
        np.testing.assert_array_equal(frame.pixels, expected.pixels)
        assert_same_words(frame.result, expected.result)


def test_client_renders_pdf_pages(client, tmp_path):
    image, _ = render_sign()
    image.save(one_page := tmp_path / "one.pdf", resolution=200)
    image.save(two_pages := tmp_path / "two.pdf", save_all=True, append_images=[image], resolution=200)
    assert len(client.detect(one_page)) == 3
    assert [(result.page, len(result)) for result in client.map(list_pages(two_pages))] == [(1, 3), (2, 3)]

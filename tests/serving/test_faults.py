"""The real server under signals, overload and invalid requests."""

import signal
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import psutil
import pytest
import tritonclient.grpc as grpc
from PIL import Image
from tritonclient.utils import InferenceServerException, np_to_triton_dtype

from clips import wait_until
from glyphspot.serving.error_codes import ErrorCode, parse_error
from glyphspot.serving.server import Server
from glyphspot_client.demo import SAMPLE
from helpers import WORDS, encode_image, render_text_image, start_serve_command

LARGE_JPEG = encode_image(Image.open(SAMPLE).resize((2200, 1280)), "JPEG")


def infer_or_get_error(connection, **arrays):
    inputs = [
        grpc.InferInput(name, array.shape, np_to_triton_dtype(array.dtype)).set_data_from_numpy(array)
        for name, array in arrays.items()
    ]
    try:
        return connection.infer("glyphspot", inputs, client_timeout=240)
    except InferenceServerException as error:
        return error


def to_bytes_tensor(file):
    return np.array([file], dtype=object)


def start_slow_requests(connection, pool, count=12):
    """Returns once the server is busy with them."""
    futures = [
        pool.submit(infer_or_get_error, connection, image=to_bytes_tensor(LARGE_JPEG), size=np.int32([1400]))
        for _ in range(count)
    ]
    wait_until(lambda: any(future.done() for future in futures))
    assert not all(future.done() for future in futures)
    return futures


class ServerResources:
    """A running server's processes, shared memory and runtime directory."""

    def __init__(self, launcher):
        self.processes = psutil.Process(launcher.pid).children(recursive=True)
        self.stages = [process for process in self.processes if "stub" in process.cmdline()[0]]
        mapped = {region.path for stage in self.stages for region in stage.memory_maps()}
        self.paths = [Path(path) for path in mapped if path.startswith("/dev/shm/")]
        assert len(self.paths) >= len(self.stages) >= 5
        self.paths.append(Path(self.stages[0].cmdline()[0]).parents[2])
        assert self.paths[-1].parent == Path(tempfile.gettempdir())

    def are_released(self):
        def is_running(process):
            try:
                return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
            except psutil.NoSuchProcess:
                return False

        return not any(map(is_running, self.processes)) and not any(path.exists() for path in self.paths)


def test_sigterm_drains_requests_and_releases_resources(triton):
    with (
        start_serve_command() as (launcher, address),
        grpc.InferenceServerClient(address) as triton_client,
        ThreadPoolExecutor(12) as pool,
    ):
        assert address.startswith("127.0.0.1:")
        resources = ServerResources(launcher)
        futures = start_slow_requests(triton_client, pool)
        launcher.terminate()
        responses = [future.result() for future in futures]
        assert not [response for response in responses if isinstance(response, Exception)]
        assert all(len(response.as_numpy("scores")) > 8 for response in responses)
        assert launcher.wait(60) == 0
    assert resources.are_released()


def test_killed_launcher_releases_resources(triton):
    with start_serve_command() as (launcher, _):
        resources = ServerResources(launcher)
        launcher.kill()
        wait_until(resources.are_released)


@pytest.mark.parametrize("stage", ["detector", pytest.param("script_classifier", marks=pytest.mark.soak)])
def test_killed_step_stops_server_and_fails_pending_requests(triton, stage):
    with (
        start_serve_command() as (launcher, address),
        grpc.InferenceServerClient(address) as triton_client,
        ThreadPoolExecutor(12) as pool,
    ):
        resources = ServerResources(launcher)
        futures = start_slow_requests(triton_client, pool)
        next(each for each in resources.stages if f"/{stage}/" in each.cmdline()[1]).send_signal(signal.SIGKILL)
        failures = [response for future in futures if isinstance(response := future.result(), Exception)]
        assert {failure.status() for failure in failures} == {"StatusCode.UNAVAILABLE"}
        assert launcher.wait(60) == 1
        assert "a stage's process died" in launcher.stderr.read()
    wait_until(resources.are_released)


def test_full_queue_rejects_immediately_and_recovers(triton):
    with (
        Server(queue=2) as server,
        grpc.InferenceServerClient(server.address) as triton_client,
        ThreadPoolExecutor(40) as pool,
    ):
        finished = []
        for _ in range(40):
            future = pool.submit(
                infer_or_get_error, triton_client, image=to_bytes_tensor(LARGE_JPEG), size=np.int32([1400])
            )
            future.add_done_callback(lambda future: finished.append(future.result()))
        pool.shutdown()
        rejections = [response for response in finished if isinstance(response, Exception)]
        assert {rejection.status() for rejection in rejections} == {"StatusCode.UNAVAILABLE"}
        assert all("queue" in rejection.message() for rejection in rejections)
        assert {parse_error(rejection.message())[0] for rejection in rejections} == {ErrorCode.QUEUE_FULL}
        assert finished[0] in rejections
        assert len(rejections) < 40
        assert len(infer_or_get_error(triton_client, image=to_bytes_tensor(LARGE_JPEG)).as_numpy("scores")) > 8


def create_invalid_request(file, rng):
    """Return invalid inputs, and a substring of the expected error message."""
    header = bytearray(file)
    header[:3] = rng.integers(0, 128, 3, np.uint8).tobytes()
    body = bytearray(file)
    body[41:60] = b"\xff" * 19  # where a PNG's compressed pixels start
    options = [
        ({"image": to_bytes_tensor(file[: rng.integers(60, len(file) - 40)])}, "truncated"),
        ({"image": to_bytes_tensor(bytes(header))}, "not an image"),
        ({"image": to_bytes_tensor(bytes(body))}, "damaged"),
        ({"image": to_bytes_tensor(b"")}, "empty"),
        ({"image": np.float32([1])}, "FP32"),
        ({"image": np.array([file, file], dtype=object)}, "shape"),
        ({"pixels": np.zeros((3, 40, 40), np.uint8)}, "shape"),
        ({"pixels": np.zeros((0, 40, 3), np.uint8)}, "40x0"),
        ({"image": to_bytes_tensor(file), "size": np.int32([-7])}, "size must be"),
        ({"image": to_bytes_tensor(file), "allowed_scripts": to_bytes_tensor(b"\xff")}, "allowed scripts"),
    ]
    return options[rng.integers(len(options))]


@pytest.mark.parametrize("requests", [320, pytest.param(10_000, marks=pytest.mark.soak)])
def test_32_clients_with_random_sizes_and_invalid_requests(server, pipeline, requests):
    rng = np.random.default_rng(0)
    sizes = rng.integers((130, 50), (330, 200), (min(requests // 5, 2000), 2)).tolist()
    files = [encode_image(render_text_image(tuple(size), [(rng.choice(WORDS), 8, 8)], 28)[0]) for size in sizes]
    expected = list(pipeline.map(files))
    assert sum(map(len, expected)) > 0.9 * len(files)

    def run_client(seed, count):
        rng = np.random.default_rng(seed)
        with grpc.InferenceServerClient(server.address) as triton_client:
            for index in rng.integers(len(files), size=count):
                if rng.random() < 0.1:
                    inputs, cause = create_invalid_request(files[index], rng)
                    error = infer_or_get_error(triton_client, **inputs)
                    assert error.status() == "StatusCode.INVALID_ARGUMENT", error
                    assert cause in error.message()
                else:
                    response = infer_or_get_error(triton_client, image=to_bytes_tensor(files[index]))
                    assert response.as_numpy("image_size").tolist() == sizes[index]
                    np.testing.assert_allclose(response.as_numpy("polygons"), expected[index].polygons, atol=0.1)

    def get_memory_megabytes():
        processes = psutil.Process(server.process.pid).children(recursive=True)
        return sum(process.memory_info().rss for process in processes) / 1e6

    memory_megabytes = []
    with ThreadPoolExecutor(32) as pool:
        for half in range(2):
            list(pool.map(run_client, range(32 * half, 32 * half + 32), [-(-requests // 64)] * 32))
            memory_megabytes.append(get_memory_megabytes())
    print(
        f"Server memory: {memory_megabytes[0]:.0f} MB halfway, {memory_megabytes[1]:.0f} MB after {requests} requests"
    )
    assert memory_megabytes[1] < memory_megabytes[0] * (1.05 if requests > 1000 else 1.3)

"""Cancellation, overload, shutdown and JSON responses, through the public ports of the real server."""

import base64
import fcntl
import http.client
import json
import queue
import shutil
import signal
import socket
import struct
from contextlib import ExitStack, closing, contextmanager

import grpc
import numpy as np
import psutil
import pytest
from PIL import Image
from tritonclient.grpc import InferenceServerClient
from tritonclient.grpc.service_pb2_grpc import GRPCInferenceServiceStub

from clips import WORD_FRAME, read_metric, wait_until
from glyphspot.images import read_image
from glyphspot.serving.error_codes import ErrorCode, parse_error
from glyphspot.serving.server import Server
from glyphspot.serving.video_tensors import pack_frame
from glyphspot_client.demo import SAMPLE
from glyphspot_client.rpc.messages import build_request, parse_response
from helpers import ROOT, encode_image

INFER_PATH = "/v2/models/glyphspot/infer"
SAMPLE_FILE = SAMPLE.read_bytes()
PENDING_METRIC = "glyphspot_pending_requests"
PAUSABLE_STEP_SOURCE = """
import fcntl

class TritonPythonModel(TritonPythonModel):
    def execute(self, requests):
        with open(%r) as lock:
            fcntl.flock(lock, fcntl.LOCK_SH)
        return super().execute(requests)
"""


def build_image_request(file, **tensors):
    return build_request("glyphspot", {"image": np.array([file], object), **tensors})


def build_frame_request(index):
    request = build_request("glyphspot_video", {"pixels": WORD_FRAME} | pack_frame(index, True))
    request.parameters["sequence_id"].int64_param = 7
    request.parameters["sequence_start"].bool_param = index == 0
    return request


def send_http_request(server, file=SAMPLE_FILE, inputs=(), headers=(), **fields):
    """Return the connection, without waiting for the response."""
    image = {"name": "image", "datatype": "BYTES", "shape": [1], "parameters": {"binary_data_size": len(file) + 4}}
    header = json.dumps({"inputs": [image, *inputs], **fields}).encode()
    connection = http.client.HTTPConnection("127.0.0.1", server.ports.http, timeout=120)
    headers = {"Inference-Header-Content-Length": len(header), **dict(headers)}
    connection.request("POST", INFER_PATH, header + struct.pack("<I", len(file)) + file, headers)
    return connection


def get_http_status(server, path):
    with closing(http.client.HTTPConnection("127.0.0.1", server.ports.http, timeout=60)) as connection:
        connection.request("GET", path)
        return connection.getresponse().status


def create_stub(server, stack):
    return GRPCInferenceServiceStub(stack.enter_context(grpc.insecure_channel(server.address)))


@pytest.fixture(scope="module")
def repository(triton, tmp_path_factory):
    """The shipped repository, with a detector that waits while its lock file is locked."""
    repository = shutil.copytree(ROOT / "model_repository", tmp_path_factory.mktemp("pausable") / "repository")
    (repository / "lock").touch()
    with open(repository / "detector/1/model.py", "a") as source:
        source.write(PAUSABLE_STEP_SOURCE % str(repository / "lock"))
    return repository


@pytest.fixture(scope="module")
def server(repository):
    with Server(repository=repository) as running_server:
        yield running_server


@contextmanager
def pause_detectors(repository):
    with open(repository / "lock") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def count_detections(server):
    return read_metric(server, 'nv_inference_exec_count{model="detector"')


def count_detector_instances(server):
    with InferenceServerClient(server.address) as triton_client:
        return max(triton_client.get_model_config("detector").config.instance_group[0].count, 2)


@pytest.fixture
def stub(server):
    with ExitStack() as stack:
        yield create_stub(server, stack)


@pytest.mark.parametrize("binary_output", [None, "polygons", "crops"])
def test_http_crops_are_base64_in_json_and_png_in_binary(server, pipeline, binary_output):
    want_crops = {"name": "want_crops", "datatype": "BOOL", "shape": [1], "data": [True]}
    outputs = [{"name": name, "parameters": {"binary_data": name == binary_output}} for name in ("polygons", "crops")]
    with closing(send_http_request(server, inputs=[want_crops], outputs=outputs)) as connection:
        response = connection.getresponse()
        body = response.read()
    json_length = int(response.getheader("Inference-Header-Content-Length", len(body)))
    outputs = {output["name"]: output for output in json.loads(body[:json_length].decode())["outputs"]}
    expected = pipeline.detect(SAMPLE, want_crops=True)
    binary_part, files = body[json_length:], []
    if binary_output == "crops":
        while binary_part:
            end = 4 + int.from_bytes(binary_part[:4], "little")
            files.append(binary_part[4:end])
            binary_part = binary_part[end:]
    else:
        files = [base64.b64decode(text, validate=True) for text in outputs["crops"]["data"]]
    if binary_output == "polygons":
        np.testing.assert_allclose(np.frombuffer(binary_part, np.float32), expected.polygons.ravel(), atol=0.1)
    assert len(files) > 5
    for file, crop in zip(files, expected.crops, strict=True):
        assert np.abs(read_image(file).astype(int) - crop).mean() < 1


@pytest.mark.parametrize("round_count", [3, pytest.param(100, marks=pytest.mark.soak)])
def test_cancelled_streams_with_grpc_error_header_do_not_affect_others(server, stub, round_count):
    for _ in range(round_count):
        requests = [build_image_request(b"junk")] * 8
        calls = [stub.ModelStreamInfer(iter(requests), metadata=[("triton_grpc_error", "true")]) for _ in range(10)]
        for call in calls:
            assert parse_error(next(call).error_message)[0] is ErrorCode.INVALID_INPUT
            call.cancel()
        [response] = stub.ModelStreamInfer(iter([build_request("glyphspot", {"pixels": WORD_FRAME})]))
        assert len(parse_response(response.infer_response)["scores"]) == 1
    wait_until(lambda: read_metric(server, PENDING_METRIC) == 0)


@pytest.mark.parametrize("kind", ["expired", "cancelled", "stream", "http"])
def test_abandoned_requests_are_not_processed(server, repository, stub, kind):
    small_file = encode_image(Image.fromarray(WORD_FRAME))
    request, before = build_image_request(small_file), count_detections(server)
    slot_count = count_detector_instances(server) * (4 if kind == "stream" else 2)
    request_count = slot_count + 40
    with pause_detectors(repository):
        with ExitStack() as abandon:
            for _ in range(request_count):
                if kind == "http":
                    abandon.enter_context(closing(send_http_request(server, small_file)))
                elif kind == "expired":
                    abandon.callback(stub.ModelInfer.future(request, timeout=1).exception)
                else:
                    call = (
                        stub.ModelStreamInfer(iter([request])) if kind == "stream" else stub.ModelInfer.future(request)
                    )
                    abandon.callback(call.cancel)
            if kind != "expired":
                wait_until(lambda: read_metric(server, PENDING_METRIC) == request_count)
        wait_until(lambda: read_metric(server, PENDING_METRIC) <= slot_count)
    wait_until(lambda: read_metric(server, PENDING_METRIC) == 0)
    assert len(parse_response(stub.ModelInfer(request))["scores"]) == 1
    assert count_detections(server) - before <= slot_count + 1


@pytest.mark.parametrize("request_count", [10, pytest.param(41, marks=pytest.mark.soak)])
def test_waiting_requests_are_bounded_by_bytes(server, repository, request_count):
    # The decoder ignores what follows a PNG's last chunk.
    file = encode_image(Image.fromarray(WORD_FRAME)).ljust(72_000_000)
    request, accepted_count = build_image_request(file).SerializeToString(), 2**29 // len(file)
    with grpc.insecure_channel(server.address) as channel:
        infer = channel.unary_unary("/inference.GRPCInferenceService/ModelInfer")
        with pause_detectors(repository):
            calls = [infer.future(request) for _ in range(request_count)]
            wait_until(lambda: sum(call.done() for call in calls) == request_count - accepted_count)
            with closing(send_http_request(server, file)) as connection:
                response = connection.getresponse()
                assert response.status == 503
                assert parse_error(json.load(response)["error"])[0] is ErrorCode.QUEUE_FULL
        rejections = [call for call in calls if call.exception()]
        assert len(rejections) == request_count - accepted_count
        assert {(call.code(), parse_error(call.details())[0]) for call in rejections} == {
            (grpc.StatusCode.UNAVAILABLE, ErrorCode.QUEUE_FULL)
        }
        assert infer(request)


def test_stalled_uploads_do_not_block_other_clients(server, stub):
    with ExitStack() as stack:
        for _ in range(6):
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.ports.http)))
            connection.sendall(f"POST {INFER_PATH} HTTP/1.1\r\nHost: a\r\nContent-Length: 999\r\n\r\n{{".encode())
        assert get_http_status(server, "/v2/health/ready") == 200
        assert len(parse_response(stub.ModelInfer(build_image_request(SAMPLE_FILE), timeout=60))["scores"]) > 5


def test_sigterm_reports_not_ready_finishes_accepted_requests_and_ends_streams(repository):
    """Every process gets the signal, as under systemd."""
    with Server(repository=repository) as server, ExitStack() as stack:
        stub, triton_client = create_stub(server, stack), stack.enter_context(InferenceServerClient(server.address))
        idle_frames, busy_frames = queue.SimpleQueue(), queue.SimpleQueue()
        idle_stream, busy_stream = (stub.ModelStreamInfer(iter(each.get, None)) for each in (idle_frames, busy_frames))
        for frames in (idle_frames, busy_frames):
            stack.callback(frames.put, None)
        idle_frames.put(build_frame_request(0))
        assert not next(idle_stream).error_message
        with pause_detectors(repository):
            request = build_request("glyphspot", {"pixels": WORD_FRAME})
            calls = [stub.ModelInfer.future(request) for _ in range(12)]
            connection = stack.enter_context(closing(send_http_request(server)))
            for index in (1, 2, 3):
                busy_frames.put(build_frame_request(index))
            wait_until(lambda: read_metric(server, PENDING_METRIC) == 12 + 1 + 3)
            for process in [psutil.Process(server.process.pid), *psutil.Process(server.process.pid).children(True)]:
                process.send_signal(signal.SIGTERM)

            assert idle_stream.code() == grpc.StatusCode.UNAVAILABLE
            assert not triton_client.is_server_ready() and not triton_client.is_model_ready("glyphspot")
            assert get_http_status(server, "/v2/models/glyphspot/ready") == 503
            assert triton_client.is_server_live() and get_http_status(server, "/v2/health/live") == 200
            assert stub.ModelInfer.future(request).code() == grpc.StatusCode.UNAVAILABLE
        assert [len(parse_response(call.result())["scores"]) for call in calls] == [1] * 12
        assert connection.getresponse().status == 200
        assert [parse_response(next(busy_stream).infer_response)["tracks"].tolist() for _ in range(3)] == [[1]] * 3
        assert busy_stream.code() == grpc.StatusCode.UNAVAILABLE
        assert server.process.wait(20) == 0

"""Live sources: a real RTSP server, and FFmpeg's synthetic device."""

import json
import signal
import socket
import subprocess
import threading
import time
import traceback
from contextlib import ExitStack, contextmanager, suppress
from itertools import count, islice

import av
import numpy as np
import pytest

from clips import (
    SIZE,
    render_frame,
    require_program,
    wait_until,
)
from glyphspot import InputError
from glyphspot_client.video import Video, track
from helpers import (
    COMMAND,
    run_command,
)

PASSWORD = "hunter2"


def publish_stream(url, stop):
    image = av.VideoFrame.from_ndarray(render_frame(("Bakery", 30, 20)))
    with suppress(av.FFmpegError), av.open(url, "w", "rtsp", container_options={"rtsp_transport": "tcp"}) as container:
        stream = container.add_stream("libx264", 25, options={"preset": "ultrafast", "tune": "zerolatency", "g": "5"})
        stream.codec_context.width, stream.codec_context.height = SIZE
        for image.pts in count():
            container.mux(stream.encode(image))
            if stop.wait(0.04):
                return


class Camera:
    """mediamtx on loopback, behind a password, with a stream published to it."""

    def __init__(self, directory):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url, self._directory = f"rtsp://viewer:{PASSWORD}@127.0.0.1:{self.port}/shop", directory
        user = {"user": "viewer", "pass": PASSWORD, "permissions": [{"action": "publish"}, {"action": "read"}]}
        settings = dict.fromkeys(["rtmp", "hls", "webrtc", "srt"], False) | {
            "rtspAddress": f"127.0.0.1:{self.port}",
            "rtspTransports": ["tcp"],
            "authInternalUsers": [user],
            "paths": {"shop": {}},
        }
        (directory / "mediamtx.yml").write_text(json.dumps(settings))

    @contextmanager
    def run_server(self):
        log, stop = self._directory / "mediamtx.log", threading.Event()
        with log.open("w") as file, subprocess.Popen(["mediamtx"], cwd=self._directory, stdout=file) as server:
            try:
                wait_until(lambda: "listener opened" in log.read_text())
                threading.Thread(target=publish_stream, args=(self.url, stop), daemon=True).start()
                wait_until(lambda: "is publishing" in log.read_text())
                yield
            finally:
                stop.set()
                server.kill()


@pytest.fixture
def camera(tmp_path):
    require_program("mediamtx", "this RTSP server is on conda-forge")
    return Camera(tmp_path)


def test_stream_reconnects_after_restart_and_sigint_completes_outputs(camera, tmp_path):
    output = tmp_path / "frames.jsonl"
    outputs = ["--summary", "tracks.jsonl", "--vtt", "a.vtt", "--draw", "a.mp4", "--crops", "crops"]

    def read_output():
        return [json.loads(line) for line in output.read_text().split("\n")[:-1]]

    with output.open("w") as file, ExitStack() as stack:
        with camera.run_server():
            process = subprocess.Popen(
                [*COMMAND, "track", camera.url, *outputs], cwd=tmp_path, stdout=file, stderr=subprocess.PIPE, text=True
            )
            stack.callback(process.kill)
            wait_until(lambda: len(read_output()) >= 5)
        time.sleep(2)
        before = len(read_output())
        with camera.run_server():
            wait_until(lambda: len(read_output()) >= before + 10)
            process.send_signal(signal.SIGINT)
            stderr = process.communicate(timeout=120)[1]

    assert process.returncode == 0, stderr
    assert f"rtsp://127.0.0.1:{camera.port} was lost" in stderr
    steps = np.diff([line["time"] for line in read_output()])
    assert steps.min() > 0
    assert steps.max() >= 2, "the outage shows in the times"
    assert all([text["track"] for text in line["texts"]] == [1] for line in read_output())
    assert read_output()[-1]["frame"] + 1 == sum(1 + line.get("dropped", 0) for line in read_output())
    assert json.loads((tmp_path / "tracks.jsonl").read_text())["crop"] == "crops/stream.track0001.png"
    with Video(tmp_path / "a.mp4") as drawn:
        assert [frame.time for frame in drawn] == pytest.approx([line["time"] for line in read_output()], abs=0.001)
    written = [(tmp_path / name).read_bytes() for name in ("frames.jsonl", "tracks.jsonl", "a.vtt", "a.mp4")]
    assert PASSWORD.encode() not in b"".join([stderr.encode(), *written])


def test_rejected_password_is_not_shown(camera):
    url = camera.url.replace(PASSWORD, "wrong" + "secret")
    with camera.run_server(), pytest.raises(InputError, match="401") as raised:
        Video(url)
    assert "wrongsecret" not in "".join(traceback.format_exception(raised.value))
    assert raised.value.__context__ is None
    for arguments in (["track", url], ["track", "a.mp4", url], ["detect", url]):
        process, _ = run_command(*arguments)
        assert process.returncode
        assert "rtsp://127.0.0.1" in process.stderr
        assert "wrongsecret" not in process.stdout + process.stderr


@pytest.mark.parametrize("use_server", [False, True])
def test_slow_consumer_gets_latest_frame_and_dropped_count(use_server, request):
    predictor = request.getfixturevalue("client" if use_server else "pipeline")
    frames = []
    with Video("color=white:size=64x64:rate=50,realtime", device_format="lavfi") as video:
        for frame in islice(track(video, predictor), 8):
            frames.append(frame)
            time.sleep(0.3)
    # With any queue, some frames would come straight after the one before.
    assert all(frame.dropped >= 3 for frame in frames[1:])
    assert video.dropped == sum(frame.dropped for frame in frames) == frames[-1].index + 1 - len(frames)


def test_live_recording_survives_broken_pipe(tmp_path):
    command = [*COMMAND, "track", "--device-format=lavfi", "testsrc=size=160x96,realtime", "--draw", tmp_path / "a.mp4"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.wait(60) == 141
    with Video(tmp_path / "a.mp4") as video:
        assert list(video)

"""Small videos with known words, and helpers for processes and servers."""

import http.client
import os
import shutil
import time
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import psutil
import pytest

from glyphspot.images.encoding import encode_png
from glyphspot_client.video import Frame, Video
from helpers import WORDS, render_text_image

SIZE = (256, 128)
MILLISECOND = Fraction(1, 1000)


def render_frame(*words, size=SIZE):
    """Return pixels with each `(text, x, y)`."""
    return np.asarray(render_text_image(size, words, 32)[0]) if words else np.full((*size[::-1], 3), 255, np.uint8)


WORD_FRAME = render_frame(("Bakery", 30, 20))
VARIABLE_TIMES_MS = [0, 40, 50, 250, 283, 900, 933, 1000]


def create_image_directory(directory, names, pixels=WORD_FRAME):
    for name in names:
        (directory / name).parent.mkdir(parents=True, exist_ok=True)
        (directory / name).write_bytes(encode_png(pixels))


def read_frames(path):
    with Video(path) as video:
        return list(video)


def render_sliding_frames(count, seed=0):
    """Two words that move back and forth. The lower one changes every 10 frames."""
    for index in range(count):
        x = 50 + round(35 * np.sin(index / 6 + seed))
        lower = WORDS[(seed + 1 + index // 10) % len(WORDS)]
        pixels = render_frame((WORDS[seed], x, 8 + seed), (lower, 70, 76))
        yield Frame(index, index / 25, (index + 1) / 25, pixels)


def write_clip(path, images, times=None, rotation=0, mirrored=False, pixel_aspect=1, **container_options):
    """H.264 with B-frames. `times` are in milliseconds."""
    images = list(images)
    height, width = images[0].shape[:2]
    with av.open(f"file:{path}", "w", container_options=container_options) as container:
        stream = container.add_stream("libx264", 25, options={"crf": "16", "preset": "veryfast", "g": "10"})
        stream.codec_context.width, stream.codec_context.height = width, height
        stream.codec_context.pix_fmt = "yuv444p" if width % 2 or height % 2 else "yuv420p"
        stream.time_base = stream.codec_context.time_base = MILLISECOND
        stream.codec_context.sample_aspect_ratio = Fraction(pixel_aspect)
        if rotation or mirrored:
            stream.set_display_rotation(rotation, hflip=mirrored)
        for index, pixels in enumerate([*images, None]):
            frame = None
            if pixels is not None:
                frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(pixels))
                frame.pts, frame.time_base = times[index] if times else 40 * index, MILLISECOND
            for packet in stream.encode(frame):
                packet.duration = 40
                container.mux(packet)
    return path


def get_frame_numbers(frames):
    return [frame.result.tracks.tolist() for frame in frames]


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"the condition timed out after {seconds} s"
        time.sleep(0.02)


def get_resident_megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def skip_or_fail_in_ci(reason):
    """CI installs everything, so a missing dependency is a failure there."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def require_program(program, install_hint):
    return shutil.which(program) or skip_or_fail_in_ci(f"{program} is not on PATH; {install_hint}")


def list_child_processes(pid):
    return [pid, *(child.pid for child in psutil.Process(pid).children(recursive=True))]


def read_metric(server, name):
    """Return the sum of a Prometheus metric's lines that start with `name`."""
    with closing(http.client.HTTPConnection("127.0.0.1", server.ports.metrics, timeout=60)) as connection:
        connection.request("GET", "/metrics")
        lines = connection.getresponse().read().decode().splitlines()
    return sum(float(line.split()[-1]) for line in lines if line.startswith(name))

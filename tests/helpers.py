"""Images with known words, rendered in Pillow's default font, and result comparisons."""

import io
import json
import re
import struct
import subprocess
import sys
import zlib
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from glyphspot.geometry import ribbons
from glyphspot_training.metrics import count_matches

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "glyphspot_client"]
WORDS = [
    "market",
    "Bakery",
    "north",
    "HOTEL",
    "garden",
    "Street",
    "open",
    "BRIDGE",
    "coffee",
    "Station",
    "light",
    "parking",
]


def render_text_image(size, placements, font_size):
    """Return a white image with each `(text, x, y)` in black, and the words' outlines."""
    image = Image.new("RGB", size, "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(font_size)
    boxes = []
    for text, x, y in placements:
        draw.text((x, y), text, "black", font)
        boxes.append(draw.textbbox((x, y), text, font))
    return image, ribbons.get_box_corners(np.float32(boxes) + np.float32([-1, -1, 1, 1]) * font_size / 12)


def render_sign():
    return render_text_image((480, 320), [("Bakery", 40, 30), ("market", 250, 130), ("Station", 70, 230)], 48)


def render_page(size, columns, rows, font_size):
    rng = np.random.default_rng(0)
    positions = [
        (10 + column * size[0] // columns, 4 + row * size[1] // rows)
        for row in range(rows)
        for column in range(columns)
    ]
    return render_text_image(size, [(rng.choice(WORDS), x, y) for x, y in positions], font_size)


def create_arc_ribbon(center=(200, 200), radius=130, height=40, span=np.pi):
    angles = -np.pi / 2 + np.linspace(-span / 2, span / 2, ribbons.POINT_COUNT // 2)
    outward = np.stack([np.cos(angles), np.sin(angles)], -1)
    return ribbons.from_sides(center + outward * (radius + height / 2), center + outward * (radius - height / 2))


def create_random_ribbon(rng):
    """Return a ribbon at any angle, from nearly straight to a half circle."""
    length, span, angle = rng.uniform(120, 400), rng.uniform(0.02, np.pi), rng.uniform(0, 2 * np.pi)
    word = create_arc_ribbon((0, 0), length / span, rng.uniform(10, 35), span)
    rotation = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    return ((word - word.mean(0)) @ rotation + 500).astype(np.float32)


def create_box_ribbon(left, top, right, bottom):
    return ribbons.from_quads(ribbons.get_box_corners(np.float32([left, top, right, bottom])))


def encode_image(image, image_format="PNG", **options):
    buffer = io.BytesIO()
    image.save(buffer, image_format, **options)
    return buffer.getvalue()


def create_png_with_declared_size(width, height):
    png = encode_image(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def count_matched(polygons, outlines):
    return count_matches(polygons, outlines, [])["matched"]


def assert_same_words(result, expected):
    assert (result.width, result.height) == (expected.width, expected.height)
    assert result.scripts.tolist() == expected.scripts.tolist()
    np.testing.assert_allclose(result.polygons, expected.polygons, atol=0.1)
    np.testing.assert_allclose(result.scores, expected.scores, atol=0.01)


def run_command(*arguments, command=COMMAND, **options):
    """Return the completed process and the JSON lines of its output."""
    process = subprocess.run([*command, *map(str, arguments)], capture_output=True, text=True, timeout=600, **options)
    return process, [json.loads(line) for line in process.stdout.splitlines()]


@contextmanager
def start_serve_command(*arguments, command=COMMAND, **options):
    """Run `glyphspot serve` on free ports, and yield its process and gRPC address."""
    ports = [f"--{name}-port=0" for name in ("grpc", "http", "metrics")]
    with subprocess.Popen(
        [*command, "serve", *ports, *map(str, arguments)], stderr=subprocess.PIPE, text=True, **options
    ) as process:
        try:
            log_lines = []
            for line in process.stderr:
                log_lines.append(line)
                if ready := re.search(r"ready: grpc on ([\d.:]+)", line):
                    break
            else:
                raise AssertionError("".join(log_lines))
            yield process, ready[1]
        finally:
            process.terminate()
            process.communicate(timeout=60)

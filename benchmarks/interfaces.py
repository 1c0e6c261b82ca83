"""Milliseconds for one image through each interface, from a thumbnail to 12 megapixels."""

import argparse
import asyncio
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from glyphspot import Pipeline
from glyphspot.serving.server import Server
from glyphspot_client import Client
from glyphspot_client.aio import AsyncClient
from glyphspot_client.benchmark import describe_cpu
from glyphspot_client.demo import SAMPLE
from timing import measure_median_seconds


def _create_images() -> dict[str, Image.Image]:
    sample = Image.open(SAMPLE)
    page = Image.new("RGB", (1600, 1600), "white")
    for row in range(50):
        ImageDraw.Draw(page).text(
            (20, 20 + 31 * row), "north gate open late market " * 4, "black", ImageFont.load_default(26)
        )
    return {
        "blank, 640x480": Image.new("RGB", (640, 480), "white"),
        "thumbnail, 220x128": sample.resize((220, 128)),
        "sample, 1100x640": sample,
        "12 megapixels": sample.resize((4540, 2640)),
        "page of 1,000 words": page,
    }


def _run_command(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "glyphspot_client", *map(str, arguments)], check=True, capture_output=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    print(f"On {describe_cpu()}; median of {rounds} rounds\n")
    print("| image | words | `Pipeline` | gRPC | asyncio | cold `detect` | with `--draw` | with `--crops` |")
    print("| --- " * 8 + "|")

    async def connect(address: str) -> AsyncClient:
        return AsyncClient(address)

    pipeline, run_until_complete = Pipeline(), asyncio.new_event_loop().run_until_complete
    with tempfile.TemporaryDirectory() as directory, Server() as server, Client(server.address) as client:
        path, async_client = Path(directory, "image.jpg"), run_until_complete(connect(server.address))
        jobs: dict[str, Callable[[], object]] = {
            "python": partial(pipeline.detect, path),
            "grpc": partial(client.detect, path),
            "asyncio": lambda: run_until_complete(async_client.detect(path)),
            "cold": partial(_run_command, "detect", path),
            "draw": partial(_run_command, "detect", path, "--draw", Path(directory, "drawn")),
            "crops": partial(_run_command, "detect", path, "--crops", Path(directory, "crops")),
        }
        for name, image in _create_images().items():
            image.save(path, quality=90)
            word_count = len(pipeline.detect(path))
            list(client.map([path] * 4))
            seconds = (measure_median_seconds({job: jobs[job]}, rounds)[job] for job in jobs)
            print(
                f"| {name} | {word_count} | " + " | ".join(f"{1000 * duration:.0f}" for duration in seconds) + " |",
                flush=True,
            )
        run_until_complete(async_client.close())


if __name__ == "__main__":
    main()

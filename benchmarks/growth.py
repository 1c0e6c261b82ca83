"""Seconds for each command on some files or frames, and on ten times as many. The ratio must stay under ten."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import av
import numpy as np
from PIL import Image

from glyphspot import Pipeline
from glyphspot_client.benchmark import describe_cpu
from glyphspot_client.demo import SAMPLE
from glyphspot_training.labels import Label
from glyphspot_training.readers.plain import write_labels
from timing import measure_median_seconds

_COUNTS = (100, 1000)
_COMMANDS = (
    "glyphspot_client detect photos",
    "glyphspot_client detect photos --draw drawn",
    "glyphspot_client detect photos --crops word_crops",
    "glyphspot_client classify crops/Latn",
    "glyphspot_client track clip.mp4",
    "glyphspot_client track clip.mp4 --draw drawn.mp4 --summary tracks.jsonl",
    "glyphspot_training evaluate --data photos",
    "glyphspot_training evaluate --data crops",
)


def _write_inputs(directory: Path, count: int) -> None:
    image = Image.open(SAMPLE).resize((640, 372))
    words = Pipeline().detect(image, want_crops=True)
    for name in ("photos", "crops/Latn"):
        (directory / name).mkdir(parents=True)
    with av.open(directory / "clip.mp4", "w") as clip:
        stream = clip.add_stream("libx264", 25, options={"preset": "ultrafast"})
        stream.codec_context.width, stream.codec_context.height = image.size
        for index in range(count):
            image.save(directory / f"photos/{index}.jpg")
            write_labels(directory / f"photos/{index}.txt", [Label(polygon, "word") for polygon in words.polygons])
            Image.fromarray((words.crops or [])[index % len(words)]).save(directory / f"crops/Latn/{index}.jpg")
            clip.mux(stream.encode(av.VideoFrame.from_ndarray(np.roll(np.asarray(image), index, 1))))
        clip.mux(stream.encode(None))


def main() -> None:
    print(f"On {describe_cpu()}\n\n| command | {' | '.join(map(str, _COUNTS))} |\n" + "| --- " * 3 + "|")
    with tempfile.TemporaryDirectory() as name:
        for count in _COUNTS:
            _write_inputs(Path(name, str(count)), count)
        for command in _COMMANDS:
            run = partial(subprocess.run, [sys.executable, "-m", *command.split()], check=True, capture_output=True)
            seconds = measure_median_seconds(
                {str(count): partial(run, cwd=Path(name, str(count))) for count in _COUNTS}, 1
            )
            times = " | ".join(f"{duration:.1f}" for duration in seconds.values())
            print(f"| `{command.partition(' ')[2]}` | {times} |", flush=True)


if __name__ == "__main__":
    main()

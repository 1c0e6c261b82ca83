"""Reading and what builds on it: speed beside the peer's whole OCR, leaks after redaction, and burnt-in subtitles.

python benchmarks/reading.py speed $DATA/photos/total-text/val
python benchmarks/reading.py redaction $DATA/photos/{total-text,evarest,funsd,korean-signs}/val
python benchmarks/reading.py subtitles $DATA/video/*.mp4
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from glyphspot import Pipeline, Result, Text, redact_image
from glyphspot.images import list_images
from glyphspot.models import SHIPPED_MODELS
from glyphspot.recognition.reading import read_words
from glyphspot.redaction import REDACTION_MIN_SCORE
from glyphspot.telemetry import import_without_telemetry
from glyphspot_client.video import Frame, Video, track
from glyphspot_client.video.cues import CueBuilder
from glyphspot_training.dataset import read_labeled_images
from glyphspot_training.metrics import count_tokens
from glyphspot_training.text_scripts import get_text_script

SUBTITLES = ["We leave at 7, don't be late.", "We leave at 9, don't be late.", "", "Where is the station?\nOver there."]
_FRAMES_PER_SUBTITLE = 16


def measure_speed(pipeline: Pipeline, directory: Path, limit: int | None) -> dict[str, Any]:
    """Milliseconds for one image at a time, from the file to its text. The peer has its default models and sizes."""
    import_without_telemetry("openvino")
    from rapidocr import EngineType, RapidOCR

    engines = {f"{stage}.engine_type": EngineType.OPENVINO for stage in ("Det", "Cls", "Rec")}
    peer, paths = RapidOCR(params=engines | {"Global.log_level": "error"}), list_images(directory)[:limit]
    readers: dict[str, Callable[[Path], object]] = {
        "glyphspot": lambda path: pipeline.detect(path, read=True),
        "peer": peer,
    }
    milliseconds = {}
    for name, read_image in readers.items():
        read_image(paths[0])
        start = time.perf_counter()
        for path in paths:
            read_image(path)
        milliseconds[name] = round(1000 * (time.perf_counter() - start) / len(paths), 1)
    return {"images": len(paths), "milliseconds": milliseconds}


def measure_redaction(pipeline: Pipeline, directory: Path, limit: int | None) -> dict[str, Any]:
    """Words are read at their labeled outlines, so a word that the detector cannot find still counts as a leak."""
    counts = Counter[str]()
    for image in read_labeled_images(directory)[:limit]:
        pixels = image.read()
        redacted = np.asarray(redact_image(pixels, pipeline.detect(pixels, min_score=REDACTION_MIN_SCORE)))
        scripts = [get_text_script(word.text, pipeline.scripts) or "Latn" for word in image.words]
        texts = [Text(ribbon, 1, script, 1) for ribbon, script in zip(image.ribbons, scripts, strict=True)]
        labels = Result.from_texts(pixels.shape[1], pixels.shape[0], texts)
        indices = list(range(len(labels)))
        for name, shown in (("readable", pixels), ("leaked", redacted)):
            words = zip(indices, read_words(pipeline.recognizer, shown, labels[indices]), strict=True)
            indices = [
                index for index, word in words if count_tokens([word.text]) & count_tokens([image.words[index].text])
            ]
            counts[name] += len(indices)
        counts["images"] += 1
    return dict(counts) | {"leaked_percent": round(100 * counts["leaked"] / max(counts["readable"], 1), 2)}


def _burn_subtitles(frames: list[Frame]) -> Iterator[Frame]:
    for frame in frames:
        image, text = Image.fromarray(frame.pixels), SUBTITLES[frame.index // _FRAMES_PER_SUBTITLE]
        font, position = ImageFont.load_default(image.height // 20), (image.width / 2, 0.95 * image.height)
        ImageDraw.Draw(image).text(
            position, text, "white", font, "md", align="center", stroke_width=2, stroke_fill="black"
        )
        yield replace(frame, pixels=np.asarray(image))


def measure_subtitles(pipeline: Pipeline, path: Path, _: int | None) -> dict[str, Any]:
    with Video(path) as video:
        frames = list(islice(video, _FRAMES_PER_SUBTITLE * len(SUBTITLES)))
    (height, width), builder = frames[0].pixels.shape[:2], CueBuilder()
    for frame in track(_burn_subtitles(frames), pipeline, read=True, region=(0, height * 3 // 4, width, height)):
        builder.add_frame(frame)
    cues, counts, tolerance = builder.build_cues(), Counter[str](), 1.01 * (frames[0].end - frames[0].time)
    for index, text in enumerate(SUBTITLES):
        if text and (shown := frames[index * _FRAMES_PER_SUBTITLE : (index + 1) * _FRAMES_PER_SUBTITLE]):
            timed = [
                cue for cue in cues if max(abs(cue.start - shown[0].time), abs(cue.end - shown[-1].end)) < tolerance
            ]
            blocks = (SequenceMatcher(None, text, cue.text).get_matching_blocks() for cue in timed)
            correct = max((sum(block.size for block in each) for each in blocks), default=0)
            counts.update(
                cues=1, cues_within_a_frame=int(bool(timed)), characters=len(text), correct_characters=correct
            )
    return dict(counts) | {"output": cues}


def main() -> None:
    measures = {"speed": measure_speed, "redaction": measure_redaction, "subtitles": measure_subtitles}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("paths", type=Path, nargs="+")
    parser.add_argument("--models", type=Path, default=SHIPPED_MODELS)
    parser.add_argument("--limit", type=int, help="use only each directory's first images")
    options = parser.parse_args()
    pipeline = Pipeline(options.models)
    for path in options.paths:
        print(json.dumps({"data": str(path)} | measures[options.measure](pipeline, path, options.limit)), flush=True)


if __name__ == "__main__":
    main()

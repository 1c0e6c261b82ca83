"""Redacting a video. A word is covered in every frame that shows it, also those in which the detector misses it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from glyphspot import Result
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels
from glyphspot.options import DetectOptions
from glyphspot.predictor import Predictor
from glyphspot.redaction import fill_words, select_scripts
from glyphspot.tracking import Tracker
from glyphspot_client.video.frames import Frame, FrameJob
from glyphspot_client.video.local import detect_in_parallel

# Frames are buffered so that a word can be tracked backward from its first detection, by at least half of the buffer.
_MIN_BUFFERED_FRAMES, _MAX_BUFFERED_FRAMES, _MAX_BUFFERED_BYTES = 16, 240, 768 * 2**20


@dataclass
class _BufferedFrame:
    frame: Frame
    detections: Result
    polygons: FloatArray

    def add_missed_words(self, tracker: Tracker, time: float) -> None:
        tracker.update(self.frame.pixels, time, self.detections)
        self.polygons = np.concatenate([self.polygons, tracker.get_missed_polygons()])


def _redact_oldest(buffer: list[_BufferedFrame], count: int) -> Iterator[tuple[Frame, Pixels]]:
    backward_tracker = Tracker()
    for buffered in reversed(buffer):
        buffered.add_missed_words(backward_tracker, -buffered.frame.time)
    for _ in range(count):
        oldest = buffer.pop(0)
        yield oldest.frame, fill_words(oldest.frame.pixels, oldest.polygons)


def redact_frames(
    frames: Iterable[Frame], predictor: Predictor, options: DetectOptions, only_scripts: Sequence[str] | None = None
) -> Iterator[tuple[Frame, Pixels]]:
    """Yield each frame with its redacted pixels."""
    forward_tracker, buffer = Tracker(), list[_BufferedFrame]()
    for frame, result in detect_in_parallel(predictor, (FrameJob(frame, True) for frame in frames), options):
        assert result is not None
        detections = select_scripts(result, only_scripts)
        buffer.append(_BufferedFrame(frame, detections, detections.polygons))
        buffer[-1].add_missed_words(forward_tracker, frame.time)
        if len(buffer) >= np.clip(
            _MAX_BUFFERED_BYTES // frame.pixels.nbytes, _MIN_BUFFERED_FRAMES, _MAX_BUFFERED_FRAMES
        ):
            yield from _redact_oldest(buffer, len(buffer) // 2)
    yield from _redact_oldest(buffer, len(buffer))

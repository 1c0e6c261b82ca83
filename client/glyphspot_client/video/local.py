"""Tracking in this process, over any predictor's detections."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace

from glyphspot import InputError, Result
from glyphspot.images import Pixels
from glyphspot.options import DetectOptions
from glyphspot.parallel import serial_opencv
from glyphspot.predictor import Predictor
from glyphspot.recognition.default import DefaultRecognizer
from glyphspot.tracking import Tracker
from glyphspot_client.video.frames import Frame, FrameJob, TrackedFrame


def _detect_sequentially(
    predictor: Predictor, jobs: Iterable[FrameJob], options: DetectOptions
) -> Iterator[tuple[Frame, Result | None]]:
    for frame, run_detector in jobs:
        yield frame, predictor.predict_image(frame.pixels, options) if run_detector else None


def detect_in_parallel(
    predictor: Predictor, jobs: Iterable[FrameJob], options: DetectOptions
) -> Iterator[tuple[Frame, Result | None]]:
    pending: deque[FrameJob] = deque()

    def iterate_images() -> Iterator[Pixels]:
        for job in jobs:
            pending.append(job)
            if job.run_detector:
                yield job.frame.pixels

    for result in predictor.predict_images(iterate_images(), options):
        while not pending[0].run_detector:
            yield pending.popleft().frame, None
        if isinstance(result, InputError):
            raise result
        yield pending.popleft().frame, result
    for job in pending:
        yield job.frame, None


def track_locally(
    predictor: Predictor, jobs: Iterable[FrameJob], options: DetectOptions, is_sequential: bool
) -> Iterator[TrackedFrame]:
    tracker, detect_frames = Tracker(), _detect_sequentially if is_sequential else detect_in_parallel
    # The tracker reads, so that a word is not read in every frame.
    recognizer = (getattr(predictor, "recognizer", None) or DefaultRecognizer()) if options.read else None
    for frame, result in detect_frames(predictor, jobs, replace(options, read=False)):
        with serial_opencv:
            tracked = tracker.update(frame.pixels, frame.time, result, recognizer)
        yield TrackedFrame.from_frame(frame, tracked)

"""`track`: a video's frames through a predictor and the tracker."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace

from glyphspot import InputError, Pipeline
from glyphspot.geometry.tiles import Size
from glyphspot.images import read_image
from glyphspot.images.snapshots import snapshot_image
from glyphspot.options import DEFAULT_MIN_SCORE, DetectOptions
from glyphspot.predictor import Predictor
from glyphspot_client.video.frames import Frame, FrameJob, TrackedFrame
from glyphspot_client.video.local import track_locally
from glyphspot_client.video.region import RegionCropper
from glyphspot_client.video.source import Video

# Parallel detection buffers all the frames between the detected ones, and gains little beyond this stride.
_MAX_PARALLEL_STRIDE = 3

VideoInput = str | os.PathLike[str] | Iterable[Frame]


def track(
    video: VideoInput,
    finder: Predictor | None = None,
    *,
    size: Size = None,
    allowed_scripts: Sequence[str] | None = None,
    every: int = 1,
    min_score: float = DEFAULT_MIN_SCORE,
    read: bool = False,
    region: Sequence[int] | None = None,
) -> Iterator[TrackedFrame]:
    """Yield each frame of a path, a URL, a `Video` or an iterable of frames, with its tracked words.

    The detector runs on one frame in `every`, and the tracker propagates words between them. A truncated file yields
    the frames that it has, and then raises `InputError`. `region` is the left, top, width and height to process.
    """
    options = DetectOptions(size=size, allowed_scripts=allowed_scripts, min_score=min_score, read=read)
    return track_video(video, finder, options, every, region)


def track_video(
    video: VideoInput,
    predictor: Predictor | None,
    options: DetectOptions,
    every: int,
    region: Sequence[int] | None = None,
) -> Iterator[TrackedFrame]:
    if every < 1:
        raise InputError(f"every must be 1 or more, got {every}")
    deferred_errors: list[InputError] = []
    cropper = None if region is None else RegionCropper(region)

    def iterate_jobs() -> Iterator[FrameJob]:
        try:
            for index, frame in enumerate(frames):
                # The caller may refill its array while this frame is in flight. `Video` allocates one for each frame.
                pixels = frame.pixels if isinstance(frames, Video) else read_image(snapshot_image(frame.pixels))
                job_frame = replace(frame, pixels=pixels)
                yield FrameJob(cropper.crop_frame(job_frame) if cropper else job_frame, index % every == 0)
        except InputError as error:
            # Raised after the frames that are still in flight.
            deferred_errors.append(error)

    with ExitStack() as stack:
        frames = stack.enter_context(Video(video)) if isinstance(video, str | os.PathLike) else video
        # A live frame would become stale in a queue.
        is_live = isinstance(frames, Video) and frames.is_live
        # A predictor may run the tracker itself, as `Client` does on its server.
        if track_frames := getattr(predictor, "track_frames", None):
            tracked = track_frames(iterate_jobs(), options, is_live)
        else:
            is_sequential = is_live or every > _MAX_PARALLEL_STRIDE
            tracked = track_locally(predictor or Pipeline(), iterate_jobs(), options, is_sequential)
        yield from cropper.restore_frames(tracked) if cropper else tracked
    if deferred_errors:
        raise deferred_errors[0]

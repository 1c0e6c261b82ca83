"""The files that `glyphspot track` writes."""

import os
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import numpy as np

from glyphspot.files import write_atomically
from glyphspot_client.drawing import draw
from glyphspot_client.exports.images import write_crop
from glyphspot_client.exports.naming import OutputNamer
from glyphspot_client.identity import FileIdentity, read_file_stamp, resolve_path
from glyphspot_client.jsonl import write_record
from glyphspot_client.video.cues import CueBuilder
from glyphspot_client.video.encoding import open_video_writer
from glyphspot_client.video.frames import TrackedFrame
from glyphspot_client.video.source import Video
from glyphspot_client.video.subtitles import Cue, to_srt, to_webvtt
from glyphspot_client.video.summary import Track, TrackAggregator


def _claim_crop_stem(video: Video, crop_directory: Path) -> str:
    name = "stream" if video.is_url else video.name
    # A video is too large to hash, and each run on a stream, a device or a pipe is a new recording.
    fingerprint = read_file_stamp(name) if not video.is_url and os.path.isfile(name) else uuid.uuid4().hex
    namer = OutputNamer({"track-crops": crop_directory})
    return namer.claim_stem(FileIdentity(resolve_path(name), fingerprint), Path(name).stem)


@contextmanager
def open_outputs(
    video: Video,
    summary_path: Path | None,
    vtt_path: Path | None,
    srt_path: Path | None,
    draw_path: Path | None,
    crop_directory: Path | None,
    read: bool,
) -> Iterator[Callable[[TrackedFrame], None]]:
    """Yield a function to call with each frame. With `read`, a cue is a block of text, and otherwise a track."""
    get_crop_stem = cache(_claim_crop_stem)  # claimed with the first crop
    aggregator, cues = TrackAggregator(), list[Cue]()
    has_cues = bool(vtt_path or srt_path)
    cue_builder = CueBuilder() if has_cues and read else None
    if crop_directory:
        crop_directory.mkdir(parents=True, exist_ok=True)

    def write_tracks(tracks: list[Track]) -> None:
        for track in tracks:
            record = track.to_dict()
            if crop_directory:
                record["crop"] = str(
                    crop_directory / f"{get_crop_stem(video, crop_directory)}.track{track.track:04}.png"
                )
                write_crop(track.crop, Path(record["crop"]))
            if summary_file:
                write_record(summary_file, record)
            if has_cues and not cue_builder:
                cues.append(Cue(track.start, track.end, f"#{track.track} {track.script}"))

    def write_frame(frame: TrackedFrame) -> None:
        if encode_frame:
            encode_frame(frame, np.asarray(draw(frame.pixels, frame.result)))
        if cue_builder:
            cue_builder.add_frame(frame)
        if summary_path or crop_directory or (has_cues and not cue_builder):
            write_tracks(aggregator.add_frame(frame))

    with ExitStack() as stack:
        # A live source may never end, so its summary is written in place.
        if summary_path and not video.is_live:
            summary_path = stack.enter_context(write_atomically(summary_path))
        summary_file = stack.enter_context(summary_path.open("w", encoding="utf-8")) if summary_path else None
        subtitle_files = [
            (stack.enter_context(write_atomically(path)), serialize)
            for path, serialize in ((vtt_path, to_webvtt), (srt_path, to_srt))
            if path
        ]
        encode_frame = stack.enter_context(open_video_writer(draw_path)) if draw_path else None
        yield write_frame
        write_tracks(aggregator.get_active_tracks())
        cues += cue_builder.build_cues() if cue_builder else []
        for path, serialize in subtitle_files:
            shifted = (Cue(start - video.start, end - video.start, text) for start, end, text in cues)
            path.write_text(serialize(shifted), "utf-8")

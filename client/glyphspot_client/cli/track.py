"""`glyphspot track`."""

import sys
import threading
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from glyphspot import GlyphspotError
from glyphspot_client.cli.console import handle_interrupts, log_message, require_extra, show_progress
from glyphspot_client.cli.options import DetectFlags, PredictorFlags, count_option, path_option
from glyphspot_client.exports.paths import prepare_output_files
from glyphspot_client.jsonl import write_record

EXAMPLES = [
    "clip.mp4 --draw drawn.mp4 --vtt words.vtt > frames.jsonl",
    "film.mkv --read --srt film.srt --region 0,540,1280,180",
    "rtsp://camera/stream --every 3 --summary tracks.jsonl --crops crops",
    "/dev/video0 --server 127.0.0.1:8001",
]
_LAST_FRAME_TIMEOUT_SECONDS = 5


def _parse_region(text: str) -> tuple[int, ...]:
    if len(values := text.split(",")) != 4 or not all(value.strip().isdecimal() for value in values):
        raise ValueError(f"expected four non-negative integers X,Y,W,H, got {text!r}")
    return tuple(map(int, values))


def run(
    source: Annotated[str, Argument(metavar="VIDEO", help="A file, a camera such as /dev/video0, or a stream's URL.")],
    detect_flags: DetectFlags,
    *,
    every: Annotated[int, count_option("Detect on every Nth frame only.")] = 1,
    region: Annotated[
        Any, Option(parser=_parse_region, metavar="X,Y,W,H", help="Process only this part of each frame, in pixels.")
    ] = None,
    device_format: Annotated[
        str | None, Option(metavar="NAME", help="VIDEO is a device of this FFmpeg format, such as dshow.")
    ] = None,
    summary: Annotated[Path | None, path_option("FILE", "Write one JSON line for each track.")] = None,
    vtt: Annotated[Path | None, path_option("FILE", "Write WebVTT: the text with --read, else the tracks.")] = None,
    srt: Annotated[Path | None, path_option("FILE", "Write the same cues as SubRip.")] = None,
    draw: Annotated[Path | None, path_option("FILE", "Write the annotated video: .mp4, .mov or .mkv.")] = None,
    crops: Annotated[Path | None, path_option("DIR", "Write each track's best crop: NAME.track0001.png, …")] = None,
    predictor_flags: PredictorFlags,
) -> int:
    """Print one JSON line of tracked words for each video frame."""
    with require_extra("video"):
        from glyphspot_client.video.outputs import open_outputs
        from glyphspot_client.video.source import Video
        from glyphspot_client.video.tracking import track_video

    summary, vtt, srt, draw = prepare_output_files([summary, vtt, srt, draw], [source])
    exit_status = 0
    with ExitStack() as stack:
        video = stack.enter_context(Video(source, device_format))
        client = stack.enter_context(predictor_flags.open_client()) if predictor_flags.server else None
        predictor = client or stack.enter_context(predictor_flags.open_predictor())
        write_outputs = stack.enter_context(open_outputs(video, summary, vtt, srt, draw, crops, detect_flags.read))

        def stop_live_source() -> None:
            video.stop()
            if client:  # its server may be down
                timer = threading.Timer(_LAST_FRAME_TIMEOUT_SECONDS, client.close)
                timer.daemon = True
                timer.start()

        if video.is_live:
            stack.enter_context(handle_interrupts(stop_live_source))
        frames = track_video(video, predictor, detect_flags.to_options(), every, region)
        tracked_count = 0
        try:
            for frame in show_progress(frames, video.frame_count, "frame", sys.stdout):
                write_outputs(frame)
                write_record(sys.stdout, frame.to_dict())
                tracked_count += 1
        except BrokenPipeError:
            # Ctrl-C kills a pipe's reader first, and a live recording cannot be repeated.
            if not video.is_live:
                raise
            exit_status = 141
        except GlyphspotError as error:
            if not tracked_count:
                raise
            # The outputs keep the frames before the error.
            log_message(str(error))
            exit_status = 1
        if video.dropped:
            log_message(f"{video.dropped} stale frames were dropped and {tracked_count} tracked")
    return exit_status

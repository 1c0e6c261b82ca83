"""`glyphspot redact`."""

import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from PIL import Image
from typer import Argument, Option

from glyphspot import InputError
from glyphspot.images import list_pages, read_image
from glyphspot.options import DetectOptions
from glyphspot.parallel import count_usable_cores, map_in_order
from glyphspot.predictor import Predictor
from glyphspot.redaction import REDACTION_MIN_SCORE, redact_image, select_scripts
from glyphspot_client.cli.console import require_extra, show_progress
from glyphspot_client.cli.options import MinScoreOption, PredictorFlags, SizeOption, check_options, path_option
from glyphspot_client.cli.records import create_record
from glyphspot_client.exports.pages import list_output_suffixes, write_pages
from glyphspot_client.exports.paths import VIDEO_SUFFIXES, prepare_output_files
from glyphspot_client.jsonl import Record, write_record
from glyphspot_client.sources import Source, expand_path

EXAMPLES = ["photo.jpg --out redacted.jpg", "scans/ --out redacted --only-scripts Zyyy", "clip.mp4 --out redacted.mp4"]

# Takes an input and its output's path.
FileRedactor = Callable[[Source, Path], Record]


def _redact_file(
    predictor: Predictor, options: DetectOptions, only_scripts: list[str] | None, source: Source, output_path: Path
) -> Record:
    pages, word_counts = list_pages(source.load_image()), []

    def redact_pages() -> Iterator[Image.Image]:
        for page in pages:
            # Decoded once, so that the words belong to these very pixels.
            pixels = read_image(page)
            words = select_scripts(predictor.predict_image(pixels, options), only_scripts)
            word_counts.append(len(words))
            yield redact_image(pixels, words)

    write_pages(redact_pages(), len(pages), output_path)
    return {"output": str(output_path), "words": sum(word_counts)}


def _redact_directory(redact_file: FileRedactor, directory: str, output_directory: Path) -> Iterator[Record]:
    resolved_output, resolved_input = output_directory.resolve(), Path(directory).resolve()
    if resolved_output == resolved_input:
        raise InputError(f"{directory} is the input; choose another directory for the output")

    def is_output(path: str, _: str | None) -> bool:
        is_inside = Path(path).parent.resolve().is_relative_to(resolved_output)
        return is_inside and resolved_output.is_relative_to(resolved_input)

    sources, claimed_paths = list(expand_path(directory, is_output)), dict[str, Source]()

    def redact_source(source: Source) -> Record:
        path = output_directory / source.subdirectory / os.path.basename(source.path)
        if path.suffix.lower() not in list_output_suffixes(len(list_pages(source.load_image()))):
            path = path.with_name(f"{path.name}.tiff")
        # It may be an original, or the copy of another directory's image.
        if claimed_paths.setdefault(str(path), source) != source or os.path.lexists(path):
            raise InputError(f"{path} exists, and is not replaced; delete it or choose another --out")
        return redact_file(source, path)

    records = map(create_record, sources, map_in_order(redact_source, sources, count_usable_cores()))
    yield from show_progress(records, len(sources), "image", sys.stdout)


def _redact_video(
    predictor: Predictor, options: DetectOptions, only_scripts: list[str] | None, source: str, output_path: Path
) -> Record:
    with require_extra("video"):
        from glyphspot_client.video.encoding import open_video_writer
        from glyphspot_client.video.frames import Frame
        from glyphspot_client.video.redaction import redact_frames
        from glyphspot_client.video.source import Video

    if not os.path.isfile(source):
        raise InputError("a video to redact must be an existing regular file")
    frame_count, decoding_errors = 0, list[InputError]()

    def decode_frames() -> Iterator[Frame]:
        """The output keeps the frames before the damage in a truncated file."""
        try:
            yield from video
        except InputError as error:
            decoding_errors.append(error)

    with Video(source) as video, open_video_writer(output_path, audio_source=source) as write_frame:
        frames = redact_frames(decode_frames(), predictor, options, only_scripts)
        for frame, pixels in show_progress(frames, video.frame_count, "frame", None):
            write_frame(frame, pixels)
            frame_count += 1
    if decoding_errors:
        raise decoding_errors[0]
    return {"output": str(output_path), "frames": frame_count}


def run(
    source: Annotated[str, Argument(metavar="INPUT", help="An image, a PDF, a directory of those, or a video file.")],
    *,
    out: Annotated[Path, path_option("PATH", "A directory, or a file whose suffix selects the format.")],
    only_scripts: Annotated[
        Any, Option(parser=lambda text: text.split(","), metavar="CODE,…", help="Hide only words in these scripts.")
    ] = None,
    size: SizeOption = None,
    min_score: MinScoreOption = REDACTION_MIN_SCORE,
    predictor_flags: PredictorFlags,
) -> int:
    """Write a copy with every word filled in black, and without metadata."""
    options, has_errors = DetectOptions(size=size, min_score=min_score), False
    with predictor_flags.open_predictor() as predictor:
        # A mistyped script would hide nothing.
        check_options(predictor, only_scripts)
        redact_file = partial(_redact_file, predictor, options, only_scripts)
        if os.path.isdir(source):
            records = _redact_directory(redact_file, source, out)
        else:
            [resolved_path], [file] = prepare_output_files([out], [source]), expand_path(source)
            assert resolved_path
            is_video = resolved_path.suffix.lower() in VIDEO_SUFFIXES
            fields: Record | InputError
            try:
                if is_video:
                    fields = _redact_video(predictor, options, only_scripts, source, resolved_path)
                else:
                    fields = redact_file(file, resolved_path)
            except InputError as error:
                fields = error
            records = iter([create_record(file, fields)])
        for record in records:
            write_record(sys.stdout, record)
            has_errors |= "error" in record
    return int(has_errors)

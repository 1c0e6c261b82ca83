"""Encoding H.264 video with the timing of its source."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange, Colorspace, VideoReformatter

from glyphspot import GlyphspotError, InputError
from glyphspot.files import write_atomically
from glyphspot.images import Pixels
from glyphspot_client.exports.paths import VIDEO_SUFFIXES
from glyphspot_client.video.frames import Frame

_TIME_BASE = Fraction(1, 90_000)  # divides the frame duration of every common rate
# Without B-frames, packets are in frame order, and a variable frame rate survives in every container.
_ENCODER_OPTIONS = {"preset": "veryfast", "crf": "20", "bf": "0", "colorspace": "bt709", "color_range": "tv"}


class _Encoder:
    def __init__(self, container: av.container.OutputContainer, first_frame: Frame) -> None:
        self._container, self._converter = container, VideoReformatter()
        height, width = first_frame.pixels.shape[:2]
        rate = Fraction(1 / max(first_frame.end - first_frame.time, 0.001)).limit_denominator(1001)
        self._stream = container.add_stream("libx264", rate, options=_ENCODER_OPTIONS)
        self._codec = self._stream.codec_context
        self._codec.width, self._codec.height = width + width % 2, height + height % 2
        self._stream.time_base = self._codec.time_base = _TIME_BASE
        self._durations: dict[int | None, int] = {}

    def add_frame(self, frame: Frame, pixels: Pixels) -> None:
        # 4:2:0 chroma subsampling needs an even width and height.
        padded = cv2.copyMakeBorder(pixels, 0, pixels.shape[0] % 2, 0, pixels.shape[1] % 2, cv2.BORDER_REPLICATE)
        video_frame = self._converter.reformat(
            av.VideoFrame.from_ndarray(np.asarray(padded, np.uint8)),
            self._codec.width,
            self._codec.height,
            "yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
        )
        video_frame.pts, video_frame.time_base = round(frame.time / _TIME_BASE), _TIME_BASE
        self._durations[video_frame.pts] = round(frame.end / _TIME_BASE) - video_frame.pts
        self.encode_frame(video_frame)

    def encode_frame(self, video_frame: av.VideoFrame | None) -> None:
        for packet in self._stream.encode(video_frame):
            packet.duration = self._durations.pop(packet.pts)
            self._container.mux(packet)


class _AudioCopier:
    """Copies the packets of every audio stream, with their timestamps and without their metadata."""

    def __init__(self, source: av.container.InputContainer, output: av.container.OutputContainer) -> None:
        self._output, self._time = output, -math.inf
        try:
            self._streams = {stream.index: output.add_stream_from_template(stream) for stream in source.streams.audio}
        except ValueError as error:
            raise InputError(f"cannot copy the audio ({error}); use an output that ends in .mkv") from error
        packets = source.demux(*source.streams.audio) if self._streams else ()
        self._packets = (packet for packet in packets if packet.size)

    def copy_until(self, time: float) -> None:
        while self._time < time and (packet := next(self._packets, None)) is not None:
            if packet.dts is not None:
                self._time = float(packet.dts * packet.time_base)
            packet.stream = self._streams[packet.stream_index]
            self._output.mux(packet)


@contextmanager
def open_video_writer(path: Path, audio_source: str | None = None) -> Iterator[Callable[[Frame, Pixels], None]]:
    """Yield a function that encodes pixels at a frame's timestamp. The file appears when the block exits."""
    if path.suffix.lower() not in VIDEO_SUFFIXES:
        raise InputError(f"the output video's name must end in one of {', '.join(VIDEO_SUFFIXES)}; got {path.name}")
    encoder: _Encoder | None = None
    audio: _AudioCopier | None = None

    def add_frame(frame: Frame, pixels: Pixels) -> None:
        nonlocal encoder, audio
        if encoder is None:
            encoder, audio = _Encoder(container, frame), _AudioCopier(source, container) if source else None
        encoder.add_frame(frame, pixels)
        if audio:
            audio.copy_until(frame.time)

    try:
        with (
            write_atomically(path) as temporary_path,
            temporary_path.open("wb") as file,
            av.open(file, "w") as container,
            av.open(f"file:{audio_source}") if audio_source else nullcontext() as source,
        ):
            yield add_frame
            if encoder is None:
                raise InputError(f"there were no frames to write to {path}")
            encoder.encode_frame(None)
            if audio:
                audio.copy_until(math.inf)
    except av.FFmpegError as error:
        raise GlyphspotError(f"cannot write {path}: {error.strerror}") from error

"""Decoding one container's frames and timestamps, as a player would show them."""

from collections.abc import Iterator
from typing import NamedTuple

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from glyphspot import InputError
from glyphspot.images import MAX_PIXELS, Pixels

_COVER_ART = av.stream.Disposition.attached_pic
_DEFAULT_FRAME_RATE = 25
_ASPECT_RATIO_TOLERANCE = 0.02  # encoders leave ratios such as 1001:1000 on square pixels
_CLOCK_RESET_SECONDS = 1.0  # a larger backward jump means that two recordings were concatenated


class DecodedFrame(NamedTuple):
    """A frame before RGB conversion, which dropped frames skip."""

    time: float
    end: float
    frame: av.VideoFrame


class Decoder:
    """Skips corrupt data, and records the first error in `error_message`."""

    def __init__(self, container: av.container.InputContainer) -> None:
        self.container = container
        streams = [stream for stream in container.streams.video if not stream.disposition & _COVER_ART]
        if not streams or streams[0].codec_context is None:
            raise InputError("no decodable video stream")
        self.stream = streams[0]
        self.stream.codec_context.options = {"max_pixels": str(MAX_PIXELS)}
        self.error_message: str | None = None
        self._frame_duration = float(1 / (self.stream.average_rate or self.stream.guessed_rate or _DEFAULT_FRAME_RATE))
        self._pixel_aspect = float(self.stream.sample_aspect_ratio or 1)
        self._display_matrix: np.ndarray | None = None
        self._converter = VideoReformatter()
        self._demuxed_seconds = 0.0

    def _decode_frames(self) -> Iterator[av.VideoFrame]:
        # If only the container's duration is known, any of its streams may be the max_interval.
        streams = (self.stream,) if self.stream.duration else tuple(self.container.streams)
        # Only the last packet's flag means truncation: it is also set where recordings were concatenated.
        is_truncated = False
        try:
            for packet in self.container.demux(streams):
                if packet.pts is not None:
                    self._demuxed_seconds = max(
                        self._demuxed_seconds, float((packet.pts + (packet.duration or 0)) * packet.time_base)
                    )
                if packet.stream and packet.stream.index == self.stream.index:
                    is_truncated = packet.is_corrupt if packet.size else is_truncated
                    yield from self._decode_packet(packet)
        except av.FFmpegError as error:
            self.error_message = self.error_message or error.strerror
            yield from self._decode_packet(None)
        if is_truncated:
            self.error_message = "its last frame is incomplete"

    def _decode_packet(self, packet: "av.Packet | None") -> list[av.VideoFrame]:
        try:
            frames = self.stream.codec_context.decode(packet)
        except av.FFmpegError as error:
            self.error_message = self.error_message or error.strerror
            return []
        if any(frame.is_corrupt for frame in frames):
            self.error_message = self.error_message or "a frame is incomplete"
        return frames

    def __iter__(self) -> Iterator[DecodedFrame]:
        """Timestamps are the container's, except where they are missing or not increasing."""
        time, offset, max_interval, time_base = None, 0.0, self._frame_duration, self.stream.time_base or 0
        for frame in self._decode_frames():
            if self._display_matrix is None:
                matrix = frame.side_data.get("DISPLAYMATRIX")
                self._display_matrix = (
                    np.frombuffer(bytes(matrix), np.int32).reshape(3, 3)[:2, :2] if matrix else np.eye(2)
                )
            # AVI stores only DTS, and FFmpeg's estimate of PTS from it is wrong.
            ticks = frame.dts if self.container.format.name == "avi" else frame.pts
            declared = None if ticks is None else float(ticks * time_base) + offset
            if time is None:
                time = declared or 0.0
            elif declared is None:
                time += self._frame_duration
            elif declared > time:
                time, max_interval = declared, max(max_interval, declared - time)
            elif declared < time - _CLOCK_RESET_SECONDS:
                time, offset = time + self._frame_duration, offset + time + self._frame_duration - declared
            else:
                time += min(self._frame_duration, 0.001)
            yield DecodedFrame(time, time + (float((frame.duration or 0) * time_base) or self._frame_duration), frame)
        self._check_duration(tolerance=2 * max_interval)

    def _check_duration(self, tolerance: float) -> None:
        """Some formats raise no error when they are truncated, but declare their duration in the header."""
        if self.stream.duration and self.stream.time_base:
            declared = float(self.stream.duration * self.stream.time_base)
        else:
            declared = (self.container.duration or 0) / av.time_base
        if self._demuxed_seconds + tolerance < declared + min(self.container.start_time or 0, 0) / av.time_base:
            self.error_message = f"it ends at {self._demuxed_seconds:.2f} of {declared:.2f} seconds"

    def to_pixels(self, frame: av.VideoFrame) -> Pixels:
        width = (
            round(frame.width * self._pixel_aspect)
            if abs(self._pixel_aspect - 1) > _ASPECT_RATIO_TOLERANCE
            else frame.width
        )
        pixels: np.ndarray = self._converter.reformat(frame, width, frame.height, "rgb24", threads=1).to_ndarray()
        assert self._display_matrix is not None
        (x_to_x, x_to_y), (y_to_x, y_to_y) = self._display_matrix.tolist()
        if abs(x_to_y) > abs(x_to_x):
            pixels, x_to_x, y_to_y = cv2.transpose(pixels), y_to_x, x_to_y
        if x_to_x < 0:
            pixels = cv2.flip(pixels, 1)
        if y_to_y < 0:
            pixels = cv2.flip(pixels, 0)
        return np.ascontiguousarray(pixels, np.uint8)

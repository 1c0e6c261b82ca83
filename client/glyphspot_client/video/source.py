"""A video file, a camera or a stream, as frames."""

import os
from collections.abc import Iterator
from itertools import chain, pairwise
from pathlib import Path

import av

from glyphspot import InputError
from glyphspot_client.sanitizing import is_url, strip_url_secrets
from glyphspot_client.video.decoding import Decoder
from glyphspot_client.video.frames import Frame
from glyphspot_client.video.live import LiveReader

_OPEN_TIMEOUT_SECONDS, _READ_TIMEOUT_SECONDS = 20.0, 10.0
# Over UDP, a loaded machine drops packets and corrupts frames. Probing is shortened from its default of 5 s.
_RTSP_OPTIONS, _STREAM_OPTIONS = {"rtsp_flags": "prefer_tcp"}, {"analyzeduration": "2000000"}


class Video:
    """A file yields every frame. A live source yields its latest frame each time, until `stop`.

    `device_format` is an FFmpeg input device format; V4L2 cameras need none.
    Raises `InputError` if it cannot be opened and, after the last frame, if a file is truncated or corrupt.
    """

    def __init__(self, source: str | os.PathLike[str], device_format: str | None = None) -> None:
        self._source = os.fspath(source)
        self.is_url = is_url(self._source)
        self.name = strip_url_secrets(self._source) if self.is_url else self._source
        self._format = device_format or ("v4l2" if self._source.startswith(("/dev/video", "/dev/v4l/")) else None)
        self._decoder = self._open_decoder()
        container = self._decoder.container
        # A URL with a known length is a file.
        is_unbounded = container.size in (None, 0) or container.format.name in ("hls", "dash")
        self.is_live = bool(self._format) or (self.is_url and not container.duration and is_unbounded)
        self.frame_count = self._decoder.stream.frames or None
        self.start = (container.start_time or 0) / av.time_base  # the time that players show as 0:00
        self.dropped = 0
        self._live_reader = LiveReader(self.name, self._decoder, self._open_decoder) if self.is_live else None

    def __enter__(self) -> "Video":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        (self._live_reader or self._decoder.container).close()

    def stop(self) -> None:
        """End a live source's frames. Any thread or signal handler may call it."""
        if self._live_reader:
            self._live_reader.is_stopped = True

    def _open_decoder(self) -> Decoder:
        is_file = not (self.is_url or self._format)
        options = _STREAM_OPTIONS if self.is_url else {}
        options = options | _RTSP_OPTIONS if self._source.lower().startswith(("rtsp://", "rtsps://")) else options
        try:
            container = av.open(
                # Without the prefix, FFmpeg would parse the text before a colon as a protocol.
                f"file:{Path(self._source)}" if is_file else self._source,
                format=self._format,
                container_options=options,
                timeout=None if is_file else (_OPEN_TIMEOUT_SECONDS, _READ_TIMEOUT_SECONDS),
            )
            return Decoder(container)
        except (av.FFmpegError, ValueError) as error:
            cause = error.strerror if isinstance(error, av.FFmpegError) else str(error)
            if isinstance(error, av.InvalidDataError | EOFError):
                cause = "not a video, or one that was truncated before its index was written"
            elif isinstance(error, av.ExitError):
                cause = f"timed out after {_OPEN_TIMEOUT_SECONDS:g} seconds"
        # Raised outside the handler, so that its context is not FFmpeg's error, which contains the whole URL.
        raise InputError(f"{self.name}: {cause}")

    def _read_file_frames(self) -> Iterator[Frame]:
        decoder, last = self._decoder, None
        for index, (current, following) in enumerate(pairwise(chain(decoder, [None]))):
            assert current
            last = current
            yield Frame(
                index, current.time, following.time if following else current.end, decoder.to_pixels(current.frame)
            )
        if decoder.error_message or not last:
            kept = f"the frames up to {last.end:.2f} seconds that could be decoded were kept" if last else "no frames"
            cause = decoder.error_message or "it is empty"
            raise InputError(f"{self.name}: the video is truncated or corrupt ({cause}); {kept}")

    def __iter__(self) -> Iterator[Frame]:
        for frame in self._live_reader or self._read_file_frames():
            self.dropped += frame.dropped
            yield frame

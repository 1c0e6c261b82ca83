"""Reading a live source in real time, independently of the pipeline's speed."""

import logging
import threading
import time
from collections.abc import Callable, Iterator

from tenacity import Retrying, retry_if_exception_type, wait_exponential

from glyphspot import InputError
from glyphspot_client.video.decoding import DecodedFrame, Decoder
from glyphspot_client.video.frames import Frame

_INITIAL_BACKOFF_SECONDS, _MAX_BACKOFF_SECONDS = 0.25, 4.0
_POLL_INTERVAL_SECONDS = 0.1

_logger = logging.getLogger(__name__)


class LiveReader:
    """A thread decodes every frame and keeps the latest, and reconnects whenever the connection is lost."""

    def __init__(self, name: str, decoder: Decoder, open_decoder: Callable[[], Decoder]) -> None:
        self._name, self._open_decoder = name, open_decoder
        self._latest: tuple[int, DecodedFrame, Decoder] | None = None
        self._error: Exception | None = None
        self._frame_ready = threading.Event()
        # A plain flag, because a signal handler sets it and must take no lock.
        self.is_stopped = False
        self._thread = threading.Thread(target=self._decode_frames, args=[decoder], daemon=True)
        self._thread.start()

    def close(self) -> None:
        self.is_stopped = True
        # A read from a stalled source ends only with its timeout; the thread then closes the container itself.
        self._thread.join(1)

    def _decode_frames(self, decoder: Decoder | None) -> None:
        try:
            index, last_end, last_arrival = 0, 0.0, None
            while decoder:
                with decoder.container:
                    offset: float | None = None
                    for start, end, frame in decoder:
                        if self.is_stopped:
                            return
                        if offset is None:
                            # A new connection's timestamps restart; ours advance by the duration of the outage.
                            offset = 0 if last_arrival is None else last_end + time.monotonic() - last_arrival - start
                        self._latest = index, DecodedFrame(start + offset, end + offset, frame), decoder
                        self._frame_ready.set()
                        index, last_end, last_arrival = index + 1, end + offset, time.monotonic()
                decoder = self._reconnect()
        except Exception as error:
            self._error = error

    def _reconnect(self) -> Decoder | None:
        if self.is_stopped:
            return None
        _logger.warning("the connection to %s was lost; reconnecting", self._name)
        time.sleep(_INITIAL_BACKOFF_SECONDS)
        retrying = Retrying(
            retry=retry_if_exception_type(InputError),
            wait=wait_exponential(multiplier=2 * _INITIAL_BACKOFF_SECONDS, max=_MAX_BACKOFF_SECONDS),
        )
        if decoder := retrying(lambda: None if self.is_stopped else self._open_decoder()):
            _logger.warning("reconnected to %s", self._name)
        return decoder

    def __iter__(self) -> Iterator[Frame]:
        next_index = 0
        while not self.is_stopped:
            if self._error:
                raise self._error
            self._frame_ready.wait(_POLL_INTERVAL_SECONDS)
            self._frame_ready.clear()
            if (latest := self._latest) and latest[0] >= next_index:
                index, (start, end, frame), decoder = latest
                yield Frame(index, start, end, decoder.to_pixels(frame), dropped=index - next_index)
                next_index = index + 1

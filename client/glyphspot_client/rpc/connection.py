"""The connection state that the blocking and asyncio clients share."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from types import ModuleType
from typing import Any

from tritonclient.grpc.service_pb2_grpc import GRPCInferenceServiceStub

from glyphspot import ServerError
from glyphspot_client.rpc.channel import open_channel
from glyphspot_client.rpc.tls import ClientTls

# gRPC resolves a name again only after a failure, and a TCP load balancer only places new connections.
MAX_CHANNEL_AGE_SECONDS = 60.0


class Connection:
    """Replaces its channel periodically, to reach replicas that were added later. Calls finish on the old channel."""

    def __init__(
        self, api: ModuleType, address: str, timeout: float, tls: ClientTls | None, close_channel: Callable[[Any], None]
    ) -> None:
        self.address, self.timeout = address, timeout
        self.has_responded = False
        self._open_channel, self._close_channel = partial(open_channel, api, address, timeout, tls), close_channel
        # Reentrant, because garbage collection of an abandoned video stream releases its channel at any point.
        self._lock, self._is_closed = threading.RLock(), False
        # The number of users of each open channel. Being the current channel counts as one.
        self._reference_counts = Counter[Any]()
        self._open_current_channel()

    def _open_current_channel(self) -> None:
        self._expiry_time = time.monotonic() + MAX_CHANNEL_AGE_SECONDS
        self._channel = self._open_channel()
        self._stub = GRPCInferenceServiceStub(self._channel)
        self._reference_counts[self._channel] = 1

    def _release_channel(self, channel: Any) -> None:
        self._reference_counts[channel] -= 1
        if self._reference_counts[channel] == 0:
            del self._reference_counts[channel]
            self._close_channel(channel)

    @contextmanager
    def acquire_stub(self) -> Iterator[Any]:
        """Yield a stub whose channel stays open until the block exits."""
        with self._lock:
            if self._is_closed:
                raise ServerError("the client is closed")
            if time.monotonic() > self._expiry_time:
                expired_channel = self._channel
                # If a host does not resolve or a TLS file is unreadable now, the old channel serves another period.
                with suppress(ServerError, OSError):
                    self._open_current_channel()
                    self._release_channel(expired_channel)
            channel, stub = self._channel, self._stub
            self._reference_counts[channel] += 1
        try:
            yield stub
        except ValueError:  # gRPC's error for a call on a closed channel
            if self._is_closed:
                raise ServerError("the client is closed") from None
            raise
        finally:
            with self._lock:
                if not self._is_closed:
                    self._release_channel(channel)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            while self._reference_counts:
                self._close_channel(self._reference_counts.popitem()[0])

"""A gRPC channel to one server or to several replicas."""

import json
import re
import socket
from pathlib import Path
from types import ModuleType
from typing import Any

import grpc

from glyphspot import InputError, ServerError
from glyphspot_client.rpc.tls import ClientTls

_CHANNEL_OPTIONS = {
    "grpc.max_receive_message_length": -1,
    "grpc.service_config": json.dumps({"loadBalancingConfig": [{"round_robin": {}}]}),
    "grpc.service_config_disable_resolution": 1,
    # gRPC's default backoff grows to two minutes, during which a restarted replica would be idle.
    "grpc.initial_reconnect_backoff_ms": 200,
    "grpc.max_reconnect_backoff_ms": 2000,
    # By default a new channel would reuse another channel's TCP connections.
    "grpc.use_local_subchannel_pool": 1,
}
_MIN_KEEPALIVE_SECONDS, _MAX_KEEPALIVE_SECONDS = 1, 10


def _get_keepalive_options(timeout_seconds: float) -> dict[str, int]:
    """Detect an unresponsive replica within half of `timeout_seconds`, which leaves time to retry on another."""
    interval_ms = round(1000 * min(max(timeout_seconds / 4, _MIN_KEEPALIVE_SECONDS), _MAX_KEEPALIVE_SECONDS))
    return {
        "grpc.keepalive_time_ms": interval_ms,
        "grpc.keepalive_timeout_ms": interval_ms,
        "grpc.http2.ping_timeout_ms": interval_ms,
        "grpc.http2.max_pings_without_data": 0,  # unlimited: a call that waits in a queue sends no data
    }


def _resolve_replica(replica: str) -> str:
    match = re.fullmatch(r"([^:]+):(\d+)", replica)
    if not match:
        raise InputError(f"each replica must be HOST:PORT, got {replica!r}")
    try:
        return f"{socket.gethostbyname(match[1])}:{match[2]}"
    except OSError as error:
        raise ServerError(f"cannot resolve the host {match[1]}: {error.strerror}") from error


def _load_credentials(tls: ClientTls) -> Any:
    if (tls.certificate is None) != (tls.key is None):
        raise InputError("a client certificate and its key must be given together")
    authority, certificate, key = (Path(path).read_bytes() if path else None for path in tls)
    return grpc.ssl_channel_credentials(authority, key, certificate)


def open_channel(api: ModuleType, address: str, timeout_seconds: float, tls: ClientTls | None) -> Any:
    """`api` is `grpc` or `grpc.aio`. Calls go round-robin to the listed replicas, or to one name's addresses."""
    options = _CHANNEL_OPTIONS | _get_keepalive_options(timeout_seconds)
    if "," in address:
        replicas = [replica.strip() for replica in address.split(",")]
        # gRPC accepts a list only as IP addresses, and verifies every certificate against one name.
        address, options["grpc.default_authority"] = "ipv4:" + ",".join(map(_resolve_replica, replicas)), replicas[0]
    if tls is None:
        return api.insecure_channel(address, list(options.items()))
    return api.secure_channel(address, _load_credentials(tls), list(options.items()))

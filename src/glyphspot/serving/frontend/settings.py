"""What the launcher passes to the front end, as a JSON object."""

from typing import NamedTuple

# Relative to the runtime directory, because a socket's path is limited to 107 bytes. Triton's gRPC endpoint appends
# its port to the address.
TRITON_SOCKETS = {"grpc": "grpc:8001", "http": "http", "metrics": "metrics"}
MAX_REQUEST_BYTES = 2**30


class Settings(NamedTuple):
    runtime_directory: str
    hosts: dict[str, str]  # by endpoint: grpc, http and metrics
    ports: dict[str, int]
    tls_paths: list[str]  # empty, or the certificate, the key and optionally the clients' authority
    queue_size: int
    instance_count: int  # of the step that has the most
    max_stream_count: int

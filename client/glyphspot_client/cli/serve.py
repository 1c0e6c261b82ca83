"""`glyphspot serve`."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from glyphspot import InputError, ServerError
from glyphspot.models import SHIPPED_MODELS
from glyphspot.serving.installation import prepare_installation
from glyphspot.serving.repository import DEFAULT_QUEUE_SIZE
from glyphspot.serving.server import DEFAULT_HOST, Ports, Server, Tls
from glyphspot_client.cli.options import DeviceOption, ModelsOption, count_option, path_option

EXAMPLES = ["--grpc-port 9001", "--host 0.0.0.0 --tls-certificate server.pem --tls-key server.key"]

_PortOption = Annotated[int, Option(metavar="N", help="0 selects a free port.")]
_DEFAULT_PORTS = Ports()


def run(
    grpc_port: _PortOption = _DEFAULT_PORTS.grpc,
    http_port: _PortOption = _DEFAULT_PORTS.http,
    metrics_port: _PortOption = _DEFAULT_PORTS.metrics,
    host: Annotated[str, Option(metavar="ADDRESS", help="0.0.0.0 listens on every interface.")] = DEFAULT_HOST,
    queue: Annotated[int, count_option("The maximum number of waiting requests.")] = DEFAULT_QUEUE_SIZE,
    models: ModelsOption = SHIPPED_MODELS,
    device: DeviceOption = "cpu",
    read: Annotated[bool, Option("--read", help="Accept requests to read text. Needs the extra 'read'.")] = False,
    repository: Annotated[Path | None, path_option("DIR", "Serve this Triton model repository.")] = None,
    triton: Annotated[Path | None, path_option("DIR", "Use this Triton, such as /opt/tritonserver.")] = None,
    tls_certificate: Annotated[Path | None, path_option("PEM", "The server's certificate, for gRPC.")] = None,
    tls_key: Annotated[Path | None, path_option("PEM", "The server's private key.")] = None,
    tls_authority: Annotated[Path | None, path_option("PEM", "Require client certificates that it signed.")] = None,
    prepare: Annotated[
        bool, Option("--prepare", help="Install Triton's Python environment in the cache, print its path, and exit.")
    ] = False,
) -> int:
    """Run the Triton ensembles until SIGTERM or Ctrl-C."""
    if prepare:
        if environment := prepare_installation(device, triton).environment:
            print(environment.prefix)
        return 0
    tls = Tls(tls_certificate, tls_key, tls_authority) if tls_certificate and tls_key else None
    if not tls and (tls_certificate or tls_key or tls_authority):
        raise InputError("TLS needs both --tls-certificate and --tls-key")
    ports = Ports(grpc_port, http_port, metrics_port)
    try:
        with Server(
            ports, repository, models, host=host, tls=tls, queue=queue, device=device, triton=triton, read=read
        ) as server:
            endpoints = [f"{name} on {server.hosts[name]}:{port}" for name, port in server.ports._asdict().items()]
            print(f"Glyphspot is ready: {', '.join(endpoints)}", file=sys.stderr, flush=True)
            exit_status = server.process.wait()
    except KeyboardInterrupt:
        return 0
    if exit_status:
        raise ServerError(f"Triton exited with status {exit_status}")
    return 0

"""Starting and stopping a real Triton server, with no Docker and no root."""

import http.client
import importlib.util
import json
import os
import secrets
import signal
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple, Self

from glyphspot.errors import ServerError
from glyphspot.models import SHIPPED_MODELS, read_metadata
from glyphspot.recognition.rapidocr import find_model_directory
from glyphspot.recognition.serving import MODELS_VARIABLE
from glyphspot.serving.frontend.settings import TRITON_SOCKETS, Settings
from glyphspot.serving.installation import prepare_installation
from glyphspot.serving.repository import (
    DEFAULT_QUEUE_SIZE,
    REBUILD_HINT,
    check_plans,
    has_plans,
    read_configs,
    write_repository,
)
from glyphspot.serving.tensors import ENSEMBLE

DEFAULT_HOST = "127.0.0.1"
_START_TIMEOUT_SECONDS = 300
_DEFAULT_MAX_STREAM_COUNT = 256
# Through these APIs a client could make the server write files or map memory.
_RESTRICTED_APIS = "model-repository,shared-memory,trace,logging"
# Feature maps pass between the plans through this pool, whose default is 64 MB.
_TENSORRT_ARGUMENTS = (f"--cuda-memory-pool-byte-size=0:{2**30}",)
_PYTHON_ONLY_ARGUMENTS = ("--allow-gpu-metrics=false", "--pinned-memory-pool-byte-size=0")


class Ports(NamedTuple):
    """0 selects any free port."""

    grpc: int = 8001
    http: int = 8000
    metrics: int = 8002


FREE_PORTS = Ports(0, 0, 0)


class Tls(NamedTuple):
    """PEM files for gRPC. With a `client_authority`, only clients whose certificates it signed are accepted."""

    certificate: Path
    key: Path
    client_authority: Path | None = None

    def resolve_paths(self) -> list[str]:
        """Check the files, and return their absolute paths."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        try:
            context.load_cert_chain(self.certificate, self.key, password="")
            if self.client_authority:
                context.load_verify_locations(self.client_authority)
        except OSError as error:
            paths = ", ".join(str(path) for path in self if path)
            raise ServerError(
                f"TLS needs a PEM certificate and its key without a password ({paths}): {error}"
            ) from error
        return [os.path.abspath(path) for path in self if path]


def _resolve_ports(hosts: dict[str, str], ports: Ports) -> Ports:
    """Check that the ports are free, and replace each 0 with a free port."""
    with ExitStack() as sockets:
        resolved_ports = []
        for name, port in ports._asdict().items():
            try:
                resolved_ports.append(sockets.enter_context(socket.create_server((hosts[name], port))).getsockname()[1])
            except (OSError, OverflowError) as error:
                raise ServerError(
                    f"cannot listen on {hosts[name]}, port {port} ({error}); choose another with --{name}-port"
                ) from error
        return Ports(*resolved_ports)


class Server:
    """Triton as a context manager: ready on entry, stopped on exit. `process` exits if the server does."""

    def __init__(
        self,
        ports: Ports = FREE_PORTS,
        repository: Path | None = None,
        models: Path = SHIPPED_MODELS,
        *,
        host: str = DEFAULT_HOST,
        tls: Tls | None = None,
        queue: int = DEFAULT_QUEUE_SIZE,
        device: str = "cpu",
        triton: Path | None = None,
        read: bool = False,
    ) -> None:
        if queue < 1:
            raise ServerError(f"queue must be at least 1, got {queue}")
        if repository and device != "cpu":
            raise ServerError(f"repository={repository} cannot be combined with device={device!r}")
        self.ports, self._device, self._triton = ports, device, triton
        # The HTTP endpoint has no TLS, and would bypass it.
        self.hosts = {"grpc": host, "http": DEFAULT_HOST if tls else host, "metrics": host}
        self._repository, self._models, self._tls, self._queue_size = repository, models, tls, queue
        self._recognizer_models = str(find_model_directory()) if read else ""
        self._has_plans = repository is not None and has_plans(repository)

    @property
    def address(self) -> str:
        """The address for gRPC clients on this machine."""
        return self._get_local_address("grpc")

    def __enter__(self) -> Self:
        if self._repository and self._has_plans:
            check_plans(self._repository)
            if not self._triton:
                raise ServerError(
                    "Triton's wheel has no TensorRT backend; in NVIDIA's image add --triton /opt/tritonserver"
                )
        read_metadata(self._models)
        installation = prepare_installation(self._device, self._triton)
        if importlib.util.find_spec("aiohttp") is None:
            raise ServerError("serving needs aiohttp: pip install 'glyphspot[serve]'")
        from glyphspot.serving import guard  # it imports only on Unix

        self.ports = _resolve_ports(self.hosts, self.ports)
        with ExitStack() as cleanup:
            runtime_directory = Path(tempfile.mkdtemp(prefix="glyphspot-"))
            shared_memory_prefix = f"glyphspot_{secrets.token_hex(8)}_"
            cleanup.callback(guard.remove_server_resources, runtime_directory, shared_memory_prefix)
            installation.link_backends(runtime_directory / "backends")
            read = bool(self._recognizer_models)
            write_repository(runtime_directory / "models", self._repository, self._models, self._device, read)
            variables = installation.activate_environment(runtime_directory)
            variables |= {"GLYPHSPOT_MODELS": str(self._models.resolve()), "OPENBLAS_NUM_THREADS": "1"}
            variables[MODELS_VARIABLE] = self._recognizer_models
            command = [str(installation.executable), *self._build_arguments(runtime_directory, shared_memory_prefix)]
            settings = self._build_frontend_settings(runtime_directory)
            guard_arguments = [str(runtime_directory), shared_memory_prefix, json.dumps(settings._asdict())]
            self.process = subprocess.Popen(
                [sys.executable, "-P", guard.__file__, *guard_arguments, json.dumps(variables), *command],
                stdin=subprocess.PIPE,
                stdout=sys.__stderr__,
                bufsize=0,
                start_new_session=True,  # Ctrl-C must reach only the launcher
            )
            assert self.process.stdin
            cleanup.callback(self.process.stdin.close)
            cleanup.callback(self._stop_guard)
            self._wait_until_ready()
            self.process.stdin.write(b"!")
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def _get_local_address(self, endpoint: str) -> str:
        host = self.hosts[endpoint]
        return f"{DEFAULT_HOST if host == '0.0.0.0' else host}:{getattr(self.ports, endpoint)}"

    def _build_frontend_settings(self, runtime_directory: Path) -> Settings:
        configs = read_configs(runtime_directory / "models")
        return Settings(
            str(runtime_directory),
            self.hosts,
            self.ports._asdict(),
            self._tls.resolve_paths() if self._tls else [],
            self._queue_size,
            instance_count=max(sum(group.count for group in config.instance_group) for config in configs),
            max_stream_count=max(config.sequence_batching.oldest.max_candidate_sequences for config in configs)
            or _DEFAULT_MAX_STREAM_COUNT,
        )

    def _build_arguments(self, runtime_directory: Path, shared_memory_prefix: str) -> list[str]:
        # The front end does not forward the header `key`.
        restriction = f"{_RESTRICTED_APIS}:key={secrets.token_hex(16)}"
        return [
            f"--model-repository={runtime_directory / 'models'}",
            f"--backend-directory={runtime_directory / 'backends'}",
            f"--backend-config=python,shm-region-prefix-name={shared_memory_prefix}",
            *(f"--{name}-address=unix:{path.partition(':')[0]}" for name, path in TRITON_SOCKETS.items()),
            f"--grpc-restricted-protocol={restriction}",
            f"--http-restricted-api={restriction}",
            "--disable-auto-complete-config",
            *(_TENSORRT_ARGUMENTS if self._has_plans else _PYTHON_ONLY_ARGUMENTS),
            "--log-info=false",
            "--log-warning=false",
        ]

    def _wait_until_ready(self) -> None:
        deadline = time.monotonic() + _START_TIMEOUT_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            connection = http.client.HTTPConnection(self._get_local_address("http"), timeout=5)
            with suppress(OSError, http.client.HTTPException), closing(connection):
                connection.request("GET", f"/v2/models/{ENSEMBLE}/ready")
                if connection.getresponse().status == 200:
                    return
            time.sleep(0.05)
        hint = f". If the plans are for another TensorRT version or GPU, {REBUILD_HINT}" if self._has_plans else ""
        raise ServerError(f"Triton did not start; its log is above{hint}")

    def _stop_guard(self) -> None:
        """Wait for the drain, which has its own timeout. A second interrupt stops the server at once."""
        self.process.terminate()
        try:
            self.process.wait()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

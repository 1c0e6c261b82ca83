"""The options that several subcommands share. A dataclass is a group of options; see `expand_option_groups`."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from typer import Argument, BadParameter, Option

from glyphspot import InputError, Pipeline
from glyphspot.geometry.tiles import Size, check_size
from glyphspot.models import SHIPPED_MODELS
from glyphspot.options import DEFAULT_MIN_SCORE, DetectOptions, check_min_score
from glyphspot.predictor import Predictor
from glyphspot_client.cli.console import handle_interrupts
from glyphspot_client.client import DEFAULT_IN_FLIGHT, DEFAULT_TIMEOUT_SECONDS, Client
from glyphspot_client.rpc.tls import ClientTls


def _parse_size(text: str) -> Size:
    return "native" if text == "native" else check_size(int(text) if text.isdecimal() else text)


def _parse_count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ValueError(f"expected a positive integer, got {text!r}")
    return int(text)


def _parse_seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not 0 < float(text) <= 1e6:
        raise ValueError(f"expected seconds above 0 and up to 1,000,000, got {text!r}")
    return float(text)


def count_option(description: str) -> Any:
    return Option(parser=_parse_count, metavar="N", help=description)


def seconds_option(description: str) -> Any:
    return Option(parser=_parse_seconds, metavar="SECONDS", help=description)


def path_option(metavar: str, description: str) -> Any:
    return Option(metavar=metavar, help=description, show_default=False)


PathsArgument = Annotated[
    list[str],
    Argument(metavar="PATH", help="An image, a directory, @FILE for a list of paths, or @- for one on stdin."),
]
SamplePathsArgument = Annotated[
    list[str] | None, Argument(metavar="PATH", help="Images or directories. Default: the sample image.")
]
SizeOption = Annotated[Any, Option(parser=_parse_size, metavar="N|native", help="The detector input's long side.")]
ScriptsOption = Annotated[
    Any, Option(parser=lambda text: text.split(","), metavar="CODE,…", help="Allow only these scripts.")
]
MinScoreOption = Annotated[
    float,
    Option(parser=lambda text: check_min_score(float(text)), metavar="S", help="The threshold. Lower finds more."),
]
ModelsOption = Annotated[Path, path_option("DIR", "A model directory from glyphspot-train export.")]
DeviceOption = Annotated[str, Option(metavar="cpu|cuda", help="cuda needs the extra 'cuda'.")]


@dataclass(frozen=True)
class DetectFlags:
    """The flags that become `DetectOptions`."""

    size: SizeOption = None
    scripts: ScriptsOption = None
    min_score: MinScoreOption = DEFAULT_MIN_SCORE
    read: Annotated[bool, Option("--read", help="Recognize each word's text. Needs the extra 'read'.")] = False

    def to_options(self, want_crops: bool = False) -> DetectOptions:
        return DetectOptions(
            size=self.size,
            allowed_scripts=self.scripts,
            want_crops=want_crops,
            min_score=self.min_score,
            read=self.read,
        )


def check_options(predictor: Predictor, allowed_scripts: list[str] | None, read: bool = False) -> None:
    """A mistyped script or a server that cannot read must stop the command, and not be an error of every image."""
    if allowed_scripts or read:
        predictor.detect(np.zeros((1, 1), np.uint8), allowed_scripts=allowed_scripts, read=read)


@dataclass(frozen=True)
class PredictorFlags:
    """The flags that choose between an embedded `Pipeline` and a `Client`."""

    models: ModelsOption = SHIPPED_MODELS
    device: DeviceOption = "cpu"
    server: Annotated[str | None, Option(metavar="HOST:PORT,…", help="Use a server, or its replicas.")] = None
    timeout: Annotated[float, seconds_option("With --server: the timeout of each image.")] = DEFAULT_TIMEOUT_SECONDS
    in_flight: Annotated[int, count_option("With --server: concurrent requests.")] = DEFAULT_IN_FLIGHT
    tls: Annotated[bool, Option("--tls", help="With --server: use TLS. Implied by the next three.")] = False
    tls_authority: Annotated[Path | None, path_option("PEM", "Trust this authority, not the public ones.")] = None
    tls_certificate: Annotated[Path | None, path_option("PEM", "The client's certificate.")] = None
    tls_key: Annotated[Path | None, path_option("PEM", "The client's private key.")] = None

    def __post_init__(self) -> None:
        if self.server and self.device != "cpu":
            raise BadParameter(f"--server cannot be combined with --device {self.device}")
        if self._client_tls and not self.server:
            raise InputError("the TLS options need --server")

    @property
    def _client_tls(self) -> ClientTls | None:
        files = ClientTls(self.tls_authority, self.tls_certificate, self.tls_key)
        return files if self.tls or any(files) else None

    @contextmanager
    def open_predictor(self, uses_local_models: bool = False) -> Iterator[Predictor]:
        if self.server:
            with self.open_client(uses_local_models) as client:
                yield client
        else:
            yield Pipeline(self.models, device=self.device)

    @contextmanager
    def open_client(self, uses_local_models: bool = False) -> Iterator[Client]:
        """`uses_local_models` says that the command also runs `--models` itself, as a reference."""
        assert self.server
        if self.models != SHIPPED_MODELS and not uses_local_models:
            raise InputError("--models cannot be combined with --server; give it to glyphspot serve")

        def cancel_requests() -> None:
            """Without this, Ctrl-C would wait for the pending requests."""
            threading.Thread(target=client.close).start()
            raise KeyboardInterrupt

        with (
            Client(self.server, self.timeout, self.in_flight, self._client_tls) as client,
            handle_interrupts(cancel_requests),
        ):
            yield client

"""`glyphspot benchmark`."""

import importlib
import sys
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from glyphspot import InputError, Pipeline
from glyphspot.images import read_file
from glyphspot.options import DetectOptions
from glyphspot.serving.server import Server
from glyphspot_client.benchmark import Sweep, plot_sweeps, read_triton_step_times, run_sweep
from glyphspot_client.cli.console import require_extra
from glyphspot_client.cli.options import (
    PredictorFlags,
    SamplePathsArgument,
    SizeOption,
    count_option,
    path_option,
    seconds_option,
)
from glyphspot_client.client import Client
from glyphspot_client.demo import SAMPLE
from glyphspot_client.exports.paths import prepare_output_files
from glyphspot_client.jsonl import write_record
from glyphspot_client.sources import list_source_paths

EXAMPLES = ["photos/ --size 640 --plot latency.png", "photos/ --server gpu1:8001 --concurrency 1 16 64"]
_DEFAULT_CONCURRENCY_LEVELS = [1, 2, 4, 8, 16, 32, 64]


def _read_source(source: str) -> bytes:
    try:
        return read_file(source)
    except InputError as error:
        raise InputError(f"{source}: {error}") from error


def run(
    paths: SamplePathsArgument = None,
    *,
    size: SizeOption = None,
    concurrency: Annotated[list[int], count_option("One or more concurrency levels.")] = _DEFAULT_CONCURRENCY_LEVELS,
    seconds: Annotated[float, seconds_option("The duration of each level.")] = 6,
    embedded: Annotated[bool, Option("--embedded", help="Measure Pipeline, and start no server.")] = False,
    baseline: Annotated[str | None, Option(metavar="DEVICE", help="Also measure eager FP32 PyTorch on it.")] = None,
    plot: Annotated[Path | None, path_option("PNG", "Plot latency against throughput. Needs matplotlib.")] = None,
    predictor_flags: PredictorFlags,
) -> int:
    """Print latency and throughput at each concurrency level."""
    sources = list_source_paths(paths or [str(SAMPLE)])
    images = list(map(_read_source, sources))
    [plot] = prepare_output_files([plot], sources)
    if plot:
        with require_extra("bench"):
            importlib.import_module("matplotlib")
    rows = []
    with ExitStack() as stack:
        if embedded and not predictor_flags.server:
            sweeps = [Sweep("embedded", stack.enter_context(predictor_flags.open_predictor()), concurrency)]
        else:
            if predictor_flags.server:
                client = stack.enter_context(predictor_flags.open_client(uses_local_models=bool(baseline)))
            else:
                server = stack.enter_context(Server(models=predictor_flags.models, device=predictor_flags.device))
                client = stack.enter_context(Client(server.address))
            sweeps = [Sweep("Triton", client, concurrency, partial(read_triton_step_times, client))]
        if baseline:
            # "cpu" without an index would select OpenVINO.
            device = "cpu:0" if baseline == "cpu" else baseline
            sweeps.append(Sweep("eager FP32", Pipeline(predictor_flags.models, "float", device=device), [1]))
        for sweep in sweeps:
            for row in run_sweep(sweep, images, DetectOptions(size=size), seconds):
                write_record(sys.stdout, row)
                rows.append(row)
    if plot:
        plot_sweeps(rows, plot)
    return 0

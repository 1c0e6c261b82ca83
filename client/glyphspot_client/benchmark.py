"""Latency and throughput of any predictor, over a sweep of concurrency levels."""

import platform
import re
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from glyphspot.files import write_atomically
from glyphspot.options import DetectOptions
from glyphspot.parallel import count_usable_cores
from glyphspot.predictor import Predictor
from glyphspot_client.client import Client

Row = dict[str, Any]
# By step name: cumulative compute and queue time, in nanoseconds.
StepTimes = dict[str, np.ndarray]
PERCENTILES = (50, 95, 99)


class Sweep(NamedTuple):
    engine: str
    predictor: Predictor
    concurrency_levels: Sequence[int]
    read_step_times: Callable[[], StepTimes] = dict


def describe_cpu() -> str:
    cpu_info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpu_info.read_text()) if cpu_info.exists() else None
    return f"{count_usable_cores()} cores of {model[1] if model else platform.machine()}"


def _list_gpus() -> list[Row]:
    """Return the local GPUs, with the memory that all processes use on each."""
    if not shutil.which("nvidia-smi"):
        return []
    query = ["nvidia-smi", "--query-gpu=name,memory.used", "--format=csv,noheader,nounits"]
    gpus = re.findall(r"(.*), (\d+)$", subprocess.run(query, capture_output=True, text=True).stdout, re.MULTILINE)
    return [{"name": name, "memory_mib": int(used_mib)} for name, used_mib in gpus]


def read_triton_step_times(client: Client) -> StepTimes:
    from tritonclient.grpc.service_pb2 import ModelStatisticsRequest

    with client.connection.acquire_stub() as stub:
        models = stub.ModelStatistics(ModelStatisticsRequest(), timeout=30).model_stats
    steps = {model.name: model.inference_stats for model in models if not model.name.startswith("glyphspot")}
    return {
        name: np.array([stats.compute_input.ns + stats.compute_infer.ns + stats.compute_output.ns, stats.queue.ns])
        for name, stats in steps.items()
    }


def _summarize_stages(before: StepTimes, after: StepTimes, image_count: int) -> Row:
    times_ms = {
        name: (after[name] - before[name]) / image_count / 1e6 for name in after if after[name][0] > before[name][0]
    }
    # A network's time is included in that of the step that calls it.
    total_ms = sum(times[0] for name, times in times_ms.items() if not name.startswith(("ca_std", "fas_res2net")))
    return {
        name: {"ms": round(compute_ms, 3), "share": round(compute_ms / total_ms, 3), "queue_ms": round(queue_ms, 3)}
        for name, (compute_ms, queue_ms) in times_ms.items()
    }


def _measure_latencies(
    predictor: Predictor, images: Sequence[bytes], options: DetectOptions, concurrency: int, seconds: float
) -> list[float]:
    """A closed loop: each worker sends its next image as soon as it has a result."""
    request_indices, deadline = count(), time.perf_counter() + seconds

    def run_worker(_: int) -> list[float]:
        latencies: list[float] = []
        while (start := time.perf_counter()) < deadline or not latencies:
            predictor.predict_image(images[next(request_indices) % len(images)], options)
            latencies.append(time.perf_counter() - start)
        return latencies

    with ThreadPoolExecutor(concurrency) as pool:
        try:
            return [latency for latencies in pool.map(run_worker, range(concurrency)) for latency in latencies]
        finally:
            deadline = 0


def run_sweep(sweep: Sweep, images: Sequence[bytes], options: DetectOptions, seconds: float) -> Iterator[Row]:
    for concurrency in sweep.concurrency_levels:
        _measure_latencies(sweep.predictor, images, options, concurrency, seconds / 3)  # warm-up
        times_before, start = sweep.read_step_times(), time.perf_counter()
        latencies = _measure_latencies(sweep.predictor, images, options, concurrency, seconds)
        throughput = len(latencies) / (time.perf_counter() - start)
        yield {
            "engine": sweep.engine,
            "concurrency": concurrency,
            "images": len(latencies),
            "images_per_second": round(throughput, 1),
            **{f"p{rank}_ms": round(1000 * float(np.percentile(latencies, rank)), 2) for rank in PERCENTILES},
            "stages": _summarize_stages(times_before, sweep.read_step_times(), len(latencies)),
            "cpu": describe_cpu(),
            "gpus": _list_gpus(),
        }


def plot_sweeps(rows: Sequence[Row], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure((6.4, 4), layout="constrained")
    axes = figure.subplots()
    for engine in dict.fromkeys(row["engine"] for row in rows):
        engine_rows = [row for row in rows if row["engine"] == engine]
        throughputs = [row["images_per_second"] for row in engine_rows]
        for rank in PERCENTILES:
            latencies = [row[f"p{rank}_ms"] for row in engine_rows]
            axes.plot(throughputs, latencies, "o-", markersize=3, label=f"{engine}, p{rank}")
        for throughput, row in zip(throughputs, engine_rows, strict=True):
            axes.annotate(row["concurrency"], (throughput, row["p50_ms"]), (5, -8), textcoords="offset points")
    axes.set(xlabel="images/s (labels are concurrency levels)", ylabel="latency, ms", yscale="log")
    axes.set_xlim(left=0)
    axes.grid(alpha=0.3, which="both")
    axes.legend()
    with write_atomically(path) as temporary_path:
        figure.savefig(temporary_path, dpi=100)

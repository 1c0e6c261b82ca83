"""Timing helpers for the benchmarks."""

import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from glyphspot import InputError
from glyphspot.predictor import Predictor

# Takes files, and returns each file's polygons.
PolygonDetector = Callable[[Sequence[Path]], list[np.ndarray]]


def create_batch_detector(predictor: Predictor, size: int | None) -> PolygonDetector:
    def detect_polygons(paths: Sequence[Path]) -> list[np.ndarray]:
        polygons = []
        for result in predictor.map(paths, size=size):
            if isinstance(result, InputError):
                raise result
            polygons.append(result.polygons)
        return polygons

    return detect_polygons


def create_sequential_detector(predictor: Predictor, size: int | None) -> PolygonDetector:
    return lambda paths: [predictor.detect(path, size=size).polygons for path in paths]


def measure_median_seconds(jobs: Mapping[str, Callable[[], Any]], rounds: int) -> dict[str, float]:
    """The jobs are interleaved, so that a change in machine load affects all of them equally."""
    seconds: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            start = time.perf_counter()
            job()
            seconds[name].append(time.perf_counter() - start)
    return {name: statistics.median(times) for name, times in seconds.items()}

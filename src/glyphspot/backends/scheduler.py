"""Distributing images over threads and batches, within a memory budget."""

import math
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from glyphspot.backends.fused import MAX_TILE_BATCH_SIZE
from glyphspot.backends.openvino.backend import OpenVinoBackend
from glyphspot.backends.protocol import Backend
from glyphspot.errors import GlyphspotError, InputError
from glyphspot.forking import fork_barrier
from glyphspot.images import ImageInput, LazyImage
from glyphspot.images.snapshots import snapshot_image
from glyphspot.models import Precision
from glyphspot.parallel import capture_input_error, map_in_groups, release_memory, serial_opencv
from glyphspot.result import Result

# The detector evicts everything else from a core's cache, so on the CPU each stage processes several images in a row.
_CPU_BATCH_SIZE = 4
_MAX_BATCH_PIXELS = 4_000_000

Stages = Callable[[Backend, list[LazyImage]], list[Result]]


def _capture_error[T, R](function: Callable[[T], R], item: T) -> R | Exception:
    try:
        return capture_input_error(function, item)
    except MemoryError:
        return InputError("there is not enough memory to process the image")
    except Exception as error:
        return error


def _run_batch(stages: Stages, backend: Backend, batch: list[LazyImage | Exception]) -> list[Result | Exception]:
    """If the batch fails, run each image alone, so that one image's failure affects no other."""
    images = [item for item in batch if isinstance(item, LazyImage)]
    if images:
        backend.start_loading()
    outcome = _capture_error(partial(stages, backend), images)
    results: Iterator[Result | Exception]
    if not isinstance(outcome, Exception):
        results = iter(outcome)
    elif len(images) == 1:
        results = iter([outcome])
    else:
        results = (_run_batch(stages, backend, [image])[0] for image in images)
    return [item if isinstance(item, Exception) else next(results) for item in batch]


def _run_group(stages: Stages, backend: Backend, inputs: list[ImageInput]) -> list[Result | Exception]:
    """Open `inputs` one by one, and end a batch as soon as it exceeds `_MAX_BATCH_PIXELS`."""
    results: list[Result | Exception] = []
    batch: list[LazyImage | Exception] = []
    with fork_barrier.hold(can_wait=True), serial_opencv:
        for count, image in enumerate(inputs, 1):
            batch.append(_capture_error(LazyImage, image))
            areas = [math.prod(item.size) for item in batch if isinstance(item, LazyImage)]
            if sum(areas) > _MAX_BATCH_PIXELS or count == len(inputs):
                results += _run_batch(stages, backend, batch)
                batch = []
            if max(areas, default=0) > _MAX_BATCH_PIXELS:
                release_memory()
    return results


class Scheduler:
    """One `run_one` call at a time gets `latency_backend`. All other work gets `throughput_backend`."""

    def __init__(self, latency_backend: Backend, throughput_backend: Backend, workers: int, batch_size: int) -> None:
        self.latency_backend, self.throughput_backend = latency_backend, throughput_backend
        self._workers, self._batch_size = workers, batch_size
        self._latency_lock = threading.Lock()

    def run_one(self, stages: Stages, image: ImageInput) -> Result:
        is_exclusive = self._latency_lock.acquire(blocking=False)
        try:
            [result] = _run_group(stages, self.latency_backend if is_exclusive else self.throughput_backend, [image])
        finally:
            if is_exclusive:
                self._latency_lock.release()
        if isinstance(result, InputError):
            raise InputError(*result.args)
        if isinstance(result, InputError):
            raise InputError(*result.args)  # raising `result` itself would keep the image alive in a reference cycle
        if isinstance(result, Exception):
            raise result
        return result

    def run_many(self, stages: Stages, images: Iterable[ImageInput]) -> Iterator[Result | InputError]:
        """Yield an `InputError`, and raise any other exception after the results of all earlier images."""
        if not isinstance(images, list | tuple):  # an iterator may refill the buffer that it has just yielded
            images = map(snapshot_image, images)
        run_group = partial(_run_group, stages, self.throughput_backend)
        with closing(map_in_groups(run_group, images, self._workers, self._batch_size)) as results:
            for result in results:
                if isinstance(result, Exception) and not isinstance(result, InputError):
                    raise result
                yield result


def create_scheduler(models: Path, precision: Precision, cores: int, device: str) -> Scheduler:
    if device == "cpu":
        throughput_backend = OpenVinoBackend.create(models, precision, max_callers=cores)
        return Scheduler(throughput_backend.with_threads(cores), throughput_backend, cores, _CPU_BATCH_SIZE)
    try:
        from glyphspot.backends.torch.backend import TorchBackend
    except ModuleNotFoundError as error:
        raise GlyphspotError(f"{error}; device={device!r} requires Glyphspot's extra 'cuda'") from error
    backend = TorchBackend(models, device, optimize=precision != "float")
    # While some threads wait for the GPU, others decode and crop.
    return Scheduler(backend, backend, cores + MAX_TILE_BATCH_SIZE, batch_size=1)

"""One graph in OpenVINO, for any number of threads."""

import math
import os
import threading
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, Self

from numpy.typing import NDArray

from glyphspot.backends.batching import concatenate_outputs, run_in_chunks
from glyphspot.backends.openvino.compilation import compile_graph
from glyphspot.backends.protocol import Arrays, Network
from glyphspot.forking import fork_barrier
from glyphspot.models import SHIPPED_MODELS, Precision, get_graph_path

# Batch sizes are fixed, because OpenVINO generates new kernels for each one.
_BATCH_SIZES = {"detector": 1, "refiner": 8, "classifier": 4, "large_classifier": 1}
# A smaller shard does not amortize waking another thread.
_MIN_BATCHES_PER_SHARD = 3


class OpenVinoNetwork:
    """A pool of up to `max_instances` compiled instances of one graph, each of which uses `threads` cores.

    OpenVINO's own streams are not used, because it may assign the same stream to two threads.
    """

    def __init__(
        self,
        name: str,
        models: Path = SHIPPED_MODELS,
        precision: Precision = "int8",
        threads: int = 1,
        max_instances: int = 1,
        dynamic_batch: bool = False,
    ) -> None:
        self.models, self.precision = models, precision
        self.batch_size = 0 if dynamic_batch else _BATCH_SIZES[name]
        self._path = get_graph_path(models, name, precision)
        self._config = {
            "NUM_STREAMS": 1,
            "INFERENCE_NUM_THREADS": threads,
            # The default on recent CPUs is bfloat16, which is too coarse for coordinates.
            "INFERENCE_PRECISION_HINT": "f32",
            "ENABLE_CPU_PINNING": False,
            # Holds the kernels of about ten input shapes, at 5 MB each. The default holds eighty.
            "CPU_RUNTIME_CACHE_CAPACITY": 600,
            "ENABLE_HYPER_THREADING": True,
        }
        self._loading: Future[None] | None = None
        self._idle_instances: list[Any] = []
        self._semaphore, self._lock = threading.Semaphore(max_instances), threading.Lock()

    def _create_instance(self) -> Any:
        return compile_graph(self._path, self.batch_size, self._config).create_infer_request()

    def _load_first_instance(self, loading: Future[None], started: threading.Event) -> None:
        with fork_barrier.hold():
            started.set()
            try:
                self._idle_instances.append(self._create_instance())
                loading.set_result(None)
            except BaseException as error:
                loading.set_exception(error)

    def start_loading(self) -> Future[None]:
        """Compile the first instance in a background thread. Later calls return the same future."""
        if self._loading is not None:
            return self._loading
        with fork_barrier.hold(), self._lock:
            if self._loading is None:
                loading: Future[None] = Future()
                started = threading.Event()
                threading.Thread(target=self._load_first_instance, args=(loading, started), daemon=False).start()
                self._loading = loading
                started.wait()  # from here on the loading thread delays a fork
            return self._loading

    def load(self) -> Self:
        self.start_loading().result()
        return self

    def __call__(self, batch: NDArray[Any], *shared_inputs: NDArray[Any]) -> Arrays:
        with fork_barrier.hold(), self._acquire_instance() as infer:
            if not self.batch_size or len(batch) == self.batch_size:
                return infer(batch, *shared_inputs)
            padded = batch.take(range(len(batch) + -len(batch) % self.batch_size), axis=0, mode="clip")
            outputs = run_in_chunks(infer, self.batch_size, padded, *shared_inputs)
            return tuple(output[: len(batch)] for output in outputs)

    @contextmanager
    def _acquire_instance(self) -> Iterator[Network]:
        self.load()
        with self._semaphore:
            with self._lock:
                request = self._idle_instances.pop() if self._idle_instances else None
            request = request or self._create_instance()
            try:
                yield lambda *inputs: request.infer(inputs, share_inputs=True).to_tuple()
            finally:
                self._idle_instances.append(request)


@cache
def _get_thread_pool(process_id: int, threads: int) -> ThreadPoolExecutor:
    """Keyed by `process_id`, because a forked process inherits a pool without its threads."""
    return ThreadPoolExecutor(threads)


def run_sharded_inference(
    network: OpenVinoNetwork, threads: int, batch: NDArray[Any], *shared_inputs: NDArray[Any]
) -> Arrays:
    """Split `batch` across `threads`. The layers of a small network are too short to parallelize internally."""
    batches_per_shard = max(math.ceil(len(batch) / (network.batch_size * threads)), _MIN_BATCHES_PER_SHARD)
    shard_size = network.batch_size * batches_per_shard
    futures: list[Future[Arrays]] = []
    # A pool rejects work once the main thread has exited. The caller then runs all rows.
    with suppress(RuntimeError):
        while len(batch) > shard_size:
            # The caller starts first, so it keeps a full shard and submits the partial one.
            start = (len(batch) - 1) // shard_size * shard_size
            futures.insert(0, _get_thread_pool(os.getpid(), threads).submit(network, batch[start:], *shared_inputs))
            batch = batch[:start]
    return concatenate_outputs([network(batch, *shared_inputs), *(future.result() for future in futures)])

"""Splitting and combining batches."""

import threading
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glyphspot.backends.protocol import Arrays, Network


def concatenate_outputs(outputs: list[Arrays]) -> Arrays:
    return outputs[0] if len(outputs) == 1 else tuple(map(np.concatenate, zip(*outputs, strict=True)))


def run_in_chunks(network: Network, chunk_size: int, batch: NDArray[Any], *shared_inputs: NDArray[Any]) -> Arrays:
    """Run `network` on `chunk_size` rows of `batch` at a time."""
    starts = range(0, len(batch), chunk_size)
    return concatenate_outputs([network(batch[start : start + chunk_size], *shared_inputs) for start in starts])


def run_as_one_batch(network: Network, calls: Sequence[Arrays]) -> list[Arrays]:
    outputs = network(*map(np.concatenate, zip(*calls, strict=True)))
    ends = np.cumsum([len(inputs[0]) for inputs in calls])[:-1]
    return list(zip(*(np.split(output, ends) for output in outputs), strict=True))


class DynamicBatcher:
    """Calls that arrive while the network is busy share its next batch if their shapes match. No batching delay."""

    def __init__(self, network: Network, max_batch_size: int) -> None:
        self._network, self._max_batch_size = network, max_batch_size
        self._pending: dict[Future[Arrays], Arrays] = {}
        self._is_busy = False
        self._condition = threading.Condition()

    def _take_batch(self) -> dict[Future[Arrays], Arrays]:
        """Remove and return the oldest call, and the calls that fit in its batch."""
        oldest, row_count, batch = next(iter(self._pending.values())), 0, {}
        for future, inputs in list(self._pending.items()):
            has_same_shapes = all(
                array.shape[1:] == reference.shape[1:] for array, reference in zip(inputs, oldest, strict=True)
            )
            if has_same_shapes and (not row_count or row_count + len(inputs[0]) <= self._max_batch_size):
                batch[future], row_count = self._pending.pop(future), row_count + len(inputs[0])
        return batch

    def __call__(self, *inputs: NDArray[Any]) -> Arrays:
        result_future: Future[Arrays] = Future()
        with self._condition:
            self._pending[result_future] = inputs
        while True:
            with self._condition:
                self._condition.wait_for(lambda: result_future.done() or not self._is_busy)
                if result_future.done():
                    return result_future.result()
                self._is_busy, batch = True, self._take_batch()
            try:
                for future, outputs in zip(batch, run_as_one_batch(self._network, list(batch.values())), strict=True):
                    future.set_result(outputs)
            except BaseException as error:
                for future in batch:
                    future.set_exception(error)
                if not isinstance(error, Exception):
                    raise
            finally:
                with self._condition:
                    self._is_busy = False
                    self._condition.notify_all()

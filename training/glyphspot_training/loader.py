"""The batches of a run, in step order, from worker processes or from the training process itself."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, repeat
from typing import Any

import numpy as np
from torch.utils.data import DataLoader, Dataset

from glyphspot.errors import GlyphspotError
from glyphspot_training.distributed import DistributedContext

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def repeat_samples[Sample](generate_sample: Callable[[], Sample], repeat_count: int) -> Iterator[Sample]:
    """An endless stream that has each generated sample `repeat_count` times."""
    return chain.from_iterable(repeat(generate_sample(), repeat_count) for _ in repeat(None))


@dataclass
class _StepDataset(Dataset[Any]):
    """An item depends only on the seed, step and rank, so neither resuming nor the worker count changes it."""

    sample_batch: Callable[[np.random.Generator], Any]
    seed: int
    rank: int

    def __getitem__(self, step: int) -> tuple[int, Any] | GlyphspotError:
        rng = np.random.default_rng([self.seed, step, self.rank])
        try:
            return int(rng.integers(2**62)), self.sample_batch(rng)
        except GlyphspotError as error:  # If it were raised, DataLoader would put a traceback into its message.
            return error


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _init_worker(_: int) -> None:
    # Terminals and job schedulers signal every process, and the trainer must still finish its step and save.
    for signal_number in STOP_SIGNALS:
        signal.signal(signal_number, signal.SIG_IGN)
    # DataLoader's own watchdog leaves an orphaned worker blocked on a full pipe.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _raise_if_error(item: tuple[int, Any] | GlyphspotError) -> tuple[int, Any]:
    if isinstance(item, GlyphspotError):
        raise item
    return item


@contextmanager
def load_batches(
    sample_batch: Callable[[np.random.Generator], Any],
    seed: int,
    steps: range,
    context: DistributedContext,
    worker_count: int,
) -> Iterator[Iterator[tuple[int, Any]]]:
    """Yield an iterator over each step's PyTorch seed and batch."""
    loader = DataLoader(
        _StepDataset(sample_batch, seed, context.rank),
        batch_size=None,
        sampler=steps,
        num_workers=worker_count,
        pin_memory=context.device.type == "cuda",
        worker_init_fn=_init_worker,
        # Forked workers share the decoded datasets.
        multiprocessing_context="fork" if worker_count else None,
    )
    iterator: Any = iter(loader)
    try:
        yield map(_raise_if_error, iterator)
    finally:
        if worker_count:
            # The public way is garbage collection, which a traceback that refers to the iterator prevents.
            iterator._shutdown_workers()

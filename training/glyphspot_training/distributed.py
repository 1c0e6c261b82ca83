"""Device selection and the process group: a single process, or those that `torchrun` started."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import torch
from torch import distributed

from glyphspot.errors import GlyphspotError
from glyphspot.parallel import count_usable_cores


def get_world_size() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def select_device(name: str | None) -> torch.device:
    """The device `name`, by default CUDA if available. Each process uses the GPU of its local rank."""
    try:
        device = torch.device(name or ("cuda" if torch.cuda.is_available() else "cpu"))
    except RuntimeError as error:
        raise GlyphspotError(f"--device takes cpu, cuda or cuda:N, not {name!r}") from error
    if device.type == "cuda":
        index = int(os.environ.get("LOCAL_RANK", 0)) if device.index is None else device.index
        if index >= torch.cuda.device_count():
            raise GlyphspotError(f"there is no GPU {index}: PyTorch sees {torch.cuda.device_count()}")
        device = torch.device("cuda", index)
        torch.cuda.set_device(device)
    return device


def get_default_worker_count(device: torch.device) -> int:
    """On a GPU, this process's share of the cores less one. On a CPU none, as the network needs the cores."""
    if device.type != "cuda":
        return 0
    return max(count_usable_cores() // int(os.environ.get("LOCAL_WORLD_SIZE", 1)) - 1, 0)


@dataclass(frozen=True)
class DistributedContext:
    device: torch.device
    rank: int = 0
    world_size: int = 1

    @property
    def is_main_process(self) -> bool:
        """Whether this process writes the run's files."""
        return self.rank == 0

    def all_reduce_max(self, value: int) -> int:
        """The maximum of `value` over all processes. This is a collective call."""
        if self.world_size == 1:
            return value
        tensor = torch.tensor(value, device=self.device)
        distributed.all_reduce(tensor, distributed.ReduceOp.MAX)
        return int(tensor)


@contextmanager
def init_distributed(device: torch.device) -> Iterator[DistributedContext]:
    if get_world_size() == 1:
        yield DistributedContext(device)
        return
    distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
    try:
        yield DistributedContext(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()

"""The networks in PyTorch, batched across the threads of one process."""

from pathlib import Path

from glyphspot.backends.batching import DynamicBatcher
from glyphspot.backends.fused import MAX_TILE_BATCH_SIZE, MAX_WINDOW_BATCH_SIZE, FusedBackend
from glyphspot.backends.torch.network import TorchNetwork
from glyphspot.models import read_metadata


class TorchBackend(FusedBackend):
    def __init__(self, models: Path, device: str, optimize: bool = True) -> None:
        def load_network(name: str, max_batch_size: int) -> DynamicBatcher:
            return DynamicBatcher(TorchNetwork(name, models, device, optimize), max_batch_size)

        metadata = read_metadata(models)
        classifiers = [load_network(name, MAX_WINDOW_BATCH_SIZE) for name in metadata.classifiers]
        super().__init__(load_network("ca_std", MAX_TILE_BATCH_SIZE), classifiers, metadata.has_text_mask)

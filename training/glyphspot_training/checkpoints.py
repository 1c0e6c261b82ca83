"""Checkpoints: a run's state in one file, written atomically and loaded without executing code."""

import io
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch

from glyphspot.errors import GlyphspotError
from glyphspot.files import write_atomically
from glyphspot.networks.weights import Network

CHECKPOINT_FORMAT = 2


def read_checkpoint(path: Path) -> dict[str, Any]:
    try:
        stored = torch.load(path, map_location="cpu", weights_only=True)
        version = int(stored["format"])
    except Exception as error:  # PyTorch raises many exception types for a damaged file
        raise GlyphspotError(f"{path} is damaged, or is not a Glyphspot checkpoint") from error
    if version > CHECKPOINT_FORMAT:
        raise GlyphspotError(f"{path} was written by a newer Glyphspot")
    if version < CHECKPOINT_FORMAT:
        raise GlyphspotError(f"{path} has format {version}; resume it once with Glyphspot 0.3.0 to convert it")
    return stored


def get_checkpoint_path(directory: Path, network: str) -> Path:
    return directory / f"{network}.checkpoint"


def get_weights_path(directory: Path, network: str) -> Path:
    return directory / f"{network}.safetensors"


@dataclass
class RunState:
    model: Network
    optimizers: list[torch.optim.Optimizer]
    scaler: torch.amp.GradScaler
    step: int = 0
    # The data, recipe and schedule that reached `step`. Empty if the checkpoint does not record them.
    options: dict[str, Any] = field(default_factory=dict)

    def _get_settings(self) -> dict[str, Any]:
        return asdict(self.model.config) | {"optimizer": [type(each).__name__ for each in self.optimizers]}

    def save(self, path: Path) -> None:
        stored = {
            "format": CHECKPOINT_FORMAT,
            "settings": self._get_settings(),
            "step": self.step,
            "options": self.options,
            "model": self.model.state_dict(),
            "optimizers": [optimizer.state_dict() for optimizer in self.optimizers],
            "scaler": self.scaler.state_dict(),
        }
        # Writing to a file itself, PyTorch reports an I/O error as a RuntimeError without its cause.
        torch.save(stored, serialized := io.BytesIO())
        with write_atomically(path) as temporary_path:
            temporary_path.write_bytes(serialized.getbuffer())

    def load(self, path: Path) -> None:
        stored, settings = read_checkpoint(path), self._get_settings()
        if differing := [name for name, value in stored["settings"].items() if settings.get(name) != value]:
            raise GlyphspotError(f"{path} is of a run with another {', '.join(differing)}; choose another --out")
        try:
            self.model.load_state_dict(stored["model"])
            for optimizer, saved in zip(self.optimizers, stored["optimizers"], strict=True):
                optimizer.load_state_dict(saved)
        except (RuntimeError, ValueError) as error:
            raise GlyphspotError(f"{path} is of a run with other settings; choose another --out") from error
        if stored.get("scaler"):
            self.scaler.load_state_dict(stored["scaler"])
        self.step, self.options = stored["step"], stored.get("options", {})

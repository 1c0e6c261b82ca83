"""Weights files: a network's FP16 state dict in safetensors format, with its config in the header."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save

from glyphspot.errors import GlyphspotError
from glyphspot.files import write_atomically
from glyphspot.networks.ca_std.config import DetectorConfig
from glyphspot.networks.ca_std.model import CaStd
from glyphspot.networks.fas_res2net.config import ClassifierConfig
from glyphspot.networks.fas_res2net.model import FasRes2Net

Network = CaStd | FasRes2Net

WEIGHTS_FORMAT = 2
_CONFIGS: dict[type, type] = {CaStd: DetectorConfig, FasRes2Net: ClassifierConfig}


def save_weights(model: Network, path: Path) -> None:
    # Running variances exceed FP16's dynamic range.
    tensors = {
        name: (tensor.half() if tensor.is_floating_point() and "running_var" not in name else tensor).contiguous()
        for name, tensor in model.state_dict().items()
    }
    header = {"format": WEIGHTS_FORMAT, "network": type(model).__name__, "config": asdict(model.config)}
    with write_atomically(path) as temporary_path:
        temporary_path.write_bytes(save(tensors, {"glyphspot": json.dumps(header)}))


def parse_config(network: type[Network], fields: dict[str, Any], path: Path) -> Any:
    """The config of `network` from the `fields` stored in the file `path`."""
    try:
        return _CONFIGS[network](
            **{name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}
        )
    except TypeError as error:
        raise GlyphspotError(f"{path} has an unsupported {network.__name__} config: {error}") from error


def load_weights[NetworkT: (CaStd, FasRes2Net)](path: Path, network: type[NetworkT]) -> NetworkT:
    try:
        with safe_open(path, "pt") as stored:
            header = json.loads((stored.metadata() or {})["glyphspot"])
    except (SafetensorError, KeyError) as error:
        raise GlyphspotError(f"{path} is not a Glyphspot weights file") from error
    if header["format"] > WEIGHTS_FORMAT:
        raise GlyphspotError(f"{path} was written by a newer Glyphspot")
    if header["format"] < WEIGHTS_FORMAT:
        raise GlyphspotError(
            f"{path} has format {header['format']}; convert it with glyphspot-train export of Glyphspot 0.3.0"
        )
    if header["network"] != network.__name__:
        raise GlyphspotError(f"{path} holds a {header['network']}, not a {network.__name__}")
    model = network(parse_config(network, header["config"], path))
    model.load_state_dict(load_file(path))
    return model.eval()

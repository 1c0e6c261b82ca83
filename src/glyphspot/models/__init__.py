"""Model directories: what `glyphspot-train export` writes. This package is the shipped one."""

import json
from pathlib import Path
from typing import Literal, NamedTuple

from glyphspot.errors import GlyphspotError
from glyphspot.network_specs import CLASSIFIER_NAMES, WindowSpec

Precision = Literal["int8", "float"]

SHIPPED_MODELS = Path(__file__).parent
MODELS_FORMAT = 1
METADATA_FILE = "models.json"


class ModelMetadata(NamedTuple):
    scripts: tuple[str, ...]  # in the order of the classifier's outputs
    window: WindowSpec
    classifiers: tuple[str, ...]  # a prefix of `CLASSIFIER_NAMES`
    has_text_mask: bool

    def write(self, directory: Path) -> None:
        fields = {"format": MODELS_FORMAT, **self._asdict(), "window": self.window._asdict()}
        (directory / METADATA_FILE).write_text(json.dumps(fields) + "\n", "utf-8")


def read_metadata(directory: Path) -> ModelMetadata:
    if not (directory / METADATA_FILE).is_file():
        raise GlyphspotError(f"{directory} is not a model directory: it has no {METADATA_FILE}")
    fields = json.loads((directory / METADATA_FILE).read_text("utf-8"))
    if fields["format"] > MODELS_FORMAT:
        raise GlyphspotError(f"{directory} was written by a newer Glyphspot")
    return ModelMetadata(
        tuple(fields["scripts"]),
        WindowSpec(**fields.get("window", {})),
        tuple(fields.get("classifiers", CLASSIFIER_NAMES[:1])),
        fields.get("has_text_mask", False),
    )


def get_graph_path(directory: Path, network: str, precision: Precision) -> Path:
    # The refiner is small and computes coordinates, so it has no int8 graph.
    return directory / (f"{network}.int8.xml" if precision == "int8" and network != "refiner" else f"{network}.onnx")

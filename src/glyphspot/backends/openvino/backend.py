"""The networks on the CPU."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

from glyphspot.backends.openvino.network import OpenVinoNetwork, run_sharded_inference
from glyphspot.backends.protocol import Backend
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels
from glyphspot.models import ModelMetadata, Precision, read_metadata
from glyphspot.network_specs import MASK_CHANNELS
from glyphspot.stages.classify import Classifier
from glyphspot.stages.detect import DetectorOutput, Features


@dataclass(frozen=True)
class OpenVinoBackend(Backend):
    """Each call uses `threads` cores. A network is compiled at its first use."""

    networks: dict[str, OpenVinoNetwork]
    metadata: ModelMetadata
    threads: int = 1

    @classmethod
    def create(cls, models: Path, precision: Precision = "int8", max_callers: int = 1) -> Self:
        metadata = read_metadata(models)
        names = ("detector", "refiner", *metadata.classifiers)
        networks = {name: OpenVinoNetwork(name, models, precision, max_instances=max_callers) for name in names}
        return cls(networks, metadata)

    @property
    def classifiers(self) -> Sequence[Classifier]:
        return [partial(run_sharded_inference, self.networks[name], self.threads) for name in self.metadata.classifiers]

    def with_threads(self, threads: int) -> Self:
        """Return a low-latency backend for one caller. It has its own detector, and shares the other networks."""
        detector = self.networks["detector"]
        detector = OpenVinoNetwork("detector", detector.models, detector.precision, threads)
        return replace(self, networks=self.networks | {"detector": detector}, threads=threads)

    def start_loading(self) -> None:
        for network in self.networks.values():
            network.start_loading()

    def run_detector(self, tile: Pixels, min_score: float) -> DetectorOutput:
        boxes, scores, coarse, fine = self.networks["detector"](tile[None])
        keep = scores > min_score
        mask = fine[0, : MASK_CHANNELS if self.metadata.has_text_mask else 0]
        return DetectorOutput(boxes[keep], scores[keep], mask, features=(coarse, fine))

    def run_refiner(self, boxes: FloatArray, features: Features) -> tuple[FloatArray, FloatArray]:
        contours, scores = run_sharded_inference(self.networks["refiner"], self.threads, boxes, *features)
        return contours, scores

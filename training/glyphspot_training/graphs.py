"""Export of the ONNX graphs."""

import io
import warnings
from dataclasses import dataclass
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from glyphspot.network_specs import GRAPH_SPECS, GraphSpec
from glyphspot.networks.ca_std.model import CaStd
from glyphspot.networks.fas_res2net.model import FasRes2Net
from glyphspot.networks.onnx_weights import compress_weights
from glyphspot.networks.prediction import DetectorGraph, RefinerGraph

# Below opset 17 TensorRT decomposes LayerNorm, which overflows in FP16. At 20 its GridSample is wrong.
_OPSET = 17


@dataclass(frozen=True)
class Graph:
    module: nn.Module
    example_inputs: tuple[Tensor, ...]
    spec: GraphSpec

    def write(self, path: Path) -> None:
        serialized = io.BytesIO()
        # The TorchScript exporter keeps module paths in node names, by which quantization selects nodes.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            torch.onnx.export(
                self.module.eval(),
                self.example_inputs,
                serialized,  # type: ignore[arg-type]
                input_names=list(self.spec.inputs),
                output_names=list(self.spec.outputs),
                dynamic_axes=self.spec.inputs | self.spec.outputs,
                opset_version=_OPSET,
                dynamo=False,
                # Unlike EVAL, this leaves batch normalization for compress_weights to fold.
                training=torch.onnx.TrainingMode.PRESERVE,
            )
        model = onnx.load_from_string(serialized.getvalue())
        compress_weights(model.graph)
        onnx.save(model, path)


def create_graphs(ca_std: CaStd, classifiers: dict[str, FasRes2Net]) -> dict[str, Graph]:
    pixels, boxes = torch.zeros(2, 128, 192, 3, dtype=torch.uint8), torch.full((6, 4), 40.0)
    coarse = torch.zeros(2, ca_std.config.coarse_channels, 16, 24)
    fine = torch.zeros(2, ca_std.config.fine_channels, 32, 48)
    windows = torch.zeros(3, *classifiers["classifier"].config.window_spec.shape, dtype=torch.uint8)
    return {
        "detector": Graph(DetectorGraph(ca_std.detector), (pixels,), GRAPH_SPECS["detector"]),
        "refiner": Graph(RefinerGraph(ca_std.refiner), (boxes, coarse, fine), GRAPH_SPECS["refiner"]),
    } | {name: Graph(classifier, (windows,), GRAPH_SPECS[name]) for name, classifier in classifiers.items()}

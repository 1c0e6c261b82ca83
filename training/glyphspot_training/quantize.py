"""Post-training int8 quantization of an ONNX graph, for OpenVINO."""

import logging
import re
from pathlib import Path

import numpy as np

from glyphspot.errors import GlyphspotError
from glyphspot.telemetry import import_without_telemetry


def quantize_graph(onnx_path: Path, output_path: Path, samples: list[np.ndarray], scope: str) -> None:
    """Quantize the nodes whose names match the regex `scope`, with activation ranges calibrated on `samples`."""
    openvino, nncf = import_without_telemetry("openvino"), import_without_telemetry("nncf")
    nncf.set_log_level(logging.WARNING)
    model = openvino.convert_model(onnx_path)
    nodes = [node for node in model.get_ops() if node.get_type_name() not in ("Constant", "Parameter", "Result")]
    ignored_names = [name for node in nodes if not re.search(scope, name := node.get_friendly_name())]
    quantized = nncf.quantize(
        model,
        nncf.Dataset(samples),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(samples),
        ignored_scope=nncf.Scope(names=ignored_names, validate=False),
        # Seven-bit weights: with eight, sums saturate on CPUs without VNNI, and results differ between machines.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )
    try:
        openvino.save_model(quantized, output_path, compress_to_fp16=False)
    except RuntimeError as error:  # how OpenVINO reports a full disk
        raise GlyphspotError(f"cannot write {output_path}: {error}") from error

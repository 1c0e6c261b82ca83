"""The networks as the Triton models of `model_repository/tensorrt/`, which Triton batches across requests."""

from collections.abc import Callable
from functools import partial
from typing import Any

from numpy.typing import NDArray

from glyphspot.backends.fused import DEFAULT_QUERY_COUNT, FusedBackend
from glyphspot.backends.protocol import Arrays
from glyphspot.backends.tensorrt.profiles import CA_STD_MODEL, CLASSIFIER_MODELS, DENSE_SUFFIX
from glyphspot.images import Pixels
from glyphspot.models import ModelMetadata
from glyphspot.network_specs import GRAPH_SPECS

_CA_STD_OUTPUTS = ["boxes", "box_scores", "contours", "contour_scores", "mask"]

# Takes a model's name, its named inputs and the names of the outputs to return.
ModelCaller = Callable[[str, dict[str, NDArray[Any]], list[str]], dict[str, NDArray[Any]]]


class TensorRtBackend(FusedBackend):
    """Runs inside a Triton step. `model_repository/torch/` provides the same models without TensorRT."""

    def __init__(self, call_model: ModelCaller, metadata: ModelMetadata) -> None:
        def run_ca_std(pixels: Pixels, slots: NDArray[Any]) -> Arrays:
            model = CA_STD_MODEL + DENSE_SUFFIX if slots.shape[1] > DEFAULT_QUERY_COUNT else CA_STD_MODEL
            return tuple(call_model(model, {"pixels": pixels, "slots": slots}, _CA_STD_OUTPUTS).values())

        def run_classifier(name: str, windows: Pixels) -> Arrays:
            return tuple(
                call_model(CLASSIFIER_MODELS[name], {"windows": windows}, list(GRAPH_SPECS[name].outputs)).values()
            )

        classifiers = [partial(run_classifier, name) for name in metadata.classifiers]
        super().__init__(run_ca_std, classifiers, metadata.has_text_mask)

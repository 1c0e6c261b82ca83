"""The networks' interface: what training, export, the stages and every backend must agree on."""

from typing import Any, NamedTuple

# The classifier predicts how many quarter turns clockwise the upright word's top-left corner is from the window's.
ORIENTATION_COUNT = 4
# The frequency of each orientation in training, relative to upright. Inference divides this prior out.
ORIENTATION_TRAINING_ODDS = (1, 0.15, 0.25, 0.15)

# A detector's text mask is the first two channels of its fine map: the logits of words, and of their kernels.
MASK_CHANNELS, MASK_STRIDE = 2, 4
# In word heights: a kernel's thickness, and the distance from each of its ends to the word's.
KERNEL_THICKNESS, KERNEL_END_INSET = 0.36, 0.3

# The script classifier's cascade, fastest first. A model directory may have only the first.
CLASSIFIER_NAMES = ("classifier", "large_classifier")

# The limit of TensorRT's TopK. The largest tile stays below it.
MAX_QUERIES = 3840
_PIXELS_PER_QUERY = 384


def get_max_queries(height: Any, width: Any) -> Any:
    """Return a tile's query limit, one per six heatmap cells. `height` and `width` are integers or tensors."""
    return height * width // _PIXELS_PER_QUERY


class WindowSpec(NamedTuple):
    """The size and color mode of the classifier's input."""

    height: int = 32
    width: int = 96
    colour: bool = False  # spelled as in `models.json`

    @property
    def shape(self) -> tuple[int, ...]:
        return (self.height, self.width, 3) if self.colour else (self.height, self.width)


class GraphSpec(NamedTuple):
    """An exported graph. `inputs` and `outputs` map each tensor's name to the names of its dynamic axes."""

    inputs: dict[str, dict[int, str]]
    outputs: dict[str, dict[int, str]]
    # A regular expression for the ONNX node names of the compute-heavy modules, which run in int8 or FP16.
    low_precision_scope: str


_PER_WORD = {0: "words"}
_FEATURE_MAPS = {"coarse": {0: "tiles", 2: "rows8", 3: "columns8"}, "fine": {0: "tiles", 2: "rows4", 3: "columns4"}}

GRAPH_SPECS = {
    "detector": GraphSpec(
        inputs={"pixels": {0: "tiles", 1: "height", 2: "width"}},
        outputs={"boxes": _PER_WORD, "scores": _PER_WORD, **_FEATURE_MAPS},
        low_precision_scope=r"/trunk/(backbone|frm|mix|coarse|fine)/",
    ),
    "refiner": GraphSpec(
        inputs={"boxes": _PER_WORD, **_FEATURE_MAPS},
        outputs={"contours": _PER_WORD, "scores": _PER_WORD},
        low_precision_scope=r"/(embed|cia)(_\d+)?/",
    ),
} | dict.fromkeys(
    CLASSIFIER_NAMES,
    GraphSpec(
        inputs={"windows": _PER_WORD},
        outputs={"script_logits": _PER_WORD, "turn_logits": _PER_WORD},
        low_precision_scope=r"/(res2net|fpn|asff\.\d+/resizers|embed|classifier/maps\.0)",
    ),
)

"""What every backend provides."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from numpy.typing import NDArray

from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels
from glyphspot.stages.classify import Classifier
from glyphspot.stages.detect import DetectorOutput, Features

Arrays = tuple[NDArray[Any], ...]
# One graph in any runtime: input arrays to output arrays, with the batch on axis 0.
Network = Callable[..., Arrays]


class Backend(Protocol):
    """Runs the networks for the stages. Any number of threads may call it."""

    @property
    def classifiers(self) -> Sequence[Classifier]:
        """The script classifier's cascade, fastest first. Each takes one or more windows."""

    def start_loading(self) -> None:
        """Start loading the networks in the background, if they are not loaded yet."""

    def run_detector(self, tile: Pixels, min_score: float) -> DetectorOutput:
        """Return the boxes in a `[H, W, 3]` tile that score above `min_score`."""

    def run_refiner(self, boxes: FloatArray, features: Features) -> tuple[FloatArray, FloatArray]:
        """Return `[N, P, 2]` contours and `[N]` scores for the `boxes` and `features` of one `run_detector` call."""

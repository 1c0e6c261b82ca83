"""The base of both GPU backends, which run the detector and the refiner in one call.

The feature maps then never leave the GPU, and no tensor's shape depends on the data.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np

from glyphspot.backends.batching import run_in_chunks
from glyphspot.backends.protocol import Backend, Network
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels
from glyphspot.network_specs import MAX_QUERIES, get_max_queries
from glyphspot.stages.classify import Classifier
from glyphspot.stages.detect import DetectorOutput, Features

MAX_TILE_BATCH_SIZE = 8
MAX_WINDOW_BATCH_SIZE = 256
# A tile that uses all of these is dense, and runs again with its maximum query count.
DEFAULT_QUERY_COUNT = 128


class FusedBackend(Backend):
    """`ca_std` maps `[B, H, W, 3]` pixels and `[B, Q]` slots to boxes, contours, their scores, and the mask.

    Only the shape of `slots` matters: it sets the query count, and keeps different counts in different batches.
    """

    def __init__(self, ca_std: Network, classifiers: Sequence[Network], has_text_mask: bool) -> None:
        self._ca_std, self._classifiers, self._has_text_mask = ca_std, classifiers, has_text_mask

    @property
    def classifiers(self) -> Sequence[Classifier]:
        return [partial(run_in_chunks, network, MAX_WINDOW_BATCH_SIZE) for network in self._classifiers]

    def start_loading(self) -> None:
        """The networks are loaded already."""

    def run_detector(self, tile: Pixels, min_score: float) -> DetectorOutput:
        max_queries = min(get_max_queries(*tile.shape[:2]), MAX_QUERIES)
        for query_count in sorted({min(DEFAULT_QUERY_COUNT, max_queries), max_queries}):
            outputs = self._ca_std(tile[None], np.zeros((1, query_count), np.int32))
            boxes, scores, contours, contour_scores, mask = (output[0] for output in outputs)
            # Unused queries score 0. A `paper` detector ignores `slots`, and returns all its learned queries.
            if len(scores) != query_count or not scores[-1]:
                break
        keep = scores > min_score
        mask = mask if self._has_text_mask else mask[:0]
        return DetectorOutput(boxes[keep], scores[keep], mask, features=(contours[keep], contour_scores[keep]))

    def run_refiner(self, boxes: FloatArray, features: Features) -> tuple[FloatArray, FloatArray]:
        """`run_detector` has computed the contours, and passed them on as `features`."""
        contours, contour_scores = features
        return contours, contour_scores

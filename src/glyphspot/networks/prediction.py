"""CA-STD's inference modules, which are exported to ONNX and run by the PyTorch backend."""

import math

import torch
from torch import Tensor, nn

from glyphspot.network_specs import MASK_CHANNELS, MAX_QUERIES, get_max_queries
from glyphspot.networks.ca_std.detector import Detector
from glyphspot.networks.ca_std.model import CaStd
from glyphspot.networks.ca_std.paper_detector import PaperDetector
from glyphspot.networks.ca_std.refiner import ContourRefiner

_MIN_PEAK_LOGIT = math.log(0.15 / 0.85)
# Query counts are rounded up to this multiple, as a runtime compiles and caches kernels for each count.
_QUERY_MULTIPLE = 32


class DetectorGraph(nn.Module):
    def __init__(self, detector: Detector | PaperDetector) -> None:
        super().__init__()
        self.detector = detector

    def forward(self, pixels: Tensor, query_count: int | Tensor | None = None) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """`[B * Q, 4]` boxes and their scores in tile order, then the coarse and fine maps. Padding queries score 0.

        Without `query_count`, Q follows the largest number of heatmap peaks in a tile.
        """
        if isinstance(self.detector, PaperDetector):
            (logits, boxes), encoded = self.detector(pixels)
            return boxes.flatten(0, 1), logits.sigmoid().flatten(), encoded.coarse, encoded.fine
        maps = self.detector.trunk(pixels)
        peaks = self.detector.find_peaks(maps)
        if query_count is None:
            max_queries = get_max_queries(*torch._shape_as_tensor(pixels)[1:3].unbind()).clamp(max=MAX_QUERIES)
            peak_count = (peaks > _MIN_PEAK_LOGIT).sum(1).max()
            query_count = torch.minimum(peak_count - peak_count.fmod(_QUERY_MULTIPLE) + _QUERY_MULTIPLE, max_queries)
        logits, boxes = self.detector.propose(maps, peaks, query_count, _MIN_PEAK_LOGIT)[-1]
        # Duplicate queries of equal strength can suppress each other, so the peak's score is averaged in.
        peak_logits = peaks.topk(query_count, dim=1).values  # type: ignore[arg-type]
        scores = (logits.sigmoid() + peak_logits.sigmoid()) / 2 * (peak_logits > _MIN_PEAK_LOGIT)
        return boxes.flatten(0, 1), scores.flatten(), maps.coarse, maps.fine


class RefinerGraph(nn.Module):
    def __init__(self, refiner: ContourRefiner) -> None:
        super().__init__()
        self.refiner = refiner

    def forward(self, boxes: Tensor, coarse: Tensor, fine: Tensor) -> tuple[Tensor, Tensor]:
        refined = self.refiner(boxes, coarse, fine)
        return refined.ribbons, refined.logits.sigmoid()


class FinderGraph(nn.Module):
    """The detector and the refiner in one graph. The width of `slots` sets the query count."""

    def __init__(self, ca_std: CaStd) -> None:
        super().__init__()
        self.detector, self.refiner = DetectorGraph(ca_std.detector), RefinerGraph(ca_std.refiner)

    def forward(self, pixels: Tensor, slots: Tensor) -> tuple[Tensor, ...]:
        boxes, scores, coarse, fine = self.detector(pixels, slots.shape[1])
        outputs = (boxes, scores, *self.refiner(boxes, coarse, fine))
        return *(output.unflatten(0, (len(pixels), -1)) for output in outputs), fine[:, :MASK_CHANNELS]

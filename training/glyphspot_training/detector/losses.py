"""The `fast` detector's dense and Hungarian losses, and the selection of losses for a config."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from glyphspot.geometry import ribbons
from glyphspot.network_specs import MASK_CHANNELS, MASK_STRIDE
from glyphspot.networks.ca_std import boxes as box_ops
from glyphspot.networks.ca_std.decoder import Proposals
from glyphspot.networks.ca_std.detector import COARSE_STRIDE, FINE_STRIDE, DenseMaps, Detector, decode_boxes
from glyphspot.networks.ca_std.model import CaStd
from glyphspot.networks.ca_std.paper_detector import EncoderOutput, PaperDetector
from glyphspot.networks.ca_std.position_encoding import get_cell_centers, get_map_size
from glyphspot_training.detector import paper_losses
from glyphspot_training.detector.augment import CropLabels
from glyphspot_training.detector.matcher import FAST_COST, assign_queries, box_loss
from glyphspot_training.detector.refiner_losses import compute_refiner_losses
from glyphspot_training.detector.targets import DenseTargets, DetectorBatch
from glyphspot_training.precision import run_autocast

_MAX_MATCHED_QUERY_COUNT, _EXTRA_QUERY_COUNT = 124, 20
_REFINED_WORDS_PER_CROP = 7
_REFINED_NEGATIVES_PER_CROP = 3


def _compute_quality_focal_loss(logits: Tensor, targets: Tensor) -> Tensor:
    entropy = functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    return entropy * (logits.sigmoid() - targets).square()


def _compute_dense_losses(maps: DenseMaps, targets: DenseTargets[Tensor], normalizer: float) -> dict[str, Tensor]:
    mask_targets, mask_weight, _, heatmap, heatmap_weight, boxes, box_weight = targets
    logits = maps.fine[:, :MASK_CHANNELS].contiguous()
    entropy = functional.binary_cross_entropy_with_logits(logits, mask_targets, mask_weight[:, None])
    probs = logits.sigmoid() * mask_weight[:, None]
    dice = 1 - (2 * (probs * mask_targets).sum((0, 2, 3)) + 1) / (
        (probs.square() + mask_targets.square()).sum((0, 2, 3)) + 1
    )
    image_index, cell = box_weight.flatten(1).nonzero().T
    deltas = maps.centers[:, 1:].flatten(2)[image_index, :, cell]
    predicted = decode_boxes(get_cell_centers(maps.centers, COARSE_STRIDE, cell), deltas)
    errors = box_loss(predicted, box_ops.xyxy_to_cxcywh(boxes.flatten(1, 2)[image_index, cell]))
    return {
        "mask": 3 * entropy + dice.sum(),
        "heatmap": 1.5 * (_compute_quality_focal_loss(maps.centers[:, 0], heatmap) * heatmap_weight).sum() / normalizer,
        "dense_box": (errors * box_weight.flatten(1)[image_index, cell]).sum() / normalizer,
    }


def _is_valid_at(points: Tensor, valid_mask: Tensor) -> Tensor:
    """Whether `[B, Q, 2]` points lie outside the ignored regions of `[B, H/4, W/4]` masks."""
    x, y = (points / MASK_STRIDE).long().clamp(min=0).unbind(-1)
    image_indices = torch.arange(len(valid_mask), device=valid_mask.device)[:, None]
    return valid_mask[image_indices, y.clamp(max=valid_mask.shape[1] - 1), x.clamp(max=valid_mask.shape[2] - 1)] > 0.5


def _compute_hungarian_loss(
    proposals: Proposals, targets: list[Tensor], valid_mask: Tensor, weights: Tensor
) -> tuple[Tensor, Tensor]:
    """Equation 15, summed, and `[B, Q]` indices of each query's word in the concatenated batch, or -1."""
    assigned = assign_queries(proposals, targets, FAST_COST)
    target_boxes = torch.cat(targets)
    # A word without a peak is still assigned a distant query, which must not be trained toward it.
    is_matched = assigned >= 0
    overlap = torch.zeros_like(proposals.logits)
    overlap[is_matched] = box_ops.iou_and_giou(
        proposals.boxes[is_matched].detach(), target_boxes[assigned[is_matched]]
    )[0]
    is_matched = overlap > 0.1
    target = ((overlap - 0.1) / 0.6).clamp(0, 1)
    weight = (is_matched | _is_valid_at(proposals.boxes[..., :2].detach(), valid_mask)) * weights[:, None]
    classes = functional.binary_cross_entropy_with_logits(proposals.logits, target, weight, reduction="sum")
    boxes = box_loss(proposals.boxes[is_matched], target_boxes[assigned[is_matched]]) @ weight[is_matched]
    return 0.6 * classes + 0.5 * boxes, assigned.where(is_matched, -1)


@torch.no_grad()
def _sample_refiner_boxes(
    proposals: Proposals, assigned: Tensor, targets: list[Tensor], valid_mask: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """The refiner's training boxes, each one's image index, and its word index or -1.

    A word starts from its matched query's box or from its own jittered box. The highest-scoring unmatched queries
    are the contour score's negatives.
    """
    device = assigned.device
    target_boxes = torch.cat(targets)
    starts = box_ops.apply_deltas(
        target_boxes, torch.randn_like(target_boxes) * target_boxes.new_tensor([0.07, 0.09, 0.14, 0.14])
    )
    boxes, words = proposals.boxes[assigned >= 0], assigned[assigned >= 0]
    usable = (box_ops.iou_and_giou(boxes, target_boxes[words])[0] > 0.35) & (
        torch.rand(len(words), device=device) < 0.7
    )
    starts[words[usable]] = boxes[usable]
    sizes = torch.tensor([len(part) for part in targets], device=device)
    word_image_indices = torch.repeat_interleave(sizes)
    # Words of crowded crops are subsampled first.
    chosen = (torch.rand(len(word_image_indices), device=device) * sizes[word_image_indices]).argsort()[
        : _REFINED_WORDS_PER_CROP * len(targets)
    ]

    is_negative = (assigned < 0) & _is_valid_at(proposals.boxes[..., :2], valid_mask)
    negatives = (
        proposals.logits.where(is_negative, -1e4).flatten().topk(_REFINED_NEGATIVES_PER_CROP * len(targets)).indices
    )
    return (
        torch.cat([starts[chosen], proposals.boxes.flatten(0, 1)[negatives]]),
        torch.cat([word_image_indices[chosen], negatives // assigned.shape[1]]),
        torch.cat([chosen, torch.full_like(negatives, -1)]),
    )


class _DetectorOutput(NamedTuple):
    """The detector's losses, and the outputs that the refiner's losses need."""

    losses: dict[str, Tensor]
    maps: DenseMaps | EncoderOutput
    proposals: Proposals
    assigned: Tensor


def _run_peak_detector(
    detector: Detector,
    maps: DenseMaps,
    crops: list[CropLabels],
    dense_targets: DenseTargets[Tensor],
    targets: list[Tensor],
    valid_mask: Tensor,
) -> _DetectorOutput:
    weights = valid_mask.new_tensor([crop.weight for crop in crops])
    # Half of the normalizer is constant, so that a batch with few words has no outsized gradient.
    normalizer = (sum(len(crop.words) * crop.weight for crop in crops) + 5 * len(crops)) / 2
    peaks = detector.find_peaks(maps)
    query_count = min(min(max(map(len, targets)), _MAX_MATCHED_QUERY_COUNT) + _EXTRA_QUERY_COUNT, peaks.shape[1])
    layers = detector.propose(maps, peaks, query_count)
    matched = [_compute_hungarian_loss(proposals, targets, valid_mask, weights) for proposals in layers]
    hungarian = torch.stack([loss for loss, _ in matched]).sum() / normalizer
    return _DetectorOutput(
        _compute_dense_losses(maps, dense_targets, normalizer) | {"hungarian": hungarian},
        maps,
        layers[-1],
        matched[-1][1],
    )


def _run_paper_detector(
    detector: PaperDetector, maps: EncoderOutput, targets: list[Tensor], valid_mask: Tensor
) -> _DetectorOutput:
    map_size = get_map_size(maps.fine, FINE_STRIDE).repeat(2)
    layers, normalized = detector.decoder(maps.tokens, maps.positions), [words / map_size for words in targets]
    matched = [
        paper_losses.hungarian_loss(
            layer, normalized, _is_valid_at((layer.boxes.detach() * map_size)[..., :2], valid_mask)
        )
        for layer in layers
    ]
    losses = {"hungarian": torch.stack([loss for loss, _ in matched]).sum()}
    return _DetectorOutput(losses, maps, Proposals(layers[-1].logits, layers[-1].boxes * map_size), matched[-1][1])


def compute_detector_losses(model: CaStd, batch: DetectorBatch, precision: str = "off") -> dict[str, Tensor]:
    device = next(model.parameters()).device
    pixels, crops = batch.pixels.to(device, non_blocking=True), batch.crops
    dense_targets = DenseTargets(*(tensor.to(device, non_blocking=True) for tensor in batch.dense_targets))
    targets = [box_ops.xyxy_to_cxcywh(torch.as_tensor(ribbons.get_bounds(crop.words), device=device)) for crop in crops]
    valid_mask = dense_targets.valid_mask
    outputs = run_autocast(model.detector.trunk, pixels, precision)
    if isinstance(model.detector, PaperDetector):
        losses, maps, proposals, assigned = _run_paper_detector(
            model.detector, EncoderOutput(*outputs), targets, valid_mask
        )
    else:
        losses, maps, proposals, assigned = _run_peak_detector(
            model.detector, DenseMaps(*outputs), crops, dense_targets, targets, valid_mask
        )
    if not model.config.clm:
        return losses
    if not model.config.ribbon_frame:
        return losses | paper_losses.contour_losses(model.refiner, maps.coarse, maps.fine, crops)
    starts = _sample_refiner_boxes(proposals, assigned, targets, valid_mask)
    return losses | compute_refiner_losses(model.refiner, maps.coarse, maps.fine, crops, *starts)

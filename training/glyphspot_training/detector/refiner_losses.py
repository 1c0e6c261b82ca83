"""The `fast` refiner's forms of the corner, evolution and contour score losses (equations 9 to 11)."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from glyphspot.geometry.overlaps import find_overlaps, to_shapes
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.networks.ca_std.detector import COARSE_STRIDE, FINE_STRIDE
from glyphspot.networks.ca_std.refiner import ContourRefiner, Refinement
from glyphspot_training.detector.augment import CropLabels
from glyphspot_training.detector.targets import get_equivalent_contours, get_oriented_boxes

_STACK_GAP = 16


def _compute_contour_errors(contours: Tensor, targets: Tensor) -> Tensor:
    """Equations 9 and 10 for `[..., P, 2]` ribbons. As in IoU, an error across a word costs more than along it."""
    normal = targets - targets.flip(-2)
    height = normal.norm(dim=-1).clamp(min=4)
    length = (targets - normal / 2).diff(dim=-2).norm(dim=-1).sum(-1, keepdim=True) / 2
    error = (contours - targets) / height.unsqueeze(-1)
    across = (error * normal).sum(-1) / height
    along = (error[..., 0] * normal[..., 1] - error[..., 1] * normal[..., 0]) / height
    along = along * (height / length.maximum(height)).sqrt()
    errors = torch.stack([across, along])
    return functional.smooth_l1_loss(errors, torch.zeros_like(errors), reduction="none", beta=0.03).sum(0).mean(-1)


def select_nearest_target(contours: Tensor, candidates: Tensor) -> Tensor:
    """Each contour's nearest of its `[N, 4, P, 2]` equivalent targets, which differ in their starting corner."""
    distances = (contours.detach()[:, None] - candidates).norm(dim=-1).mean(-1)
    return candidates[torch.arange(len(candidates)), distances.argmin(1)]


def _compute_contour_loss(contours: Tensor, candidates: Tensor) -> Tensor:
    return _compute_contour_errors(contours, select_nearest_target(contours, candidates)).mean()


def _stack_maps(features: Tensor, stride: int) -> Tensor:
    """A batch's maps stacked vertically into one, with a gap below each, so that box counts may differ by image."""
    return functional.pad(features, (0, 0, 0, _STACK_GAP // stride)).transpose(0, 1).flatten(1, 2).unsqueeze(0)


def get_stacking_offsets(crops: list[CropLabels]) -> FloatArray:
    """`[B, 2]` origins of the crops in the stacked image."""
    return np.array([[0, index * (crop.size[1] + _STACK_GAP)] for index, crop in enumerate(crops)], np.float32)


def refine_batch(refiner: ContourRefiner, boxes: Tensor, coarse: Tensor, fine: Tensor) -> Refinement:
    """Refine boxes given in the stacked image's coordinates."""
    return refiner(boxes, _stack_maps(coarse, COARSE_STRIDE), _stack_maps(fine, FINE_STRIDE))


def compute_refiner_losses(
    refiner: ContourRefiner,
    coarse: Tensor,
    fine: Tensor,
    crops: list[CropLabels],
    boxes: Tensor,
    image_indices: Tensor,
    words: Tensor,
) -> dict[str, Tensor]:
    """From `[N, 4]` initial boxes, each one's image index, and its word index in the concatenated batch or -1."""
    offsets = get_stacking_offsets(crops)
    targets = np.concatenate([crop.words + offset for crop, offset in zip(crops, offsets, strict=True)])
    refined = refine_batch(
        refiner, boxes + functional.pad(boxes.new_tensor(offsets)[image_indices], (0, 2)), coarse, fine
    )

    pairs = find_overlaps(to_shapes(refined.ribbons.detach().nan_to_num().cpu().numpy()), to_shapes(targets))
    iou = np.zeros(len(boxes))
    np.maximum.at(iou, pairs.first, pairs.iou)
    quality = boxes.new_tensor(np.clip((iou - 0.35) / 0.35, 0, 1))
    losses = {"contour_score": functional.binary_cross_entropy_with_logits(refined.logits, quality)}

    is_positive = words >= 0
    if is_positive.any():
        matched_words = targets[words[is_positive].cpu().numpy()]
        rectangles, equivalents = (
            boxes.new_tensor(get_oriented_boxes(matched_words)),
            boxes.new_tensor(get_equivalent_contours(matched_words)),
        )
        losses["corner"] = 2 * _compute_contour_loss(refined.oriented[is_positive], rectangles)
        losses["evolution"] = (
            2
            * torch.stack(
                [_compute_contour_loss(step[is_positive], equivalents) for step in refined.contours[1:]]
            ).sum()
        )
    return losses

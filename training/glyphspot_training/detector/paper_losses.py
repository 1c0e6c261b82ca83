"""CA-STD's losses as published: the Hungarian loss (section 3.6) and the contours' (equations 9 to 11)."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from glyphspot.geometry import ribbons
from glyphspot.geometry.overlaps import to_shapes
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.networks.ca_std.boxes import xyxy_to_cxcywh
from glyphspot.networks.ca_std.decoder import Proposals
from glyphspot.networks.ca_std.detector import FINE_STRIDE
from glyphspot.networks.ca_std.refiner import ContourRefiner
from glyphspot_training.detector.augment import CropLabels
from glyphspot_training.detector.matcher import PAPER_COST, assign_queries, paper_box_loss
from glyphspot_training.detector.refiner_losses import get_stacking_offsets, refine_batch, select_nearest_target
from glyphspot_training.detector.targets import get_equivalent_contours, get_oriented_boxes
from glyphspot_training.metrics import compute_coverage

_CANDIDATE_COUNT = 12
_OVERLAP_BINS = 10
_REFINED_WORDS_PER_CROP = 24


def hungarian_loss(proposals: Proposals, targets: list[Tensor], is_valid: Tensor) -> tuple[Tensor, Tensor]:
    """Equation 15 for boxes from 0 to 1, averaged over images, and each query's word index.

    `is_valid` is False for queries in ignored regions.
    """
    assigned = assign_queries(proposals, targets, PAPER_COST)
    is_matched = assigned >= 0
    weight = (is_matched | is_valid).float()
    classes = functional.binary_cross_entropy_with_logits(proposals.logits, is_matched.float(), weight, reduction="sum")
    boxes = paper_box_loss(proposals.boxes[is_matched], torch.cat(targets)[assigned[is_matched]]).sum()
    return (classes + boxes) / len(targets), assigned


def copy_move_negatives(words: FloatArray, crop: CropLabels) -> FloatArray:
    """Each word's outline, copied to a random position among those with the least overlap with the crop's text."""
    size = np.array(crop.size, np.float32)
    max_offsets = size - np.ptp(words, axis=1)
    positions = torch.rand(len(words), _CANDIDATE_COUNT, 2).numpy() * max_offsets[:, None]
    copies = (words - words.min(1, keepdims=True))[:, None] + positions[:, :, None]
    overlap = compute_coverage(
        to_shapes(copies.reshape(-1, ribbons.POINT_COUNT, 2)), to_shapes([*crop.words, *crop.ignored, *crop.illegible])
    )
    # The positions are random, so the first in the lowest bin is a uniform sample of that bin.
    chosen = np.ceil(overlap.reshape(-1, _CANDIDATE_COUNT) * _OVERLAP_BINS).argmin(1)
    return copies[np.arange(len(words)), chosen]


def _compute_point_loss(points: Tensor, candidates: FloatArray) -> Tensor:
    """Equations 9 and 10, in cells of the fine map."""
    targets = select_nearest_target(points, points.new_tensor(candidates))
    return functional.smooth_l1_loss(points / FINE_STRIDE, targets / FINE_STRIDE, reduction="none").sum(-1).mean()


def contour_losses(refiner: ContourRefiner, coarse: Tensor, fine: Tensor, crops: list[CropLabels]) -> dict[str, Tensor]:
    """Equations 9 to 11. The refiner starts from the ground-truth boxes and the negatives' boxes."""
    positives, negatives = [], []
    for crop, offset in zip(crops, get_stacking_offsets(crops), strict=True):
        if len(words := crop.words[torch.randperm(len(crop.words))[:_REFINED_WORDS_PER_CROP].numpy()]):
            positives.append(words + offset)
            negatives.append(copy_move_negatives(words, crop) + offset)
    if not positives:
        return {}
    targets = np.concatenate(positives)
    boxes = xyxy_to_cxcywh(fine.new_tensor(ribbons.get_bounds(np.concatenate([targets, *negatives]))))
    refined, positive_count = refine_batch(refiner, boxes, coarse, fine), len(targets)
    equivalents = get_equivalent_contours(
        np.array([ribbons.get_section(word, points=refiner.config.contour_points) for word in targets])
    )
    is_text = (torch.arange(len(boxes), device=boxes.device) < positive_count).float()
    return {
        "corner": _compute_point_loss(
            refined.oriented[:positive_count, refiner.corner_indices], ribbons.get_corners(get_oriented_boxes(targets))
        ),
        "evolution": _compute_point_loss(refined.contours[-1][:positive_count], equivalents),
        "contour_score": functional.binary_cross_entropy_with_logits(refined.logits, is_text),
    }

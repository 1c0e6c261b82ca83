"""Axis-aligned boxes in pixels, in cxcywh format unless a name says otherwise."""

import torch
from torch import Tensor


def cxcywh_to_xyxy(boxes: Tensor) -> Tensor:
    return torch.cat([boxes[..., :2] - boxes[..., 2:] / 2, boxes[..., :2] + boxes[..., 2:] / 2], -1)


def xyxy_to_cxcywh(boxes: Tensor) -> Tensor:
    return torch.cat([(boxes[..., :2] + boxes[..., 2:]) / 2, boxes[..., 2:] - boxes[..., :2]], -1)


def apply_deltas(boxes: Tensor, deltas: Tensor) -> Tensor:
    """Scale each box by `exp(deltas[2:])`, then shift it by `deltas[:2]` of its new size."""
    size = boxes[..., 2:] * deltas[..., 2:].clamp(-4, 4).exp()
    return torch.cat([boxes[..., :2] + deltas[..., :2] * size, size], -1)


def iou_and_giou(first: Tensor, second: Tensor) -> tuple[Tensor, Tensor]:
    """Equations 17 and 18, for boxes that broadcast against each other."""
    a, b = cxcywh_to_xyxy(first), cxcywh_to_xyxy(second)
    inner = (torch.minimum(a[..., 2:], b[..., 2:]) - torch.maximum(a[..., :2], b[..., :2])).clamp(min=0)
    outer = torch.maximum(a[..., 2:], b[..., 2:]) - torch.minimum(a[..., :2], b[..., :2])
    intersection, enclosing_area = inner[..., 0] * inner[..., 1], outer[..., 0] * outer[..., 1]
    union = first[..., 2] * first[..., 3] + second[..., 2] * second[..., 3] - intersection
    iou = intersection / union
    return iou, iou - (enclosing_area - union) / enclosing_area

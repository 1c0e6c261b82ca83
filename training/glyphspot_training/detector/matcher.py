"""The one-to-one assignment of queries to words (equations 13 and 14)."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor

from glyphspot.networks.ca_std.boxes import iou_and_giou
from glyphspot.networks.ca_std.decoder import Proposals


def paper_box_loss(boxes: Tensor, targets: Tensor) -> Tensor:
    """Equations 16, 19 and 20, for boxes from 0 to 1."""
    return 5 * (boxes - targets).abs().sum(-1) + 2 * (1 - iou_and_giou(boxes, targets)[1])


def box_loss(boxes: Tensor, targets: Tensor) -> Tensor:
    """Equation 20 with the L1 term relative to the word's size, so that small words weigh as much as large ones."""
    size = targets[..., 2:]
    errors = torch.cat([(boxes[..., :2] - targets[..., :2]) / size, (boxes[..., 2:] / size).log()], -1)
    return 0.5 * errors.abs().clamp(max=4).sum(-1) + 2 * (1 - iou_and_giou(boxes, targets)[1])


class Cost(NamedTuple):
    boxes: Callable[[Tensor, Tensor], Tensor]
    class_weight: float


FAST_COST, PAPER_COST = Cost(box_loss, 2), Cost(paper_box_loss, 1)


@torch.no_grad()
def match(logits: Tensor, boxes: Tensor, targets: Tensor, cost: Cost = FAST_COST) -> tuple[Tensor, Tensor]:
    """The query and word indices of the minimum-cost assignment in one image."""
    costs = cost.boxes(boxes[:, None], targets[None]) - cost.class_weight * logits.sigmoid()[:, None]
    # A run that has diverged is reported by the training loop.
    queries, words = linear_sum_assignment(costs.nan_to_num().cpu().numpy())
    return torch.as_tensor(queries, device=logits.device), torch.as_tensor(words, device=logits.device)


def assign_queries(proposals: Proposals, targets: list[Tensor], cost: Cost) -> Tensor:
    """`[B, Q]` indices of each query's word in the concatenated batch, or -1."""
    assigned = torch.full_like(proposals.logits, -1, dtype=torch.long)
    word_offset = 0
    for image_index, words in enumerate(targets):
        queries, matched = match(proposals.logits[image_index], proposals.boxes[image_index], words, cost)
        assigned[image_index, queries] = matched + word_offset
        word_offset += len(words)
    return assigned

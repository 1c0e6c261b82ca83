"""The optimizers: each paper's own, or Muon for weight matrices with AdamW for the other parameters."""

from collections.abc import Iterable
from itertools import filterfalse
from typing import Any

import torch
from torch import Tensor, nn

from glyphspot.networks.backbone import Backbone
from glyphspot_training.recipes import Recipe

_MIN_MATRIX_SIDE = 16
_PAPERS_WEIGHT_DECAY = 1e-4


def _orthogonalize(matrix: Tensor) -> Tensor:
    """Approximate the nearest semi-orthogonal matrix by Newton-Schulz iteration."""
    is_tall = matrix.shape[0] > matrix.shape[1]
    x = (matrix.T if is_tall else matrix) / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x.T if is_tall else x


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalized updates, scaled to use the same learning rate as AdamW.

    `torch.optim.Muon` rejects convolution kernels and always computes in bfloat16, which many CPUs only emulate.
    """

    def __init__(self, param_groups: Iterable[dict[str, Any]], weight_decay: float, precision: torch.dtype) -> None:
        super().__init__(param_groups, {"weight_decay": weight_decay, "momentum": 0.9})
        self._precision = precision

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is None:
                    continue
                state = self.state[weight]
                if not state:
                    state["average"] = torch.zeros_like(weight)
                state["average"].lerp_(weight.grad, 1 - group["momentum"])
                direction = weight.grad.lerp(state["average"], group["momentum"]).flatten(1)
                update = _orthogonalize(direction.to(self._precision))
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.add_(update.reshape(weight.shape), alpha=-group["lr"] * 0.2 * max(update.shape) ** 0.5)


def make_optimizers(model: nn.Module, recipe: Recipe) -> list[torch.optim.Optimizer]:
    """A parameter group's `share` is its learning rate multiplier, which the training loop applies."""
    in_backbone = {
        weight for module in model.modules() if isinstance(module, Backbone) for weight in module.parameters()
    }
    weights = [weight for weight in model.parameters() if weight.requires_grad]

    def create_groups(parameters: Iterable[Tensor]) -> list[dict[str, Any]]:
        by_multiplier: dict[float, list[Tensor]] = {}
        for weight in parameters:
            by_multiplier.setdefault(recipe.backbone_share if weight in in_backbone else 1.0, []).append(weight)
        return [{"params": group, "share": multiplier, "lr": 0.0} for multiplier, group in by_multiplier.items()]

    def is_matrix(weight: Tensor) -> bool:
        return weight.ndim > 1 and min(weight.shape[:2]) >= _MIN_MATRIX_SIDE

    if recipe.optimizer == "adamw":
        return [
            torch.optim.AdamW(create_groups(weights), betas=(0.9, 0.999), weight_decay=_PAPERS_WEIGHT_DECAY, fused=True)
        ]
    if recipe.optimizer == "sgd":
        return [torch.optim.SGD(create_groups(weights), momentum=0.9, weight_decay=_PAPERS_WEIGHT_DECAY)]
    matrices, others = create_groups(filter(is_matrix, weights)), create_groups(filterfalse(is_matrix, weights))
    precision = torch.bfloat16 if recipe.mixed_precision == "bf16" else torch.float32
    return [Muon(matrices, 0.05, precision), torch.optim.AdamW(others, weight_decay=0, fused=True)]

"""Training hyperparameters of each preset. `--set` overrides any field, here or in a network's config."""

import math
from dataclasses import dataclass

from glyphspot.networks.validation import require, require_positive


@dataclass(frozen=True)
class Recipe:
    batch: int  # per process
    learning_rate: float
    # A run lasts for `steps` or, where that is 0, for `epochs`.
    steps: int = 10_000
    epochs: int = 50
    optimizer: str = "muon"
    warm_up_steps: int = 100
    decay: str = "linear"
    backbone_share: float = 1.0  # the backbone's learning rate multiplier
    gradient_limit: float = 10.0  # the maximum gradient norm
    # Batches are small, so batch normalization's running statistics average many of them.
    norm_momentum: float = 0.02
    mixed_precision: str = "off"
    augment: bool = True
    # The detector's crop width and height. If empty, a mixture of a normal and a wide size.
    crop_size: tuple[int, ...] = ()
    # Whether the detector's layers up to stride 4 are fixed. On a CPU they take most of the backward pass.
    freeze_stem: bool = True
    # With a synthesizer: its fraction of the samples, and how often a batch uses each one, with other augmentations.
    synthetic_share: float = 0.5
    synthetic_reuse: int = 1
    # Whether a classifier window's target is spread over the scripts that have all of its visible characters.
    soft_targets: bool = True
    # The probability that a classifier crop is replaced by its edge-flow image.
    edge_flow: float = 0.0
    # A multiplier on the probability of each strong classifier augmentation.
    wear: float = 1.0
    # Whether the classifier's loss corrects for each dataset's class prior, and for numbers labeled as Latin.
    allow_for_sets: bool = True
    # A classifier crop is sampled with weight (its class's size) ** -class_balance.
    class_balance: float = 0.3

    def __post_init__(self) -> None:
        require_positive(self, allow_zero=("steps", "warm_up_steps"))
        require(self.learning_rate > 0 and self.gradient_limit > 0, "learning_rate and gradient_limit must be above 0")
        require(
            0 <= self.edge_flow <= 1 and 0 < self.norm_momentum <= 1, "edge_flow and norm_momentum must be from 0 to 1"
        )
        require(0 <= self.synthetic_share <= 1, "synthetic_share must be from 0 to 1")
        require(self.wear >= 0 and self.class_balance >= 0, "wear and class_balance must be 0 or more")
        require(self.optimizer in ("muon", "adamw", "sgd"), "optimizer is muon, adamw or sgd")
        require(self.decay in ("linear", "step"), "decay is linear or step")
        require(self.mixed_precision in ("off", "bf16", "fp16"), "mixed_precision is off, bf16 or fp16")
        require(
            len(self.crop_size) in (0, 2) and not any(side % 32 for side in self.crop_size),
            "crop_size is a width and a height, both multiples of 32",
        )


RECIPES = {
    ("detector", "fast"): Recipe(3, 2e-3, backbone_share=0.6),
    ("classifier", "fast"): Recipe(64, 3e-3, synthetic_share=0.75),
    ("classifier", "large"): Recipe(64, 3e-3, synthetic_share=0.75),
    ("detector", "paper"): Recipe(
        8,
        2e-4,
        steps=0,
        optimizer="adamw",
        warm_up_steps=0,
        decay="step",
        backbone_share=0.1,
        gradient_limit=math.inf,
        norm_momentum=0.1,
        crop_size=(640, 640),
    ),
    ("classifier", "paper"): Recipe(
        32,
        1e-2,
        steps=0,
        optimizer="sgd",
        warm_up_steps=0,
        decay="step",
        norm_momentum=0.1,
        edge_flow=0.5,
        allow_for_sets=False,
        soft_targets=False,
        gradient_limit=math.inf,
        class_balance=0.0,
    ),
}

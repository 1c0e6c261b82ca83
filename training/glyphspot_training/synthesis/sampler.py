"""Scalar random draws. A page needs thousands, and Python's generator makes them many times faster than NumPy's."""

import math
import random
from collections.abc import Mapping

import numpy as np


class Sampler(random.Random):
    """Seeded from `rng`, which stays available for drawing arrays."""

    def __init__(self, rng: np.random.Generator) -> None:
        super().__init__(int(rng.integers(2**63)))
        self.rng = rng

    def bernoulli(self, probability: float) -> bool:
        return self.random() < probability

    def log_uniform(self, low: float, high: float) -> float:
        return low * math.pow(high / low, self.random())

    def weighted_choice[Key](self, weights: Mapping[Key, float]) -> Key:
        return self.choices(list(weights), list(weights.values()))[0]

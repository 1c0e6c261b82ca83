from itertools import permutations

import numpy as np
import pytest

from glyphspot.geometry.overlaps import find_overlaps, match_pairs, to_shapes
from helpers import create_random_ribbon


def test_find_overlaps_matches_brute_force():
    rng = np.random.default_rng(0)
    shapes = to_shapes(np.stack([create_random_ribbon(rng) + rng.uniform(0, 400, 2) for _ in range(25)]))
    pairs = find_overlaps(shapes)
    expected = {
        (i, j): a.intersection(b).area / a.union(b).area
        for i, a in enumerate(shapes)
        for j, b in enumerate(shapes)
        if i < j and a.intersects(b)
    }
    assert expected
    assert dict(zip(zip(pairs.first, pairs.second, strict=True), pairs.iou, strict=True)) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(20))
def test_match_pairs_is_one_to_one_and_optimal(seed):
    rng = np.random.default_rng(seed)
    weights = rng.random((4, 5)) * (rng.random((4, 5)) < 0.5)
    first, second = np.nonzero(weights)
    pairs = match_pairs(first, second, weights[first, second])
    assert len(set(pairs.values())) == len(pairs)
    assert all(weights[pair] > 0 for pair in pairs.items())
    best = max(weights[range(4), order].sum() for order in permutations(range(5), 4))
    assert sum(weights[pair] for pair in pairs.items()) == pytest.approx(best)

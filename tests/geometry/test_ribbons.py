import numpy as np
import pytest
import shapely

from glyphspot.geometry import ribbons
from helpers import create_arc_ribbon, create_box_ribbon, create_random_ribbon


@pytest.mark.parametrize("seed", range(40))
def test_from_outline_is_invariant_to_start_and_direction(seed):
    rng = np.random.default_rng(seed)
    word = create_random_ribbon(rng)
    outline = np.roll(word, rng.integers(len(word)), axis=0)[:: rng.choice([1, -1])]
    ribbon = ribbons.from_outline(outline)
    assert min(np.abs(ribbon - candidate).max() for candidate in (word, ribbons.rotate_start(word, 2))) < 1.5
    assert ribbons.get_signed_areas(ribbon) > 0


@pytest.mark.parametrize("outline", [[[0, 0], [50, 0], [0, 10]], [[0, 0], [9, 0], [20, 0], [30, 0]], [[4, 4]] * 4])
def test_degenerate_outlines_give_finite_ribbons(outline):
    ribbon = ribbons.from_outline(np.float32(outline))
    assert ribbon.shape == (ribbons.POINT_COUNT, 2)
    assert np.isfinite(ribbon).all()


@pytest.mark.parametrize(("quarter_turns", "start"), [(0, [0, 0]), (1, [60, 0]), (2, [60, 20]), (3, [0, 20])])
def test_rotate_start_preserves_shape(quarter_turns, start):
    rotated = ribbons.rotate_start(create_box_ribbon(0, 0, 60, 20), quarter_turns)
    assert rotated[0].tolist() == start
    assert ribbons.get_signed_areas(rotated) == pytest.approx(1200)


@pytest.mark.parametrize("seed", range(20))
def test_smooth_preserves_curve_and_reduces_noise(seed):
    rng = np.random.default_rng(seed)
    word = create_random_ribbon(rng)
    noise = rng.normal(0, 2, word.shape).astype(np.float32)
    assert np.abs(ribbons.smooth(word) - word).max() < 0.2 * ribbons.get_heights(word)
    assert np.std(ribbons.smooth(word + noise) - word) < np.std(noise)


def test_arc_length_height_and_straightness():
    assert ribbons.get_lengths(create_arc_ribbon()) == pytest.approx(130 * np.pi, rel=0.01)
    assert ribbons.get_heights(create_arc_ribbon()) == pytest.approx(40)
    assert ribbons.get_lengths(ribbons.get_section(create_arc_ribbon(), 0.25, 0.75)) == pytest.approx(
        65 * np.pi, rel=0.02
    )
    assert ribbons.are_straight(np.stack([create_arc_ribbon(), create_box_ribbon(0, 0, 60, 20)])).tolist() == [
        False,
        True,
    ]


@pytest.mark.parametrize("seed", range(10))
def test_expanded_ribbon_contains_original(seed):
    word = create_random_ribbon(np.random.default_rng(seed))
    expanded = ribbons.expand(word, 0.1)
    assert shapely.Polygon(expanded).contains(shapely.Polygon(word))
    np.testing.assert_allclose(ribbons.get_heights(expanded), 1.2 * ribbons.get_heights(word), rtol=1e-3)


@pytest.mark.parametrize("seed", range(10))
def test_noisy_horizontal_word_becomes_level_but_tilted_one_does_not(seed):
    word = create_box_ribbon(0, 0, 200, 40)
    noisy = word + np.random.default_rng(seed).normal(0, 0.8, word.shape).astype(np.float32)
    top, bottom = ribbons.get_sides(ribbons.level(ribbons.smooth(noisy)))
    assert np.ptp(top[:, 1]) == np.ptp(bottom[:, 1]) == 0
    tilted = word @ np.float32([[1, 0.1], [-0.1, 1]])
    np.testing.assert_array_equal(ribbons.level(tilted), tilted)

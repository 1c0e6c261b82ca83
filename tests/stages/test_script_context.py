import numpy as np
import pytest

from glyphspot import SCRIPTS
from glyphspot.stages.script_context import choose_scripts
from helpers import create_box_ribbon

CONFIDENT = 0.99


def choose_in_row(*words, allowed=None, gap=120):
    """Run `choose_scripts` on a row of words, each given as its probabilities by script."""
    probs = np.array([[word.get(script, 1e-6) for script in SCRIPTS] for word in words], np.float32)
    boxes = np.array([create_box_ribbon(gap * index, 0, gap * index + 100, 30) for index in range(len(words))])
    return choose_scripts(np.log(probs), SCRIPTS, allowed, boxes)


TAXI = {"Latn": 0.75, "Cyrl": 0.13, "Grek": 0.12}


@pytest.mark.parametrize("script", ["Latn", "Cyrl", "Grek"])
def test_ambiguous_word_takes_script_of_neighbors(script):
    assert choose_in_row({script: CONFIDENT}, TAXI, {script: CONFIDENT})[0].tolist() == [script] * 3


def test_distant_words_and_digits_do_not_vote():
    assert choose_in_row({"Cyrl": CONFIDENT}, TAXI, gap=3000)[0].tolist() == ["Cyrl", "Latn"]
    np.testing.assert_allclose(choose_in_row({"Zyyy": CONFIDENT}, TAXI)[1][1], 0.75, atol=0.01)


def test_han_characters_next_to_kana_are_japanese():
    han = {"Hani": 0.97, "Jpan": 0.03}
    assert choose_in_row(han, {"Jpan": CONFIDENT}, han)[0].tolist() == ["Jpan"] * 3
    assert choose_in_row(han, {"Jpan": 0.55, "Hani": 0.45}, han)[0].tolist() == ["Hani"] * 3


def test_confident_word_is_not_overridden_by_neighbors():
    neighbors = [{"Kore": CONFIDENT}] * 40
    assert choose_in_row(*neighbors, {"Latn": CONFIDENT, "Kore": 0.01}, *neighbors, gap=1)[0][40] == "Latn"


@pytest.mark.parametrize("seed", range(20))
def test_random_probs_give_allowed_scripts_and_valid_scores(seed):
    rng = np.random.default_rng(seed)
    words = [dict(zip(SCRIPTS, rng.dirichlet([0.1] * len(SCRIPTS)) + 1e-30, strict=True)) for _ in range(1 + 3 * seed)]
    allowed = rng.choice(SCRIPTS, rng.integers(1, 6), replace=False).tolist()
    scripts, scores = choose_in_row(*words, allowed=allowed)
    assert set(scripts) <= set(allowed)
    assert ((scores >= 1 / len(allowed) - 1e-6) & (scores <= 1 + 1e-6)).all()


def test_false_kana_does_not_spread_over_chinese_page():
    han = [{"Hani": 0.97, "Jpan": 0.03}] * 15
    assert choose_in_row(*han, {"Jpan": CONFIDENT}, *han)[0].tolist().count("Jpan") <= 1

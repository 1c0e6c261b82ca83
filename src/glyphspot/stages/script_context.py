"""From the classifier's logits to each word's script, given the scripts of its neighbors."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from glyphspot.errors import InputError
from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.scripts import COMMON_SCRIPT, get_script_priors

_NEIGHBOR_COUNT = 24  # before and after each word in the list, which keeps the cost linear
_DISTANCE_SCALE = 6  # in mean heights of the two words
# The weight of the global prior, where an adjacent neighbor has 1.
_GLOBAL_PRIOR_WEIGHT = 0.5
# The share of Han and kana words that are classified as kana: in Japanese text, and by error in Chinese text.
_KANA_RATES = (0.35, 0.02)
_JAPANESE_LOG_ODDS = -1.0


def _normalize_rows(weights: NDArray[np.floating]) -> NDArray[np.floating]:
    return weights / weights.sum(1, keepdims=True)


def apply_softmax(logits: NDArray[np.floating]) -> NDArray[np.floating]:
    return _normalize_rows(np.exp(logits - logits.max(1, keepdims=True)))


def _get_japanese_probs(han: NDArray[np.floating], kana: NDArray[np.floating], weights: FloatArray) -> FloatArray:
    """Return the probability that each word stands in Japanese text, from its `[N, K]` neighbors' script probabilities.

    Han characters are shared by Chinese and Japanese, so the evidence is the rate of words with kana.
    """
    japanese, chinese = (1 - han - kana + rate * kana + (1 - rate) * han for rate in _KANA_RATES)
    log_ratios = np.log(np.maximum(japanese, 1e-6) / np.maximum(chinese, 1e-6))
    return 0.5 + 0.5 * np.tanh((weights * log_ratios).sum(1) + _JAPANESE_LOG_ODDS)


def _apply_neighbor_prior(probs: NDArray[np.floating], scripts: list[str], words: FloatArray) -> NDArray[np.floating]:
    """Reweight `probs` from the global prior to a mixture of it and the neighbors' scripts."""
    indices = np.arange(len(words))[:, None]
    radius = min(_NEIGHBOR_COUNT, len(words) - 1)
    unclipped = indices + np.arange(-radius, radius + 1)
    neighbors = unclipped.clip(0, len(words) - 1)
    centers, heights = words.mean(1), ribbons.get_heights(words) + 1
    distances = ribbons.get_norms(centers[neighbors] - centers[indices]) / (heights[neighbors] + heights[indices]) * 2
    proximity = ((neighbors == unclipped) & (neighbors != indices)) / (1 + (distances / _DISTANCE_SCALE) ** 2)

    global_prior = get_script_priors(scripts)
    # Digits occur next to every script, so they do not vote.
    is_letters = np.array(scripts) != COMMON_SCRIPT
    votes = np.einsum("nk,nks->ns", proximity, (probs * is_letters)[neighbors])
    weight = votes.sum(1, keepdims=True)
    # The total vote is capped at 1, so that any number of neighbors cannot override a confident word.
    votes, weight = votes / np.maximum(weight, 1), np.minimum(weight, 1)
    prior = (_GLOBAL_PRIOR_WEIGHT * global_prior + votes * global_prior[is_letters].sum()) / (
        _GLOBAL_PRIOR_WEIGHT + weight
    )
    posterior = _normalize_rows(probs * np.where(is_letters, prior / global_prior, 1))
    if {"Hani", "Jpan"} <= set(scripts):
        han, japanese = scripts.index("Hani"), scripts.index("Jpan")
        # Every neighbor counts, a near one more.
        weights = (proximity > 0) * (0.7 + 0.3 * proximity)
        shares = _get_japanese_probs(probs[neighbors, han], probs[neighbors, japanese], weights)
        transferred = shares * posterior[:, han]
        posterior[:, han] -= transferred
        posterior[:, japanese] += transferred
    return posterior


def choose_scripts(
    logits: FloatArray, scripts: Sequence[str], allowed: Sequence[str] | None, words: FloatArray | None = None
) -> tuple[NDArray[np.str_], FloatArray]:
    """Return each word's most probable script in `allowed`, and its probability among those.

    `words` are the ribbons of one image's words, from top to bottom.
    """
    codes = np.array(scripts)
    if allowed is not None:
        if not len(allowed) or not set(allowed) <= set(scripts):
            raise InputError(f"allowed scripts must be a nonempty list from {', '.join(scripts)}; got {allowed!r}")
        is_allowed = np.isin(codes, list(allowed))
        codes, logits = codes[is_allowed], logits[:, is_allowed]
    probs = apply_softmax(logits)
    if words is not None and len(words) > 1:
        probs = _apply_neighbor_prior(probs, codes.tolist(), words)
    return codes[probs.argmax(1)], probs.max(1).astype(np.float32)

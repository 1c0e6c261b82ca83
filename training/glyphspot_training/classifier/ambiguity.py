"""Soft script targets for a window whose visible characters exist in several scripts.

A hard target for the window "TOP" of a Cyrillic word would teach the network to guess from the font.
"""

from functools import cache

import numpy as np

from glyphspot.scripts import COMMON_SCRIPT, HOMOGLYPHS
from glyphspot_training.text_scripts import get_text_script

_SCRIPT_FAMILIES = ({"Latn", "Cyrl", "Grek"}, {"Hani", "Jpan"})
# Among the candidates; the default is 1. They are finite, so that another window of the word can overrule this one.
_CANDIDATE_ODDS = {"Latn": 14, "Hani": 40, COMMON_SCRIPT: 150}


@cache
def _find_candidate_scripts(character: str, script: str) -> set[str]:
    """The scripts of the words that could show the glyph of `character`, which is from a word in `script`."""
    family = next((family for family in _SCRIPT_FAMILIES if script in family), {script})
    character_script = get_text_script(character)
    if character_script == COMMON_SCRIPT and not character.isalpha():
        return family | {COMMON_SCRIPT}
    if character_script == "Hani" and "Hani" in family:
        return family
    # Greek and Cyrillic homoglyphs of one Latin letter are related through that letter.
    glyphs = {character, *(mapping.get(character) for mapping in HOMOGLYPHS.values())}
    pairs = [pair for pair, mapping in HOMOGLYPHS.items() if not glyphs.isdisjoint(mapping.values())]
    return {script} | (family & set().union(*pairs))


def get_script_target(visible_text: str, script: str, scripts: tuple[str, ...]) -> np.ndarray:
    """The target distribution over `scripts`. It is one-hot if `visible_text` is empty or identifies `script`."""
    candidate_sets = [_find_candidate_scripts(character, script) for character in visible_text]
    candidates = set.intersection(*candidate_sets or [{script}])
    odds = np.array([_CANDIDATE_ODDS.get(each, 1) * (each in candidates) for each in scripts], np.float32)
    return odds / odds.sum()

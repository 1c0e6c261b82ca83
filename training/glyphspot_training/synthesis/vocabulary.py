"""Word lists by script: CLDR's names, `<code>*.txt` files, and random syllables for scripts that have neither."""

import random
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from pathlib import Path

from babel import Locale
from fontTools.unicodedata import Scripts

from glyphspot.scripts import COMMON_SCRIPT, HOMOGLYPHS, OTHER_SCRIPT, SCRIPT_TABLE
from glyphspot_training.synthesis.sampler import Sampler
from glyphspot_training.text_scripts import get_text_script

LATIN_HOMOGLYPHS = str.maketrans(HOMOGLYPHS["Grek", "Latn"] | HOMOGLYPHS["Cyrl", "Latn"])

# By script, then by list name: words separated by spaces, sorted by length. One string a list keeps loading fast.
type WordLists = dict[str, dict[str, str]]

_NAMED_SCRIPTS = frozenset(SCRIPT_TABLE) - {OTHER_SCRIPT}
_OTHER_SCRIPT_EXAMPLES = (
    "Adlm Bali Bamu Batk Bugi Cakm Cham Glag Java Kali Lana Lepc Limb Mand Mtei Nkoo Olck Rohg Runr Samr Saur Sund "
    "Tale Talu Tavt Tfng Tglg Vaii Yiii"
)
_MAX_WORD_LENGTH = 13
_MAX_WORDS_PER_LENGTH = 3000
# Tesseract's Burmese list includes words in the Zawgyi encoding, which Unicode fonts render as broken clusters.
_ZAWGYI_SEQUENCE = re.compile("[\u1033\u1034\u1060-\u1097]|\u1039(?![\u1000-\u1021])|[\u102b-\u103a]\u1031")
_LIST_WEIGHTS = {"eng": 8.0, "vie": 4.0, "ara": 4.0, "rus": 3.0, "hin": 2.0, "chi-sim": 2.0, "cldr": 0.4}
_NUMBER_FORMATS = (
    "# # ## ## ## ### ### #### #### ##### ###### ########## ###-#### ##-###-#### ##:## #.## ##% $#.## €#,## (###) "
    "##/## +## #,### 19## 20## #00 ##.000 ##.##.20## ##/##/## #. -##% ##.99"
)
_GREEK_ACCENT_REMOVAL = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")
# Japanese word lists are mostly katakana, whereas signs are mostly kanji followed by such particles and inflections.
_KANA_SUFFIXES = "の の の を は に が と で へ や お ご り し き い く る み ち め け れ"
_KANA_SUFFIXES += " ます する ない です ください から まで して こちら"
_VOWEL_MARKS = {"Arab": "\u064e\u064e\u064f\u0650\u0651\u0652", "Hebr": "\u05b0\u05b4\u05b5\u05b6\u05b7\u05b8\u05bc"}


def is_in_script(text: str, script: str) -> bool:
    if script == OTHER_SCRIPT:
        return {get_text_script(character, _NAMED_SCRIPTS) for character in text} - {COMMON_SCRIPT} == {None}
    return get_text_script(text, _NAMED_SCRIPTS) == script


def identifies_script(text: str, script: str) -> bool:
    """Whether `text` is in `script` and, unless that is Latin, has a glyph that Latin lacks."""
    is_homograph = script in ("Cyrl", "Grek") and text.translate(LATIN_HOMOGLYPHS).isascii()
    return not is_homograph and is_in_script(text, script)


@cache
def list_characters(unicode_script: str, *categories: str) -> list[str]:
    """Return the characters that have this Unicode Script property and one of these general categories."""
    spans = zip(pairwise(Scripts.RANGES), Scripts.VALUES, strict=False)
    characters = (chr(code) for span, script in spans if script == unicode_script for code in range(*span))
    return [character for character in characters if unicodedata.category(character) in categories]


def _generate_words(consonants: Sequence[str], vowels: Sequence[str]) -> list[str]:
    rng = random.Random(0)
    syllables = [consonant + vowel for consonant in consonants for vowel in vowels]
    return ["".join(rng.choices(syllables, k=rng.randint(2, 5))) for _ in range(2000)]


def _read_sources(script: str, directory: Path) -> Iterator[tuple[str, list[str]]]:
    """Yield the name and the unfiltered words of each list for `script`."""
    for path in sorted(directory.glob(f"{script}*.txt")):
        yield path.stem, path.read_text("utf-8-sig").split()
    locales = map(Locale.parse, SCRIPT_TABLE[script].locales.split())
    tables = [table for locale in locales for table in (locale.territories, locale.languages, locale.currencies)]
    names = " ".join(name for table in tables for name in table.values())
    yield f"{script}-cldr", sorted(set(re.split(r"[\s(),\uff08\uff09\u3001]+", names)))
    if script == "Mong":
        letters = list_characters("Mong", "Lo")
        yield "Mong-random", _generate_words(letters[8:24], letters[:7])
    elif script == OTHER_SCRIPT:
        for code in _OTHER_SCRIPT_EXAMPLES.split():
            marks = [mark for mark in list_characters(code, "Mn", "Mc") if "VOWEL SIGN" in unicodedata.name(mark)]
            letters = list_characters(code, "Lo", "Ll")[: 300 if code in ("Vaii", "Yiii") else 40]
            yield f"{script}-{code}", _generate_words(letters, marks + [""] * (len(marks) + 1))


def _filter_words(words: list[str], script: str) -> list[str]:
    selected: list[str] = []
    for length, group in groupby(sorted(words, key=len), len):
        if 0 < length <= _MAX_WORD_LENGTH:
            candidates = list(group)
            selected += candidates[:: len(candidates) // _MAX_WORDS_PER_LENGTH + 1]
    return [word for word in selected if word[0].isalpha() and is_in_script(word, script) and _is_well_formed(word)]


def _is_well_formed(word: str) -> bool:
    return not _ZAWGYI_SEQUENCE.search(word) and all(
        unicodedata.category(character)[0] in "LM" or character == "\u0f0b" for character in word
    )  # U+0F0B separates Tibetan syllables.


def build_word_lists(directory: Path) -> WordLists:
    lists: WordLists = {script: {} for script in SCRIPT_TABLE}
    for source_script in SCRIPT_TABLE:
        for name, words in _read_sources(source_script, directory):
            # Japanese words without kana are Hani.
            for script in (source_script, "Hani") if source_script == "Jpan" else (source_script,):
                if selected := _filter_words(words, script):
                    lists[script][name] = " ".join(selected)
    return lists


def sample_number(sampler: Sampler, formats: str = _NUMBER_FORMATS) -> str:
    """Return one of the space-separated `formats`, with a random digit for each `#`."""
    return re.sub("#", lambda _: sampler.choice("0123456789"), sampler.choice(formats.split()))


def add_vowel_marks(word: str, script: str, sampler: Sampler) -> str:
    """Return an Arabic or Hebrew `word` with vowel marks on most letters, and any other word unchanged."""
    marks = [*_VOWEL_MARKS.get(script, ""), ""]
    return "".join(letter + sampler.choice(marks) if letter.isalpha() else letter for letter in word)


def to_upper_case(word: str) -> str:
    return word.upper().translate(_GREEK_ACCENT_REMOVAL)


class Vocabulary:
    def __init__(self, lists: WordLists) -> None:
        self._lists = lists
        self._length_groups: dict[tuple[str, str], list[list[str]]] = {}

    def _sample_listed_word(self, script: str, list_name: str, sampler: Sampler) -> str:
        """Draw the length first: a list holds mostly long words, and signs mostly short ones."""
        if (script, list_name) not in self._length_groups:
            groups = [list(group) for _, group in groupby(self._lists[script][list_name].split(), len)]
            min_size = max(map(len, groups)) / 50
            groups = [group for group in groups if len(group) > min_size]
            self._length_groups[script, list_name] = groups + 2 * [group for group in groups if 2 <= len(group[0]) <= 8]
        return sampler.choice(sampler.choice(self._length_groups[script, list_name]))

    def sample_word(self, script: str, list_names: Sequence[str], sampler: Sampler) -> str:
        """Return a word from one of the lists `list_names`, or a number for the common script."""
        if script == COMMON_SCRIPT:
            return sample_number(sampler)
        name = sampler.weighted_choice({name: _LIST_WEIGHTS.get(name[5:], 1.0) for name in list_names})
        word = self._sample_listed_word(script, name, sampler)
        if script == "Jpan" and name in self._lists["Hani"] and sampler.bernoulli(0.45):
            word = self._sample_listed_word("Hani", name, sampler)[:3] + sampler.choice(_KANA_SUFFIXES.split())
        while script in ("Hani", "Jpan") and len(word) < 8 and sampler.bernoulli(0.4):
            is_kanji = name in self._lists["Hani"] and sampler.bernoulli(0.5)
            word += self._sample_listed_word("Hani" if is_kanji else script, name, sampler)
        return word

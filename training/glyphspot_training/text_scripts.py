"""The script of a string, and the ISO 15924 code for a script's name."""

from collections.abc import Collection
from functools import cache

from babel import Locale
from fontTools import unicodedata

from glyphspot.scripts import COMMON_SCRIPT, SCRIPT_TABLE, SCRIPTS

_SCRIPT_BY_UNICODE_SCRIPT = {name: code for code, info in SCRIPT_TABLE.items() for name in info.unicode_scripts.split()}
_SCRIPT_BY_DATASET_NAME = {name: code for code, info in SCRIPT_TABLE.items() for name in info.dataset_names.split()}
_SYLLABIC_SCRIPTS = {code for code, info in SCRIPT_TABLE.items() if info.is_syllabic}
_NON_LETTER_SCRIPTS = (COMMON_SCRIPT, "Zinh")


def _get_letter_scripts(text: str) -> list[str]:
    return [
        _SCRIPT_BY_UNICODE_SCRIPT.get(code, code)
        for code in map(unicodedata.script, text)
        if code not in _NON_LETTER_SCRIPTS
    ]


def get_text_script(text: str, scripts: Collection[str] = SCRIPTS) -> str | None:
    """The script of `text`, or None where it mixes several or is not among `scripts`."""
    text_scripts = set(_get_letter_scripts(text))
    if "Jpan" in text_scripts:
        text_scripts.discard("Hani")
    if not text_scripts:
        return COMMON_SCRIPT
    script = text_scripts.pop()
    return script if not text_scripts and script in scripts else None


def is_script_identifiable(text: str) -> bool:
    """Whether `text` has three letters, or two of a script whose characters are syllables."""
    letters = _get_letter_scripts(text)
    return len(letters) >= (2 if set(letters) <= _SYLLABIC_SCRIPTS else 3)


@cache
def _load_codes_by_name() -> dict[str, str]:
    names = {str(code): str(name) for code, name in Locale("en").scripts.items()}
    return {name.casefold(): code for code in names for name in (names[code], code)} | _SCRIPT_BY_DATASET_NAME


def is_script_code(text: str) -> bool:
    """Whether `text` is an ISO 15924 code, in its standard capitalization."""
    return parse_script_name(text) == text


def parse_script_name(name: str) -> str | None:
    """The ISO 15924 code for a code or an English name, in any case."""
    return _load_codes_by_name().get(name.strip().casefold())

"""The table of scripts. To support another script, add a row and retrain the classifier."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

COMMON_SCRIPT = "Zyyy"  # digits and punctuation
OTHER_SCRIPT = "Zzzz"  # any script that has no row


class ScriptInfo(NamedTuple):
    code: str  # ISO 15924
    locales: str = ""  # CLDR locales that supply words for synthesis, separated by spaces
    tesseract_model: str | None = None  # the script model that recognizes it
    letter_ranges: tuple[tuple[int, int], ...] = ()  # inclusive code points, for the classifier's letter head
    opentype_tags: str = ""  # a font must have shaping rules under one of these
    dataset_names: str = ""  # nonstandard names in SIW-13, CVSI-2015 and ICDAR MLT
    unicode_scripts: str = ""  # values of Unicode's Script property that count as this script, besides `code`
    has_spaces: bool = True  # between words
    has_separate_letters: bool = False  # so synthesis may space them out or stack them
    is_syllabic: bool = False  # one character is a whole syllable
    vertical_probability: float = 0  # of a synthetic crop having its letters stacked
    prior_odds: float = 1  # relative to other scripts; signs in every country carry Latin letters and digits
    color_rank: int | None = None  # the most frequent scripts are drawn in the most distinct hues


# fmt: off
SCRIPT_TABLE = {info.code: info for info in (
    ScriptInfo("Arab", "ar fa ur", "Arabic", ((0x621, 0x64A),), "arab", color_rank=3),
    ScriptInfo("Beng", "bn", "Bengali", ((0x985, 0x9B9),), "beng bng2", "bengali"),
    ScriptInfo("Cyrl", "ru uk bg", "Cyrillic", ((0x410, 0x456),), dataset_names="russian",
               has_separate_letters=True, vertical_probability=0.03, color_rank=4),
    ScriptInfo("Deva", "hi mr", "Devanagari", ((0x905, 0x939),), "deva dev2", "hindi", color_rank=6),
    ScriptInfo("Grek", "el", "Greek", ((0x391, 0x3C9),), has_separate_letters=True, vertical_probability=0.03),
    ScriptInfo("Gujr", "gu", "Gujarati", ((0xA85, 0xAB9),), "gujr gjr2", "gujrathi"),
    ScriptInfo("Guru", "pa", "Gurmukhi", ((0xA05, 0xA39),), "guru gur2", "punjabi"),
    ScriptInfo("Hani", "zh zh_Hant", "HanS", dataset_names="chinese", has_spaces=False,
               has_separate_letters=True, is_syllabic=True, vertical_probability=0.18, color_rank=2),
    ScriptInfo("Hebr", "he", "Hebrew", ((0x5D0, 0x5EA),)),
    ScriptInfo("Jpan", "ja", "Japanese", ((0x3041, 0x30FC),), unicode_scripts="Hira Kana", has_spaces=False,
               has_separate_letters=True, is_syllabic=True, vertical_probability=0.18),
    ScriptInfo("Khmr", "km", "Khmer", ((0x1780, 0x17A2),), "khmr", "cambodian", has_spaces=False),
    ScriptInfo("Knda", "kn", "Kannada", ((0xC85, 0xCB9),), "knda knd2"),
    ScriptInfo("Kore", "ko", "Hangul", unicode_scripts="Hang",
               has_separate_letters=True, is_syllabic=True, vertical_probability=0.12, color_rank=5),
    ScriptInfo("Latn", "en fr de es", "Latin", ((0x41, 0x5A), (0x61, 0x7A)), dataset_names="english",
               has_separate_letters=True, vertical_probability=0.05, prior_odds=6, color_rank=0),
    ScriptInfo("Mong", letter_ranges=((0x1820, 0x1837),), opentype_tags="mong"),
    ScriptInfo("Orya", "or", "Oriya", ((0xB05, 0xB39),), "orya ory2", "oriya"),
    ScriptInfo("Taml", "ta", "Tamil", ((0xB85, 0xBB9),), "taml tml2"),
    ScriptInfo("Telu", "te", "Telugu", ((0xC05, 0xC39),), "telu tel2", "telegu"),
    ScriptInfo("Thai", "th", "Thai", ((0xE01, 0xE44),), has_spaces=False, color_rank=7),
    ScriptInfo("Tibt", "bo dz", "Tibetan", ((0xF40, 0xF68),), "tibt", has_spaces=False),
    ScriptInfo(COMMON_SCRIPT, tesseract_model="Latin", letter_ranges=((0x30, 0x39),),
               has_separate_letters=True, vertical_probability=0.02, prior_odds=2, color_rank=1),
    ScriptInfo("Armn", "hy", "Armenian", ((0x531, 0x556), (0x561, 0x587)), has_separate_letters=True),
    ScriptInfo("Ethi", "am ti", "Ethiopic", ((0x1200, 0x1357),), has_separate_letters=True),
    ScriptInfo("Geor", "ka", "Georgian", ((0x10D0, 0x10F0), (0x1C90, 0x1CB0)), has_separate_letters=True),
    ScriptInfo("Laoo", "lo", "Lao", ((0xE81, 0xEC4),), has_spaces=False),
    ScriptInfo("Mlym", "ml", "Malayalam", ((0xD05, 0xD39), (0xD7A, 0xD7F)), "mlym mlm2"),
    # Fonts with only the tag `mymr` often use the Zawgyi encoding.
    ScriptInfo("Mymr", "my", "Myanmar", ((0x1000, 0x102A),), "mym2", has_spaces=False),
    ScriptInfo("Sinh", "si", "Sinhala", ((0xD85, 0xDC6),), "sinh"),
    ScriptInfo(OTHER_SCRIPT),
)}
# fmt: on

SCRIPTS = tuple(SCRIPT_TABLE)
UNSPACED_SCRIPTS = tuple(code for code, info in SCRIPT_TABLE.items() if not info.has_spaces)

# For each pair of scripts, the letters of the first mapped to the identical glyphs of the second.
HOMOGLYPHS = {
    ("Grek", "Latn"): dict(zip("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧον", "ABEZHIKMNOPTYXov", strict=True)),  # noqa: RUF001
    ("Cyrl", "Latn"): dict(zip("АВЕКМНОРСТХІаеорсухі", "ABEKMHOPCTXIaeopcyxi", strict=True)),  # noqa: RUF001
    ("Cyrl", "Grek"): dict(zip("ГПФ", "ΓΠΦ", strict=True)),
}


def get_script_priors(scripts: Sequence[str]) -> NDArray[np.float64]:
    """Return the prior over `scripts` that the classifier is calibrated to. A custom model may have unlisted ones."""
    odds = np.array([SCRIPT_TABLE[script].prior_odds if script in SCRIPT_TABLE else 1 for script in scripts], float)
    return odds / odds.sum()

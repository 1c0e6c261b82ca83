"""Font files: their coverage, family and style."""

import re
import zlib
from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Literal

from fontTools.ttLib import TTFont
from PIL import ImageFont

FONT_SIZE = 44  # pixels per em; text is rendered at this size and then scaled

type FontStyle = Literal["any", "body", "monospace", "handwriting", "special", "dots", "segments"]

# File names by style. The last three styles are those of the special/ directory.
STYLE_PATTERNS: dict[FontStyle, str] = {
    "any": "",
    "body": r"^(?!.*(italic|oblique|black|condensed|mono|-900-))(noto|dejavu|liberation|nimbus|frees|carlito|caladea"
    r"|opensans|c059|p052|pt[sf]55|roboto|inter-|ubuntu|literata|eb-garamond|wqy|gbsn|.kai00|ipaex|shippori|unbatang"
    r"|nanum[gmb]|amiri|scheherazade|vazirmatn|lohit|hind|mukt|sarabun|padauk)",
    "monospace": r"(?<!rubik-)mono(?!ton)|^courier|^special-elite|^ptm",
    "handwriting": r"^(atma|bad-script|caveat|cedarville|dancing|homemade|kalam|la-belle|liu-jian|long-cang|ma-shan"
    r"|mali|mansalva|marck|nanum-brush|neucha|purisa|reenie|shadows|unpilgi|yusei|zhi-mang|aref-ruqaa)",
    "special": "",
    "dots": r"^doto",
    "segments": r"^dseg(7|14)(classic|modern)-",
}
SPECIAL_STYLES = ("special", "dots", "segments")

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
# These map letters to symbols, to another encoding or to shapes that readers would not recognize.
_EXCLUDED_FONTS = re.compile(
    r"D050000L|StandardSymbols|Zawgyi|BPG_DedEena|DSEG(Weather|7SEGG)|OCRB[EFLSX]|cardo-runic"
    r"|Monlam(?! Uni (OuChan[14]|Dutsa1))|Noto(Sans(Math|Symbols|Tifinagh(?!-))|Traditional)|.*-(all|extra)-\d00-"
    # Fontsource's copies of Debian's Noto fonts would put a held-out design into training under another family name.
    r"|noto-(sans|serif)-(?!(jp|kr|sc|tc)-(japanese|korean|chinese))"
)
_FONTSOURCE_STEM = re.compile(r"(.+?)(-chinese)?-[a-z]+-\d00-normal")
_SUPERFAMILIES = ("anek", "baloo", "hind", "mukta")
_HOLDOUT_MODULUS = 8
_MIN_TRAINING_FAMILY_COUNT = 3


@dataclass(frozen=True, eq=False)
class Font:
    path: Path
    coverage: list[int]  # the start and stop of each range of code points, ascending
    opentype_tags: list[str]  # the scripts that it has shaping rules for

    @cached_property
    def family(self) -> str:
        return get_family(self.path)

    def covers(self, text: str) -> bool:
        return all(bisect(self.coverage, ord(character)) % 2 for character in text)


@lru_cache(maxsize=512)
def load_face(font: Font) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font.path, FONT_SIZE, layout_engine=ImageFont.Layout.RAQM)


def list_font_files(directory: Path) -> list[Path]:
    paths = (path for path in directory.rglob("*") if path.suffix.lower() in _FONT_SUFFIXES)
    return sorted(path for path in paths if not _EXCLUDED_FONTS.match(path.name))


def read_font(path: Path) -> Font:
    with TTFont(path, fontNumber=0, lazy=True) as font:
        script_list = font["GSUB"].table.ScriptList if "GSUB" in font else None
        tags = [str(record.ScriptTag) for record in script_list.ScriptRecord] if script_list else []
        codes = {code for code, glyph in (font.getBestCmap() or {}).items() if glyph != ".notdef"}
    return Font(path, sorted(codes ^ {code + 1 for code in codes}), tags)


def get_family(path: Path) -> str:
    """Return the file name without its subset, weight and style. It decides which fonts are held out."""
    if match := _FONTSOURCE_STEM.fullmatch(path.stem):
        prefix = match[1].partition("-")[0]
        return prefix if prefix in _SUPERFAMILIES else match[1]
    return re.split(r"-|Bold|Italic|Oblique|It$|\d\dF$", path.stem)[0]


def select_held_out_families(families: Iterable[str]) -> set[str]:
    """Return those of one script's `families` that are reserved for evaluation."""
    unique = set(families)
    held_out = {family for family in unique if zlib.crc32(family.encode()) % _HOLDOUT_MODULUS == 0}
    return held_out if len(unique - held_out) >= _MIN_TRAINING_FAMILY_COUNT else set()

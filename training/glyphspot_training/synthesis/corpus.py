"""The fonts and words of a lettering directory, indexed once and cached."""

import hashlib
import json
import logging
import re
from collections import Counter
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont
from PIL import features
from tqdm import tqdm

from glyphspot.errors import GlyphspotError
from glyphspot.files import get_cache_directory, write_atomically
from glyphspot.images import Pixels
from glyphspot.scripts import COMMON_SCRIPT, SCRIPT_TABLE
from glyphspot_training.synthesis.fonts import (
    SPECIAL_STYLES,
    STYLE_PATTERNS,
    Font,
    FontStyle,
    list_font_files,
    read_font,
    select_held_out_families,
)
from glyphspot_training.synthesis.glyphs import render_shaped_text
from glyphspot_training.synthesis.sampler import Sampler
from glyphspot_training.synthesis.vocabulary import Vocabulary, WordLists, build_word_lists

EUROPEAN_SCRIPTS = ("Latn", "Cyrl", "Grek")

_INDEX_VERSION = 1  # Increase it with any change to how fonts or words are selected.
_MIN_COVERAGE = 0.6  # of a list's words, for a font to be used with that list
# A font's weight is its family's size to this power, so that large families do not dominate.
_FAMILY_SIZE_EXPONENT = -0.65
# Other fonts for non-European scripts may map European code points to unrelated or full-width glyphs.
_MULTISCRIPT_FONTS = re.compile(r"DejaVu|Free|Liberation|.*-(latin|cyrillic|greek)-\d00-")
# Font Awesome's names of glyphs that contain no letter or digit.
_PICTOGRAM_NAMES = re.compile(
    "arrow|chevron|caret|angle|star|heart|cloud|user|home|lock|flag|camera|phone$|envelope|volume|align|circle$|check"
    "|cog|leaf|fire$|plane|bell|key$|search|tags?$|shopping|truck|car$|bus$|bicycle|male|wheelchair|coffee|food|gift"
    "|map_marker|globe|trash|wrench|music|signal|play$|pause|folder|comment|pencil|eye|sun$|moon|bolt|umbrella|cut$"
)

logger = logging.getLogger(__name__)


def _can_render(font: Font, words: list[str]) -> bool:
    covered = list(filter(font.covers, words))
    if len(covered) <= _MIN_COVERAGE * len(words):
        return False
    # Some fonts map a whole script to empty glyphs.
    return any(render_shaped_text(word[0], font) for word in covered[:3])


def _match_word_lists(font: Font, samples: dict[str, dict[str, list[str]]]) -> dict[str, list[str]]:
    """Return, for each script that `font` can render, the names of the word lists that it covers."""
    matches = {}
    for script, lists in samples.items():
        tags = set(SCRIPT_TABLE[script].opentype_tags.split())
        if not tags or tags.intersection(font.opentype_tags):
            matches[script] = [name for name, words in lists.items() if _can_render(font, words)]
    scripts = {script for script, names in matches.items() if names}
    if "Tibt" in scripts:  # Tibetan fonts map other scripts' code points to precomposed stacks.
        scripts = {"Tibt"}
    elif scripts.difference(EUROPEAN_SCRIPTS) and not _MULTISCRIPT_FONTS.match(font.path.name):
        scripts.difference_update(EUROPEAN_SCRIPTS)
    if "Kore" in scripts and not font.path.name.startswith(("wqy", "NotoSansCJK", "NotoSerifCJK")):
        scripts -= {"Hani", "Jpan"}  # Korean fonts leave many Han glyphs empty.
    if font.covers("0123456789") and ("Latn" in scripts or font.path.parent.name == "special"):
        scripts.add(COMMON_SCRIPT)
    return {script: matches[script] for script in sorted(scripts)}


def _build_index(font_paths: list[Path], word_directory: Path) -> dict[str, Any]:
    word_lists: WordLists = build_word_lists(word_directory)
    samples = {
        script: {name: (words := text.split())[:: len(words) // 40 + 1] for name, text in lists.items()}
        for script, lists in word_lists.items()
    }
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    fonts = []
    for path in tqdm(font_paths, desc="indexing fonts", mininterval=2):
        try:
            font = read_font(path)
        except ImportError:  # A missing decompressor must not be cached as a malformed font.
            raise
        except Exception as error:  # fontTools raises many types for a malformed table.
            logger.warning("skipping font %s: %r", path, error)
        else:
            fonts.append([str(path), font.coverage, font.opentype_tags, _match_word_lists(font, samples)])
    return {"fonts": fonts, "word_lists": word_lists}


def _load_index(font_paths: list[Path], word_directory: Path) -> dict[str, Any]:
    paths = [*font_paths, *sorted(word_directory.glob("*.txt"))]
    file_states = [(path, (status := path.stat()).st_size, status.st_mtime_ns) for path in paths]
    digest = hashlib.sha256(repr((_INDEX_VERSION, SCRIPT_TABLE, file_states)).encode()).hexdigest()
    index_path = get_cache_directory() / "lettering" / f"{digest[:16]}.json"
    if not index_path.exists():
        index_path.parent.mkdir(parents=True, exist_ok=True)
        with write_atomically(index_path) as temporary_path:
            temporary_path.write_text(json.dumps(_build_index(font_paths, word_directory)), "utf-8")
    return json.loads(index_path.read_text("utf-8"))


class Corpus:
    """A directory of fonts, or one with `fonts/` and optionally `words/`, `special/` and `icons/`.

    It offers the training fonts or, with `use_held_out_fonts`, only those reserved for evaluation.
    """

    def __init__(self, directory: Path, use_held_out_fonts: bool = False) -> None:
        if not features.check("raqm"):
            raise GlyphspotError("Pillow cannot shape text without FriBiDi: install it (Debian: libfribidi0)")
        self.directory, self.use_held_out_fonts = directory.resolve(), use_held_out_fonts
        has_subdirectories = (self.directory / "fonts").is_dir()
        roots = [self.directory / "fonts", self.directory / "special"] if has_subdirectories else [self.directory]
        if not (font_paths := [path for root in roots for path in list_font_files(root)]):
            raise GlyphspotError(f"found no TTF, OTF, TTC, WOFF or WOFF2 font in {directory}")
        index = _load_index(font_paths, self.directory / "words")
        self._vocabulary = Vocabulary(index["word_lists"])
        self._list_names: dict[Font, dict[str, list[str]]] = {
            Font(Path(path), coverage, tags): list_names for path, coverage, tags, list_names in index["fonts"]
        }
        self._font_tables: dict[tuple[str, FontStyle], tuple[list[Font], list[float]]] = {}
        self.scripts = tuple(script for script in SCRIPT_TABLE if self.list_fonts(script))

    def list_fonts(self, script: str, style: FontStyle = "any") -> list[Font]:
        if (script, style) not in self._font_tables:
            fonts = [font for font, list_names in self._list_names.items() if script in list_names]
            text_fonts = [font for font in fonts if font.path.parent.name != "special"]
            held_out = select_held_out_families(font.family for font in text_fonts)
            fonts = [
                font
                for font in fonts
                if (font.path.parent.name == "special") == (style in SPECIAL_STYLES)
                and (font.family in held_out) == self.use_held_out_fonts
                and re.search(STYLE_PATTERNS[style], font.path.name, re.IGNORECASE)
            ]
            family_sizes = Counter(font.family for font in fonts)
            weights = accumulate(family_sizes[font.family] ** _FAMILY_SIZE_EXPONENT for font in fonts)
            self._font_tables[script, style] = fonts, list(weights)
        return self._font_tables[script, style][0]

    def sample_font(self, script: str, sampler: Sampler, style: FontStyle = "any") -> Font:
        """Return a font of `style`, or else a body font, or else any font for `script`."""
        styles: tuple[FontStyle, ...] = (style, "body", "any")
        for candidate in styles:
            if self.list_fonts(script, candidate):
                fonts, cumulative_weights = self._font_tables[script, candidate]
                return sampler.choices(fonts, cum_weights=cumulative_weights)[0]
        split = "held-out" if self.use_held_out_fonts else "training"
        raise GlyphspotError(f"no {split} font in {self.directory} can render {script}")

    def sample_word(self, script: str, font: Font, sampler: Sampler) -> str:
        """Return a word from a list that `font`, which must be one for `script`, covers for the most part."""
        return self._vocabulary.sample_word(script, self._list_names[font][script], sampler)

    @cached_property
    def icons(self) -> list[Pixels]:
        """The masks of the pictograms in `icons/`."""
        masks = []
        for path in list_font_files(self.directory / "icons"):
            with TTFont(path, fontNumber=0, lazy=True) as font_file:
                codes = [code for code, name in font_file.getBestCmap().items() if _PICTOGRAM_NAMES.search(name)]
            font = read_font(path)
            masks += [ink.mask for code in codes if (ink := render_shaped_text(chr(code), font))]
        return masks

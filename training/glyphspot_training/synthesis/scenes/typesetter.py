"""Random words in one font, set in lines and columns at a given size."""

import math
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Literal

from glyphspot.scripts import COMMON_SCRIPT, SCRIPT_TABLE
from glyphspot_training.synthesis.corpus import Corpus
from glyphspot_training.synthesis.fonts import FONT_SIZE, Font
from glyphspot_training.synthesis.glyphs import Ink, join_inks, render_glyphs, scale_ink, stack_inks
from glyphspot_training.synthesis.layout import Block, compose_block, resize_block
from glyphspot_training.synthesis.sampler import Sampler
from glyphspot_training.synthesis.vocabulary import add_vowel_marks, sample_number, to_upper_case

type Category = Literal["prose", "title", "upper", "label", "letter", "number", "digit", "price", "code", "tick"]

_NUMBER_FORMATS: dict[Category, str] = {
    "digit": "#",
    "price": "#.## #.## ##.## ##.## ###.## $#.## #,###.## ##.#%",
    "code": "L#### ##A### ##/##/## ##.##.20## EXP LOT ##:## B##C# ###### X-### K##",
    "tick": "# #0 #00 #.# #0%",
}
_SHORT_WORDS = "a a I of of to to in is it be as at by or on we the the the and and for not you"
# Rendering dominates a page's cost, so a page repeats words. Alphabetic words reuse cached glyphs.
_ALPHABETIC_POOL_SIZE, _POOL_SIZE = 48, 12
_MAX_ATTEMPTS = 10
_MIN_SPACE = 3  # pixels


@dataclass(frozen=True)
class Typesetter:
    """Copies made by `dataclasses.replace` share their word pools. Lengths other than `size` are in em."""

    corpus: Corpus
    sampler: Sampler
    script: str
    font: Font
    number_font: Font  # Many fonts for non-European scripts have no ASCII digits.
    size: float  # pixels per em
    category: Category = "prose"
    stretch: float = 1
    tracking: float = 0
    space: float = 0.36
    number_probability: float = 0
    vowel_probability: float = 0
    is_document: bool = True  # Document datasets label the line's height, and scene datasets the ink alone.
    _pools: defaultdict[Category, list[list[Ink]]] = field(default_factory=lambda: defaultdict(list))
    _scaled_words: dict[tuple[str, float, float, float], Ink] = field(default_factory=dict)

    def _sample_text(self, category: Category) -> str:
        sampler = self.sampler
        word = self.corpus.sample_word(self.script, self.font, sampler)
        if category == "letter":
            return sampler.choice((word[0].upper(), word[0].upper(), word[0]))
        if self.script == "Latn" and sampler.bernoulli(0.33 if category == "prose" else 0.06):
            word = sampler.choice(_SHORT_WORDS.split())
        is_lower_case = category == "prose" and sampler.bernoulli(0.85)
        cased = to_upper_case(word) if category == "upper" else word.lower() if is_lower_case else word.capitalize()
        if sampler.bernoulli(self.vowel_probability):
            cased = add_vowel_marks(cased, self.script, sampler)
        if category == "label":
            cased += ":"
        elif category == "prose" and sampler.bernoulli(0.15):
            templates = "{}\u3002 {}\u3001" if self.script in ("Hani", "Jpan") else '{}, {}, {}. {}. {}; ({}) "{}" {}?'
            cased = sampler.choice(templates.split()).format(cased)
        return cased if self.font.covers(cased) else word

    def _render_number(self, category: Category) -> list[Ink]:
        formats = _NUMBER_FORMATS.get(category)
        text = sample_number(self.sampler, formats) if formats else sample_number(self.sampler)
        return render_glyphs(text, COMMON_SCRIPT, self.number_font)

    def _sample_glyphs(self) -> list[Ink]:
        """Return a word at `FONT_SIZE`, or nothing if the font keeps failing."""
        category: Category = "number" if self.sampler.bernoulli(self.number_probability) else self.category
        info, pool = SCRIPT_TABLE[self.script], self._pools[category]
        is_alphabetic = info.has_separate_letters and not info.is_syllabic
        index = self.sampler.randrange(_ALPHABETIC_POOL_SIZE if is_alphabetic else _POOL_SIZE)
        if index < len(pool):
            return pool[index]
        for _ in range(_MAX_ATTEMPTS):
            if category == "number" or category in _NUMBER_FORMATS:
                glyphs = self._render_number(category)
            else:
                glyphs = render_glyphs(self._sample_text(category), self.script, self.font)
            if any(glyph.height > FONT_SIZE / 4 for glyph in glyphs):
                pool.append(glyphs)
                return glyphs
        return []

    def _scale(self, ink: Ink) -> Ink:
        return scale_ink(ink, self.stretch * self.size / FONT_SIZE, self.size / FONT_SIZE)

    def _sample_word(self) -> Ink | None:
        if not (glyphs := self._sample_glyphs()):
            return None
        key = "".join(glyph.text for glyph in glyphs), self.size, self.stretch, self.tracking
        if key not in self._scaled_words:
            self._scaled_words[key] = self._scale(join_inks(glyphs, self.tracking * FONT_SIZE))
        return self._scaled_words[key]

    def _compose(self, words: list[Ink], positions: list[tuple[int, int]], min_ascent: float = 0) -> Block:
        return compose_block(words, positions, (0.09 if self.is_document else 0.06) * self.size, min_ascent=min_ascent)

    def layout_line(self, max_width: float, max_word_count: int = 200, is_justified: bool = False) -> Block | None:
        """Return None if no word fits. In a script without spaces, each unbroken run of words is one label."""
        info, em = SCRIPT_TABLE[self.script], self.size * self.stretch
        tracking = self.tracking * em if info.has_separate_letters else 0
        # The gap between two labels must clearly exceed every gap within one.
        space = max((self.space if info.has_spaces else 1) * em + 1.6 * tracking, _MIN_SPACE)
        runs: list[list[Ink]] = []
        width, word_count, rejection_count = -space, 0, 0
        while word_count < max_word_count and rejection_count < (2 if runs else 6):
            word = self._sample_word()
            is_number = word is not None and word.text.isascii()
            continues_run = bool(runs) and not info.has_spaces and self.sampler.bernoulli(0.2 if is_number else 0.95)
            extent = max(word.width, word.advance) + (tracking if continues_run else space) if word else math.inf
            if word is None or width + extent > max_width - 2:
                rejection_count += 1
                continue
            if not continues_run:
                runs.append([])
            runs[-1].append(word)
            width, word_count = width + extent, word_count + 1
        if not runs:
            return None
        words, positions, x = [join_inks(run, tracking) for run in runs], [], 0.0
        if is_justified and len(words) > 3:
            space = min((max_width - 2 - sum(word.width for word in words)) / (len(words) - 1), space + 0.6 * em)
        for word in words:
            positions.append((round(x), word.top))
            x += word.width + space
        return self._compose(words, positions, 0.65 * self.size if self.is_document else 0)

    def fit_line(self, width: float, height: float, max_word_count: int = 12) -> Block | None:
        """Return a line scaled to fit `width` by `height` pixels, whatever `size` is."""
        if min(width, height) < 5:
            return None
        sized = replace(self, size=height * (1.2 if self.category == "upper" and self.script == "Latn" else 0.95))
        if not (block := sized.layout_line(1.1 * width, max_word_count) or sized.layout_line(math.inf, 1)):
            return None
        scale_x, scale_y = min(width / block.width, 1), min(height / block.height, 1)
        return resize_block(block, min(scale_x, 1.2 * scale_y), min(scale_y, 1.5 * scale_x))

    def layout_column(self, max_height: float, max_word_count: int = 60) -> Block | None:
        """Return one label of upright characters from top to bottom, or None if fewer than two fit."""
        info, scale = SCRIPT_TABLE[self.script], self.size / FONT_SIZE
        gap, min_height = int((0.12 + self.tracking) * FONT_SIZE), int(0.92 * FONT_SIZE) if info.is_syllabic else 0
        word_count = 1 if info.has_spaces else min(max_word_count, int(max_height / self.size / 2) + 1)
        glyphs, height = [], 0.0
        for glyph in (glyph for _ in range(word_count) for glyph in self._sample_glyphs() if glyph.text.isalnum()):
            height += (max(glyph.height, min_height) + gap) * scale
            if height > max_height:
                break
            glyphs.append(glyph)
        return self._compose([self._scale(stack_inks(glyphs, gap, min_height))], [(0, 0)]) if len(glyphs) > 1 else None

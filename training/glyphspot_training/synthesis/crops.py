"""Synthetic word crops for the script classifier, rectified as the pipeline rectifies detected words."""

import math
import re
from collections.abc import Collection
from typing import NamedTuple

import cv2
import numpy as np

from glyphspot.errors import GlyphspotError
from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.scripts import COMMON_SCRIPT, HOMOGLYPHS, OTHER_SCRIPT, SCRIPT_TABLE
from glyphspot.stages.crop import rectify_word
from glyphspot_training.synthesis import paint
from glyphspot_training.synthesis.corpus import EUROPEAN_SCRIPTS, Corpus
from glyphspot_training.synthesis.fonts import FONT_SIZE, Font
from glyphspot_training.synthesis.glyphs import Ink, join_inks, render_glyphs, scale_ink, stack_inks
from glyphspot_training.synthesis.layout import layout_lines
from glyphspot_training.synthesis.sampler import Sampler
from glyphspot_training.synthesis.vocabulary import (
    add_vowel_marks,
    identifies_script,
    list_characters,
    sample_number,
    to_upper_case,
)

# Scripts that share letters or shapes with others are sampled more often. The default weight is 1.
_SCRIPT_WEIGHTS = {
    "Latn": 6, "Cyrl": 3, "Grek": 3, "Hani": 2, "Jpan": 2, "Hebr": 1.7, COMMON_SCRIPT: 1.6, OTHER_SCRIPT: 1.4,
    "Arab": 1.4, "Thai": 1.4, "Telu": 1.3, "Knda": 1.2, "Kore": 1.2, "Tibt": 0.6, "Mong": 0.3,
}  # fmt: skip
_SHORT_SIDE = 44
# Most real crops are sharp. If every synthetic crop were degraded, sharpness alone would separate the two.
_DEGRADATION_PROBABILITY = 0.3
_MAX_INK_FRACTION = 0.6
_MAX_ATTEMPTS = 200
_PUNCTUATION_TEMPLATES = ("{}.", "{}.", "{},", "{},", "{}:", "{}:", "{}-", "{}!", "{}?", "({})", "({}", "{})", '"{}"')
_DUAL_JOINING_LETTER = re.compile(
    "[\u0628\u062a-\u062e\u0633-\u063a\u0641-\u0643\u0645-\u0647\u064a](?=[\u0627-\u064a])"
)
_TATWEEL = "\u0640"


class WordCrop(NamedTuple):
    image: np.ndarray  # upright RGB; a column of characters is taller than it is wide
    script: str
    text: str


def _create_confusable_word(word: str, script: str, sampler: Sampler) -> str:
    """Return homoglyphs around one letter of `word` that identifies the European `script`."""
    shared = {
        letter
        for pair, mapping in HOMOGLYPHS.items()
        if script in pair
        for letter in (mapping if script == pair[0] else mapping.values())
    }
    if not (distinctive := [letter for letter in word if letter not in shared]):
        return word
    letter = sampler.choice(distinctive)
    letters = sampler.choices(sorted(each for each in shared if each.isupper() == letter.isupper()), k=5)
    letters = [letter, *letters[: sampler.randint(1, 5)]]
    return "".join(sampler.sample(letters, len(letters)))


def _vary_text(word: str, script: str, sampler: Sampler) -> str:
    """Sometimes replace `word` by a form that word lists lack."""
    if script in EUROPEAN_SCRIPTS and sampler.bernoulli(0.18):
        return _create_confusable_word(word, script, sampler)
    if sampler.bernoulli(0.1 if SCRIPT_TABLE[script].is_syllabic else 0.025):
        return word[0]
    if script == COMMON_SCRIPT and sampler.bernoulli(0.05):
        return sampler.choice("&%+=@#*?!/$€")
    if sampler.bernoulli(0.08 if script == "Arab" else 0.03):
        return add_vowel_marks(word, script, sampler)
    if script == "Arab" and sampler.bernoulli(0.08):
        return _DUAL_JOINING_LETTER.sub(r"\g<0>" + _TATWEEL * sampler.randint(1, 4), word, count=1)
    if script != COMMON_SCRIPT and sampler.bernoulli(0.015) and (digits := list_characters(script, "Nd")[:10]):
        return "".join(sampler.choices(digits, k=sampler.randint(2, 7)))
    return word


def _add_affixes(text: str, script: str, font: Font, sampler: Sampler) -> str:
    template = "{}"
    if sampler.bernoulli(0.12 if script == "Hani" else 0.025):
        template = sample_number(sampler, "#{} ##{} ####{} {}# {}##")
    elif sampler.bernoulli(0.1):
        template = sampler.choice(_PUNCTUATION_TEMPLATES)
    return template.format(text) if font.covers(template.format("")) else text


def _sample_glyphs(script: str, corpus: Corpus, sampler: Sampler) -> list[Ink]:
    is_special = sampler.bernoulli(0.12 if script == COMMON_SCRIPT else 0.015)
    uses_latin_font = script in ("Cyrl", "Grek") and not corpus.use_held_out_fonts and sampler.bernoulli(0.2)
    for _ in range(_MAX_ATTEMPTS):
        font = corpus.sample_font(script, sampler, "special" if is_special else "any")
        word = corpus.sample_word(script, font, sampler)
        if uses_latin_font and "Latn" in corpus.scripts:
            font, word = corpus.sample_font("Latn", sampler), to_upper_case(word[: sampler.randint(3, 7)])
        elif script != OTHER_SCRIPT:
            cased = sampler.choice((to_upper_case(word), to_upper_case(word), word.capitalize(), word.lower()))
            word = cased if font.covers(cased) else word
        text = _add_affixes(_vary_text(word, script, sampler), script, font, sampler)
        glyphs = render_glyphs(text, script, font) if identifies_script(text, script) else []
        if any(glyph.height > FONT_SIZE / 4 for glyph in glyphs):
            return glyphs
    raise GlyphspotError(f"the fonts in {corpus.directory} rendered no {script} word in {_MAX_ATTEMPTS} attempts")


def _jitter_glyphs(glyphs: list[Ink], sampler: Sampler) -> list[Ink]:
    """Vary each glyph's size and baseline, as in hand lettering."""
    spread = sampler.uniform(0.03, 0.1)
    scaled = [scale_ink(glyph, *(math.exp(sampler.gauss(0, spread)) for _ in range(2))) for glyph in glyphs]
    return [glyph._replace(top=glyph.top + round(sampler.gauss(0, 25 * spread))) for glyph in scaled]


def _embolden(mask: np.ndarray, word: Ink, sampler: Sampler) -> np.ndarray:
    """Dilate as far as possible without filling the counters: signs are bolder than most fonts."""
    for size in range(sampler.randint(2, 5), 1, -1):
        kernel = np.ones((size, size - sampler.randint(0, 1)), np.uint8)
        if (cv2.dilate(word.mask, kernel) > 127).mean() < _MAX_INK_FRACTION * sampler.uniform(0.8, 1):
            return cv2.dilate(mask, kernel)
    return mask


def _add_surroundings(word: Ink, is_column: bool, sampler: Sampler) -> tuple[np.ndarray, FloatArray]:
    """Return a mask with the neighboring words, rules and frames that reach into real crops, and the word's quad."""
    above, below, before, after = (not is_column and sampler.bernoulli(rate) for rate in (0.13, 0.13, 0.08, 0.08))
    lines = [[word]] * above + [[word] * (before + 1 + after)] + [[word]] * below
    block = layout_lines(lines, sampler.randint(8, 15), sampler.randint(2, 9), margin=0, border=FONT_SIZE // 2)
    mask = _embolden(block.mask, word, sampler) if sampler.bernoulli(0.45) else block.mask
    quad = ribbons.get_corners(block.ribbons[above + before])
    gap, thickness = sampler.randint(2, 8), sampler.randint(1, 3)
    start, stop = (quad[0] - gap).round().astype(int).tolist(), (quad[2] + gap).round().astype(int).tolist()
    if sampler.bernoulli(0.03):
        cv2.rectangle(mask, start, stop, (255,), thickness)
    elif sampler.bernoulli(0.08):
        row = sampler.choice((start[1], stop[1], stop[1]))
        mask[row : row + thickness] = 255
    return mask, quad


def _perturb_outline(quad: FloatArray, size: int, is_column: bool, noise: float, sampler: Sampler) -> FloatArray:
    """Return a ribbon with a detector's errors: loose or tight margins, displaced corners, slant and curvature."""
    margins = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * sampler.rng.uniform(-0.09, 0.18, 2)
    slant = np.array([[1, 0], [1, 0], [-1, 0], [-1, 0]]) * sampler.gauss(0, 0 if is_column else 0.06)
    ribbon = ribbons.from_quads((quad + size * (margins + slant + sampler.rng.normal(0, noise, (4, 2)))).astype("f4"))
    if not is_column and sampler.bernoulli(0.15):
        arch = np.sin(np.linspace(0, np.pi, ribbons.POINT_COUNT // 2)) - 0.6
        ribbon[:, 1] += np.tile(arch, 2) * size * sampler.gauss(0, 0.15)
    return ribbon


def _paint_crop(mask: np.ndarray, backgrounds: paint.Backgrounds, is_degraded: bool, sampler: Sampler) -> np.ndarray:
    height, width = mask.shape
    image = paint.create_solid_image(width, height, paint.sample_color(sampler))
    if opacity := sampler.choices((0, 0.15, 0.35, 0.7), (3, 3, 2, 2) if is_degraded else (13, 5, 2, 0))[0]:
        image = cv2.addWeighted(image, 1 - opacity, backgrounds.sample_patch(width, height, sampler, 0.1), opacity, 0)
    paint.paint_text(image, mask, _SHORT_SIDE, sampler)
    sigma_x, sigma_y = (sampler.uniform(0.2, 1.3 if is_degraded else 0.6) for _ in range(2))
    image = cv2.GaussianBlur(paint.apply_lighting(image, sampler), (0, 0), sigma_x, sigmaY=sigma_y)
    image = paint.add_noise(image, sampler, sampler.uniform(0, 0.2 if is_degraded else 0.05))
    scale = min(sampler.uniform(0.33, 1.2) if is_degraded else sampler.uniform(0.45, 2), 1)
    image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return paint.compress_jpeg(image, sampler.randint(30, 90)) if is_degraded and sampler.bernoulli(0.5) else image


def get_script_weights(scripts: Collection[str]) -> dict[str, float]:
    """Return each script's relative frequency among the crops."""
    return {script: _SCRIPT_WEIGHTS.get(script, 1) for script in scripts}


def generate_crop(script: str, corpus: Corpus, backgrounds: paint.Backgrounds, sampler: Sampler) -> WordCrop:
    info, glyphs = SCRIPT_TABLE[script], _sample_glyphs(script, corpus, sampler)
    if sampler.bernoulli(0.1):
        glyphs = _jitter_glyphs(glyphs, sampler)
    elif script in EUROPEAN_SCRIPTS and sampler.bernoulli(0.04):  # an enlarged initial
        glyphs[0] = scale_ink(glyphs[0], *[sampler.uniform(1.15, 1.5)] * 2)
    if is_column := sampler.bernoulli(info.vertical_probability):
        word = stack_inks(glyphs, sampler.randint(3, 13), int(0.8 * FONT_SIZE) if info.is_syllabic else 0)
    else:
        word = join_inks(glyphs, sampler.choice((0, 0, 0, sampler.uniform(-2, 5), sampler.uniform(0, 20))))
    is_degraded = sampler.bernoulli(_DEGRADATION_PROBABILITY)
    mask, quad = _add_surroundings(word, is_column, sampler)
    ribbon = _perturb_outline(quad, min(word.mask.shape), is_column, 0.04 if is_degraded else 0.02, sampler)
    if word.height > word.width:  # The pipeline rectifies along the long side, which decides the margin.
        mask = np.ascontiguousarray(np.rot90(rectify_word(mask, ribbons.rotate_start(ribbon, 1)), -1))
    else:
        mask = rectify_word(mask, ribbon)
    log_stretch = sampler.gauss(0, 0.08) if is_column else sampler.gauss(-0.05, sampler.choice((0.13, 0.13, 0.3)))
    scale = _SHORT_SIDE / min(mask.shape)
    stretch = min(max(math.exp(log_stretch), 0.5), 1.8)
    mask = cv2.resize(mask, None, fx=scale * stretch, fy=scale, interpolation=cv2.INTER_AREA)
    return WordCrop(_paint_crop(mask, backgrounds, is_degraded, sampler), script, word.text)

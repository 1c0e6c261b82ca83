"""Rendering text to alpha masks, and combining those masks."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw

from glyphspot.scripts import SCRIPT_TABLE
from glyphspot_training.synthesis.derived_letters import MASK_DERIVATIONS
from glyphspot_training.synthesis.fonts import FONT_SIZE, Font, load_face
from glyphspot_training.synthesis.vocabulary import LATIN_HOMOGLYPHS

_PROLONGED_SOUND_MARK = "\u30fc"


class Ink(NamedTuple):
    """Rendered text. `left` and `top` locate `mask` relative to the pen position on the baseline."""

    mask: np.ndarray
    left: int
    top: int
    advance: float
    text: str

    @property
    def width(self) -> int:
        return self.mask.shape[1]

    @property
    def height(self) -> int:
        return self.mask.shape[0]


def render_shaped_text(text: str, font: Font) -> Ink | None:
    """Return None if `font` lacks a glyph of `text` or renders nothing."""
    if not font.covers(text):
        return None
    try:
        face = load_face(font)
        advance = face.getlength(text)
        image = Image.new("L", (int(abs(advance)) + 2 * FONT_SIZE, 4 * FONT_SIZE))
        ImageDraw.Draw(image).text((FONT_SIZE, 2 * FONT_SIZE), text, 255, face, anchor="ls")
    except OSError:  # FreeType rejects the hinting programs of a few glyphs.
        return None
    if (box := image.getbbox()) is None:
        return None
    return Ink(np.asarray(image.crop(box)), box[0] - FONT_SIZE, box[1] - 2 * FONT_SIZE, advance, text)


@lru_cache(maxsize=60_000)
def render_glyph(character: str, font: Font) -> Ink | None:
    """Render one character. A Greek or Cyrillic letter that `font` lacks is derived from a Latin one if possible."""
    if font.covers(character):
        return render_shaped_text(character, font)
    if (homoglyph := character.translate(LATIN_HOMOGLYPHS)) != character:
        glyph = render_glyph(homoglyph, font)
        return glyph._replace(text=character) if glyph else None
    if character not in MASK_DERIVATIONS:
        return None
    source, transform = MASK_DERIVATIONS[character]
    if (glyph := render_glyph(source, font)) is None:
        return None
    margin = glyph.height // 6
    mask = np.ascontiguousarray(transform(np.pad(glyph.mask, ((margin, margin), (0, 0)))))
    trimmed = mask[margin : margin + glyph.height]
    return Ink(trimmed, 2, glyph.top, mask.shape[1] + 4, character)


def render_glyphs(text: str, script: str, font: Font) -> list[Ink]:
    """Return one ink per character, or one for the whole of a `text` that needs shaping; none if a glyph is missing."""
    if SCRIPT_TABLE[script].has_separate_letters or text.isascii():
        glyphs = [render_glyph(character, font) for character in text]
    else:
        glyphs = [render_shaped_text(text, font)]
    return [glyph for glyph in glyphs if glyph] if all(glyphs) else []


def merge_inks(inks: Sequence[Ink], positions: Sequence[tuple[int, int]], border: int = 0) -> Ink:
    """Combine `inks`, with their masks' top-left corners at `positions`, and add `border` pixels on every side."""
    left, top = min(x for x, _ in positions) - border, min(y for _, y in positions) - border
    placed = [(ink.mask, x - left, y - top) for ink, (x, y) in zip(inks, positions, strict=True)]
    height = max(y + mask.shape[0] for mask, _, y in placed) + border
    merged = np.zeros((height, max(x + mask.shape[1] for mask, x, _ in placed) + border), np.uint8)
    for mask, x, y in placed:
        region = merged[y : y + mask.shape[0], x : x + mask.shape[1]]
        np.maximum(region, mask, out=region)
    return Ink(merged, left, top, merged.shape[1], "".join(ink.text for ink in inks))


def join_inks(inks: Sequence[Ink], tracking: float = 0) -> Ink:
    """Set `inks` on one baseline, with `tracking` pixels added to each advance."""
    if len(inks) == 1:
        return inks[0]
    positions, pen = [], 0.0
    for ink in inks:
        positions.append((round(pen) + ink.left, ink.top))
        pen += ink.advance + tracking
    return merge_inks(inks, positions)._replace(advance=pen - tracking)


def stack_inks(glyphs: Sequence[Ink], gap: int, min_height: int = 0) -> Ink:
    """Set upright `glyphs` in a column, each centered in a cell at least `min_height` pixels high."""
    glyphs = [glyph._replace(mask=glyph.mask.T) if glyph.text == _PROLONGED_SOUND_MARK else glyph for glyph in glyphs]
    positions, y = [], 0
    for glyph in glyphs:
        cell_height = max(glyph.height, min_height)
        positions.append((-glyph.width // 2, y + (cell_height - glyph.height) // 2))
        y += cell_height + gap
    return merge_inks(glyphs, positions)


def resize_mask(mask: np.ndarray, scale_x: float, scale_y: float) -> np.ndarray:
    size = max(round(mask.shape[1] * scale_x), 1), max(round(mask.shape[0] * scale_y), 1)
    mask = cv2.resize(mask, size, interpolation=cv2.INTER_AREA if max(scale_x, scale_y) < 0.8 else cv2.INTER_LINEAR)
    if scale_y > 1.5:  # Upscaling blurs the edges, and a gain about mid-gray sharpens them again.
        gain = min(scale_y / 1.25, 3)
        mask = cv2.addWeighted(mask, gain, mask, 0, 115 * (1 - gain))
    return mask


def scale_ink(ink: Ink, scale_x: float, scale_y: float) -> Ink:
    # Padding aligns the top with an output row, so that small words share a baseline to a fraction of a pixel.
    top, bottom = math.floor(ink.top * scale_y), math.ceil((ink.top + ink.height) * scale_y)
    above, below = round(ink.top - top / scale_y), round(bottom / scale_y - ink.top - ink.height)
    mask = resize_mask(cv2.copyMakeBorder(ink.mask, above, below, 0, 0, cv2.BORDER_CONSTANT), scale_x, scale_y)
    return Ink(mask, round(ink.left * scale_x), top, ink.advance * scale_x, ink.text)

"""Drawing a result over its image."""

import colorsys
from functools import cache

import cv2
import numpy as np
from PIL import Image, ImageDraw

from glyphspot import Result, Text
from glyphspot.geometry import ribbons
from glyphspot.images import ImageInput, read_image
from glyphspot.scripts import SCRIPT_TABLE
from glyphspot_client.fonts import find_font, load_font

Color = tuple[int, int, int]

_SUBPIXEL_BITS = 4
_DARK_COLOR = (20, 20, 24)
# With more words, labels would hide the image; the legend still names each color.
_MAX_LABELS = 60
_MIN_FONT_SIZE = 8
_COLOR_RANKS = {code: info.color_rank for code, info in SCRIPT_TABLE.items() if info.color_rank is not None}
_COLOR_ORDER = list(dict.fromkeys([*sorted(_COLOR_RANKS, key=_COLOR_RANKS.__getitem__), *SCRIPT_TABLE]))


@cache
def _get_script_color(script: str) -> Color:
    """Hues step by the golden angle, with lower saturation after the first eight."""
    index = _COLOR_ORDER.index(script) if script in _COLOR_ORDER else sum(script.encode())
    red, green, blue = colorsys.hsv_to_rgb((0.38 + index * 0.381966) % 1, 0.6 if index < 8 else 0.35, 1)
    return round(255 * red), round(255 * green), round(255 * blue)


def _get_drawable_text(word: Text) -> str | None:
    """Return the recognized text on one line, if a font can draw it."""
    text = " ".join((word.text or "").split())
    return text if text and find_font(text, _MIN_FONT_SIZE) else None


def _append_transcript(annotated: Image.Image, result: Result) -> Image.Image:
    """Add a white page on the right, with each word's text at its position, or else its script."""
    page = Image.new("RGB", annotated.size, "white")
    canvas = ImageDraw.Draw(page)
    for line in result.lines:
        line_height = float(np.median(ribbons.get_heights(line.polygons)))
        for word in line:
            text, height = _get_drawable_text(word), float(ribbons.get_heights(word.polygon))
            label, font_size = text or word.script, max(round(0.8 * min(line_height, 1.3 * height)), _MIN_FONT_SIZE)
            width = canvas.textlength(label, find_font(label, font_size))
            fitted_size = font_size * min(float(ribbons.get_lengths(word.polygon)) / max(width, 1), 1)
            font = find_font(label, max(int(fitted_size), _MIN_FONT_SIZE))
            canvas.text(word.polygon.mean(0).tolist(), label, _DARK_COLOR if text else "gray", font, anchor="mm")
    return Image.fromarray(np.hstack([np.asarray(annotated), np.asarray(page)]))


def _draw_label(
    canvas: ImageDraw.ImageDraw, label: str, color: Color, left: float, bottom: float, font_size: int
) -> float:
    """Draw a rounded label, clamped to the image. Returns its right edge."""
    font = find_font(label, font_size) or load_font(font_size)
    width, height = canvas.textlength(label, font) + 0.7 * font_size, 1.3 * font_size
    left, top = max(min(left, canvas.im.size[0] - width), 0), max(bottom - height, 0)
    canvas.rounded_rectangle((left, top, left + width, top + height), font_size / 3, color)
    canvas.text((left + width / 2, top + height / 2), label, _DARK_COLOR, font, anchor="mm")
    return left + width


def draw(picture: ImageInput, result: Result) -> Image.Image:
    """Outline each word in its script's color, with a dot at its first corner and a label with its track number.

    Recognized text replaces the script in a label. In a still image with too many words for labels, it is drawn on a
    second page to the right.
    """
    pixels = read_image(picture)
    scale = max((result.width * result.height) ** 0.5 / 450, 1)
    outlines = np.round((result.polygons - 0.5) * 2**_SUBPIXEL_BITS).astype(np.int32)
    heights = np.minimum(ribbons.get_heights(result.polygons), ribbons.get_lengths(result.polygons))
    overlay = pixels.copy()
    for outline, script in zip(outlines, result.scripts, strict=True):
        cv2.fillPoly(overlay, [outline], _get_script_color(script), shift=_SUBPIXEL_BITS)
    cv2.addWeighted(overlay, 0.14, pixels, 0.86, 0, dst=overlay)
    for outline, script, height in zip(outlines, result.scripts, heights, strict=True):
        thickness = max(round(min(scale, height / 14)), 1)
        for color, border in ((_DARK_COLOR, 1), (_get_script_color(script), 0)):
            cv2.polylines(overlay, [outline], True, color, thickness + border, cv2.LINE_AA, _SUBPIXEL_BITS)
            radius = (2 * thickness + border) << _SUBPIXEL_BITS
            cv2.circle(overlay, outline[0].tolist(), radius, color, -1, cv2.LINE_AA, _SUBPIXEL_BITS)

    annotated = Image.fromarray(overlay)
    canvas, font_size = ImageDraw.Draw(annotated), max(round(7.5 * scale), 10)
    label_mask = (heights >= 1.5 * font_size) & (len(result) <= _MAX_LABELS)
    for text, has_label in zip(result, label_mask, strict=True):
        (x, y), color = text.polygon[0].tolist(), _get_script_color(text.script)
        if len(result) <= _MAX_LABELS and (label := _get_drawable_text(text)):
            label_size = font_size if has_label else max(font_size * 2 // 3, 10)
            _draw_label(
                canvas, label if text.track is None else f"{text.track} {label}", color, x + scale, y, label_size
            )
        elif has_label:
            _draw_label(canvas, text.label, color, x + 2 * scale, y - scale, font_size)
        elif text.track is not None and len(result) <= _MAX_LABELS:
            _draw_label(canvas, str(text.track), color, x + scale, y, max(font_size * 2 // 3, 9))
    if (not label_mask.all() or result.texts is not None) and result.height > 8 * font_size:
        left, bottom = font_size / 2, result.height - font_size / 2
        for script, word_count in zip(*np.unique(result.scripts, return_counts=True), strict=True):
            right = _draw_label(canvas, f"{script} {word_count}", _get_script_color(script), left, bottom, font_size)
            left = right + font_size / 3
    has_transcript = len(result) > _MAX_LABELS and result.texts is not None and result.tracks is None
    return _append_transcript(annotated, result) if has_transcript else annotated

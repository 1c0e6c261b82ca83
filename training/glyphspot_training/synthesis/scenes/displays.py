"""Displays and labels: segment and LED displays, dotted print, number plates, character grids and barcode labels."""

import re
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from glyphspot.scripts import COMMON_SCRIPT
from glyphspot_training.synthesis import paint
from glyphspot_training.synthesis.corpus import EUROPEAN_SCRIPTS
from glyphspot_training.synthesis.fonts import FONT_SIZE
from glyphspot_training.synthesis.glyphs import join_inks, merge_inks, render_glyphs
from glyphspot_training.synthesis.layout import Block, compose_block, convert_to_dots, pad_block, resize_block
from glyphspot_training.synthesis.paint import BLACK, WHITE, Color
from glyphspot_training.synthesis.sampler import Sampler
from glyphspot_training.synthesis.scenes import camera, graphics
from glyphspot_training.synthesis.scenes.canvas import Box, Canvas, align_block
from glyphspot_training.synthesis.scenes.context import Context
from glyphspot_training.synthesis.scenes.typesetter import Category
from glyphspot_training.synthesis.vocabulary import sample_number

_LED_COLORS = ((255, 55, 40), (255, 55, 40), (255, 175, 35), (75, 255, 95), (95, 190, 255), (240, 245, 255))
_READING_FORMATS = "# ## ### #### ##### ##:## ##:## #.## ##.# ###.# -##.# ######.#"


def _create_screen(width: float, height: float, sampler: Sampler) -> tuple[Canvas, Box, Color]:
    """Return an LED or liquid-crystal screen in a bezel, its usable area and the color of its lit elements."""
    is_led = sampler.bernoulli(0.6)
    canvas = Canvas.create_solid(width, height, paint.sample_color(sampler))
    screen = canvas.box.inset(*[0.06 * height] * 2)
    backlight = paint.mix_colors((170, 185, 160), paint.sample_color(sampler), 0.25)
    canvas.draw_rectangle(screen, (sampler.uniform(5, 35),) * 3 if is_led else backlight)
    return canvas, screen.inset(*[0.05 * height] * 2), sampler.choice(_LED_COLORS) if is_led else (25, 30, 30)


def _draw_glowing(canvas: Canvas, block: Block, x: float, y: float, color: Color) -> None:
    radius = block.height // 12 + 1
    glow = cv2.blur(pad_block(block, radius).mask, (2 * radius + 1,) * 2)
    canvas.draw_mask(glow // 2, int(x) - radius, int(y) - radius, color)
    canvas.draw_block(block, x, y, color)


def _create_segment_display(context: Context, width: float, height: float) -> Canvas:
    sampler = context.sampler
    canvas, screen, color = _create_screen(width, height, sampler)
    font, unlit_opacity = (
        context.corpus.sample_font(COMMON_SCRIPT, sampler, "segments"),
        sampler.choice((0, 0.07, 0.14)),
    )
    for row in screen.split_rows([sampler.uniform(1, 2) for _ in range(sampler.choice((1, 1, 2, 3)))]):
        text = sample_number(sampler, _READING_FORMATS)
        glyphs = [render_glyphs(each, COMMON_SCRIPT, font) for each in (text, re.sub(r"\d", "8", text))]
        if not all(glyphs):
            continue
        lit, unlit = map(join_inks, glyphs)
        unlit = unlit._replace(mask=cv2.convertScaleAbs(unlit.mask, alpha=unlit_opacity * ("DSEG" in font.path.name)))
        merged = merge_inks([lit, unlit], [(lit.left, lit.top), (unlit.left, unlit.top)], border=1)
        # The label encloses the lit segments only.
        label = compose_block([lit], [(0, 0)], margin=0.06 * FONT_SIZE, border=0).ribbons
        offset = np.array([lit.left - merged.left, lit.top - merged.top], np.float32)
        block = Block(merged.mask, label + offset, [text])
        scale = min(row.width / block.width, sampler.uniform(0.6, 0.82) * row.height / block.height)
        block = resize_block(block, scale * sampler.uniform(0.75, 1), scale)
        _draw_glowing(canvas, block, *align_block(block, row, sampler.choice((0.5, 1))), color)
    return canvas


def _create_led_board(context: Context, width: float, height: float) -> Canvas:
    """Show text of any script on a coarse grid of lamps."""
    sampler, script = context.sampler, context.sample_script()
    canvas, screen, color = _create_screen(width, height, sampler)
    lamp_count = sampler.randint(8, 13) if script in EUROPEAN_SCRIPTS else sampler.randint(15, 22)  # per line height
    typesetter = context.create_typesetter(script, "body", 1, "upper", is_document=False)
    for row in screen.split_rows([1] * min(sampler.randint(1, 3), int(screen.height / (4 * lamp_count)) + 1)):
        pitch = max(int(0.85 * row.height / lamp_count), 1)
        if line := replace(typesetter, number_probability=0.2).fit_line(row.width / pitch, 0.85 * row.height / pitch):
            block = (
                convert_to_dots(line, pitch, sampler.uniform(0.7, 1)) if pitch > 2 else resize_block(line, pitch, pitch)
            )
            _draw_glowing(canvas, block, *align_block(block, row), color)
    return canvas


def _create_dotted_print(context: Context, width: float, height: float) -> Canvas:
    """Print lot numbers and dates as an inkjet coder does on packaging."""
    sampler, background = context.sampler, paint.sample_color(context.sampler)
    canvas = Canvas(paint.add_noise(paint.create_solid_image(width, height, background), sampler, 0.15, 6))
    typesetter = context.create_typesetter("Latn", "dots", 1, sampler.choice(("code", "code", "upper")), False)
    typesetter = replace(typesetter, stretch=sampler.uniform(0.8, 1.3))
    color = paint.sample_contrasting_color(background, sampler, 110)
    for row in canvas.box.inset(0.06 * width, 0.1 * height).split_rows([1] * sampler.randint(2, 4)):
        pitch = int(row.height / 12)
        if pitch > 2 and (sampler.bernoulli(0.3) or not context.corpus.list_fonts("Latn", "dots")):
            monospace = context.create_typesetter("Latn", "monospace", 1, "code", is_document=False)
            line = monospace.fit_line(row.width / pitch, 10)
            block = convert_to_dots(line, pitch, sampler.uniform(0.6, 1)) if line else None
        else:
            block = typesetter.fit_line(row.width, row.height * sampler.uniform(0.5, 0.75))
        canvas.draw_aligned(block, row, color, sampler.uniform(0, 0.2))
    return canvas


def _create_number_plate(context: Context, width: float, height: float) -> Canvas:
    sampler = context.sampler
    background = sampler.choice(((240, 240, 235), (245, 200, 40), paint.sample_color(sampler)))
    canvas, color = (
        Canvas.create_solid(width, height, background),
        paint.sample_contrasting_color(background, sampler, 110),
    )
    canvas.draw_rectangle(canvas.box.inset(2, 2), color, 2)
    typesetter = context.create_typesetter("Latn", sampler.choice(("body", "monospace")), 1, "code", is_document=False)
    box = canvas.box.inset(0.06 * width, 0.17 * height)
    canvas.draw_aligned(replace(typesetter, stretch=0.7).fit_line(box.width, box.height, 2), box, color)
    return canvas


def _create_character_grid(context: Context, width: float, height: float) -> Canvas:
    """Draw a keypad, a puzzle or a calendar, in which each character is a label of its own."""
    sampler, background = context.sampler, paint.sample_color(context.sampler)
    canvas, color = (
        Canvas.create_solid(width, height, background),
        paint.sample_contrasting_color(background, sampler, 100),
    )
    row_count = sampler.randint(2, min(max(int(height / 26), 2), 9))
    category: Category = sampler.choice(("digit", "digit", "letter"))
    size = height / row_count * sampler.uniform(0.4, 0.65)
    typesetter = context.create_typesetter(context.sample_script("Latn", 0.6), "body", size, category, False)
    border, fill_probability = sampler.choice(("grid", "grid", "keys", "none")), sampler.choice((1, 1, 0.5))
    for row in canvas.box.inset(3, 3).split_rows([1] * row_count):
        for cell in row.split_columns([1] * max(int(row.width / row.height), 1)):
            if border != "none":
                canvas.draw_rectangle(cell.inset(*[0.07 * cell.height * (border == "keys")] * 2), color, 1)
            if sampler.bernoulli(fill_probability):
                canvas.draw_aligned(typesetter.layout_line(cell.width, 1), cell, color)
    return canvas


def _create_barcode_label(context: Context, width: float, height: float) -> Canvas:
    """Print text right beside a code, so that the detector learns to separate the two."""
    sampler, canvas = context.sampler, Canvas.create_solid(width, height, WHITE)
    title, code, digits = canvas.box.inset(0.07 * width, 0.06 * height).split_rows([1.2, sampler.uniform(2, 6), 1])
    typesetter = context.create_typesetter(context.sample_script("Latn", 0.5), "body", 1, "upper", is_document=False)
    canvas.draw_aligned(typesetter.fit_line(title.width, 0.7 * title.height), title, BLACK)
    graphics.draw_code(context, canvas, sampler.choice((code, code.inscribe_square())), BLACK)
    numbers = context.create_typesetter("Latn", "monospace", 1, "number", is_document=False)
    canvas.draw_aligned(numbers.fit_line(digits.width, 0.75 * digits.height, 3), digits, BLACK)
    return canvas


# Each panel's sampling weight, and the range of its aspect ratio.
_PANELS: dict[Callable[[Context, float, float], Canvas], tuple[float, tuple[float, float]]] = {
    _create_segment_display: (26, (1.2, 3.2)),
    _create_led_board: (12, (2, 6)),
    _create_dotted_print: (21, (1.3, 3.5)),
    _create_number_plate: (8, (2.5, 4.8)),
    _create_character_grid: (19, (0.8, 1.8)),
    _create_barcode_label: (14, (0.9, 1.8)),
}


def generate_displays(context: Context) -> Canvas:
    sampler, is_flat = context.sampler, context.sampler.bernoulli(0.3)
    if is_flat:
        canvas = Canvas.create_solid(*context.sample_image_size(), paint.sample_color(sampler))
    else:
        canvas = camera.create_backdrop(context)
    for width in [canvas.box.width * sampler.uniform(0.45, 0.9), *(sampler.log_uniform(150, 380) for _ in range(5))]:
        create_panel = sampler.weighted_choice({function: weight for function, (weight, _) in _PANELS.items()})
        aspect_ratio = sampler.log_uniform(*_PANELS[create_panel][1])
        width = min(width, 0.85 * canvas.box.height * aspect_ratio)
        quad = camera.sample_perspective(width, width / aspect_ratio, sampler, 0 if is_flat else 0.8)
        if (placed := camera.place_quad(canvas, quad, sampler)) is not None:
            canvas.draw_panel(create_panel(context, width, width / aspect_ratio), placed)
    return canvas if is_flat else camera.apply_camera(canvas, sampler)

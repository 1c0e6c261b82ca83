"""Signboards, round seals and free-standing lettering."""

import math
from dataclasses import replace

import cv2

from glyphspot.scripts import SCRIPT_TABLE
from glyphspot_training.synthesis import paint
from glyphspot_training.synthesis.fonts import FontStyle
from glyphspot_training.synthesis.layout import Block, bend_block, pad_block
from glyphspot_training.synthesis.paint import BLACK, WHITE
from glyphspot_training.synthesis.scenes import graphics
from glyphspot_training.synthesis.scenes.canvas import Box, Canvas, align_block
from glyphspot_training.synthesis.scenes.context import Context
from glyphspot_training.synthesis.scenes.typesetter import Category, Typesetter


def create_sign_typesetter(context: Context, script: str, is_heading: bool, size: float = 1) -> Typesetter:
    sampler = context.sampler
    styles: dict[FontStyle, float] = {"any": 85 if is_heading else 55, "body": 14 if is_heading else 45, "special": 1}
    categories: dict[Category, float] = {"upper": 5, "title": 4, "prose": 0.7 if is_heading else 3}
    style, category = sampler.weighted_choice(styles), sampler.weighted_choice(categories)
    # Characters on a Chinese, Japanese or Korean sign are often far apart, and still one label.
    is_tracked = sampler.bernoulli(0.3 if SCRIPT_TABLE[script].is_syllabic else 0.1)
    return replace(
        context.create_typesetter(script, style, size, category, is_document=False),
        stretch=sampler.log_uniform(0.85, 1.35),
        tracking=sampler.log_uniform(0.08, 0.8 if is_heading else 0.4) if is_tracked else 0,
        number_probability=0.04 if is_heading else sampler.choice((0, 0.1, 0.15, 0.7)),
    )


def draw_lettering(context: Context, canvas: Canvas, block: Block, x: float, y: float, size: float) -> None:
    """Draw `block` in a color that contrasts with what is under it, with a random effect."""
    padding = min(int(size / 6) + 1, 14)
    region, mask = canvas.get_views(pad_block(block, padding).mask, int(x) - padding, int(y) - padding)
    if region.size:
        paint.paint_text(region, mask, size, context.sampler)
    canvas.add_labels(block, x, y)


def _draw_rows(context: Context, canvas: Canvas, box: Box, script: str) -> None:
    """Fill `box` with a heading and tightly spaced rows in mixed sizes, colors and scripts."""
    sampler = context.sampler
    row_height = max(min(sampler.log_uniform(22, 110), box.width / sampler.uniform(3, 6)), 13)
    weights = [sampler.uniform(0.8, 1.25) for _ in range(min(max(round(box.height / row_height), 1), 8))]
    heading_index = sampler.randrange(min(len(weights), 3))
    weights[heading_index] *= sampler.uniform(1.2, 2.6)
    alignment, padding = sampler.choice((0.5, 0.5, 0.5, 0, 0, 1)), sampler.uniform(0.06, 0.16)
    heading, body = (create_sign_typesetter(context, script, is_heading) for is_heading in (True, False))
    for index, row in enumerate(box.split_rows(weights)):
        if len(weights) > 1 and sampler.bernoulli(0.17):
            canvas.draw_rectangle(row, paint.sample_color(sampler))
        row = row.inset(0.1 * min(row.height, row.width), padding * row.height)
        if index != heading_index and sampler.bernoulli(0.3):
            body = create_sign_typesetter(context, "Latn" if sampler.bernoulli(0.3) else script, is_heading=False)
        if row.width > 6 * row.height and sampler.bernoulli(0.12):
            icon, _, row = row.split_columns([1, 0.4, row.width / row.height - 1.4])
            graphics.draw_icon(context, canvas, icon, paint.sample_color(sampler))
        typesetter, max_word_count = (heading, sampler.randint(1, 4)) if index == heading_index else (body, 12)
        if block := typesetter.fit_line(row.width, min(row.height, row.width / 1.5), max_word_count):
            draw_lettering(context, canvas, block, *align_block(block, row, alignment), block.height)


def create_signboard(context: Context, width: float, height: float, script: str) -> Canvas:
    sampler = context.sampler
    background = paint.sample_color(sampler)
    end_color = paint.mix_colors(background, paint.sample_color(sampler), sampler.choice((0, 0, 0.3)))
    image = paint.create_gradient(int(width), int(height), [background, end_color], sampler.bernoulli(0.5))
    if sampler.bernoulli(0.25):
        opacity = sampler.uniform(0.1, 0.3)
        image = cv2.addWeighted(image, 1 - opacity, context.sample_photo(width, height), opacity, 0)
    canvas, margin = Canvas(image), 1 + min(width, height) * sampler.uniform(0.02, 0.12)
    accent = paint.sample_contrasting_color(background, sampler)
    if sampler.bernoulli(0.5):
        canvas.draw_rectangle(canvas.box.inset(0.3 * margin, 0.3 * margin), accent, int(0.25 * margin) + 1)
    box = canvas.box.inset(1.3 * margin, margin)
    if height > 2.2 * width and SCRIPT_TABLE[script].has_separate_letters:
        typesetter = create_sign_typesetter(context, script, True, box.width * sampler.uniform(0.6, 0.85))
        block = replace(typesetter, stretch=1, tracking=typesetter.tracking / 2).layout_column(box.height)
        if block and block.width <= width:
            draw_lettering(context, canvas, block, *align_block(block, box), block.width)
            return canvas
    if min(width, height) > 40 and sampler.bernoulli(0.35):
        weights, order = [1, sampler.uniform(2.5, 4)], sampler.choice((1, -1))
        logo, box = (box.split_columns if width > height else box.split_rows)(weights[::order])[::order]
        graphics.draw_graphic(context, canvas, logo.inset(0.07 * logo.width, 0.07 * logo.height), accent)
    _draw_rows(context, canvas, box, script)
    if sampler.bernoulli(0.3):
        canvas.image = paint.add_noise(canvas.image, sampler, sampler.uniform(0.05, 0.3), sampler.uniform(1, 12))
    return canvas


def create_seal(context: Context, diameter: float, script: str) -> Block:
    """Return rings, text along an upper and a lower arc, and a central mark."""
    sampler, is_syllabic = context.sampler, SCRIPT_TABLE[script].is_syllabic
    seal = Canvas.create_solid(diameter, diameter, BLACK)
    thickness, text_height = int(diameter * sampler.uniform(0.005, 0.02)) + 1, diameter * sampler.uniform(0.08, 0.14)
    radius = 0.45 * diameter - thickness - text_height / 2
    inner = seal.box.inset(*[0.53 * diameter - radius + text_height / 2] * 2)
    seal.draw_ellipse(seal.box.inset(thickness + 2, thickness + 2), WHITE, thickness)
    if sampler.bernoulli(0.25 if is_syllabic else 0.65):
        seal.draw_ellipse(inner, WHITE, thickness // 2 + 1)
    typesetter = context.create_typesetter(script, sampler.choice(("body", "body", "any")), 1, "upper", False)
    tracking = sampler.uniform(0.02, 0.3) if is_syllabic or sampler.bernoulli(0.3) else 0
    upper_text = replace(typesetter, tracking=tracking, stretch=sampler.uniform(0.75, 1.15))
    upper_angle = math.radians(sampler.uniform(140, 280 if is_syllabic else 230))
    arcs = [(radius, upper_text.fit_line(upper_angle * radius, text_height))]
    if sampler.bernoulli(0.65):
        lower_text = replace(upper_text, number_probability=sampler.choice((0, 1)))
        lower_length = min(2 * math.pi - upper_angle - 0.7, 2.5) * radius
        arcs.append((-radius, lower_text.fit_line(lower_length, text_height * sampler.uniform(0.6, 1))))
    for signed_radius, line in arcs:
        if line:
            block, center = bend_block(line, signed_radius)
            seal.draw_block(block, diameter / 2 - center[0], diameter / 2 - center[1], WHITE)
    mark, caption = inner.inset(0.15 * inner.width, 0.19 * inner.width).split_rows([sampler.uniform(1.5, 3), 1])
    if sampler.bernoulli(0.55):
        graphics.draw_star(seal, mark, WHITE)
    else:
        graphics.draw_icon(context, seal, mark.inset(0, 0.1 * mark.height), WHITE)
    if sampler.bernoulli(0.7):
        seal.draw_aligned(typesetter.fit_line(caption.width, 0.8 * caption.height, 3), caption, WHITE)
    return seal.to_block()


def create_emblem(context: Context, diameter: float, script: str) -> Canvas:
    background = paint.sample_color(context.sampler)
    canvas = Canvas.create_solid(diameter, diameter, background)
    color = paint.sample_contrasting_color(background, context.sampler)
    canvas.draw_block(create_seal(context, diameter, script), 0, 0, color)
    return canvas


def create_free_lettering(context: Context, script: str, size: float, max_width: float) -> Block | None:
    """Return an arc, a column or a straight line."""
    sampler, info = context.sampler, SCRIPT_TABLE[script]
    typesetter = create_sign_typesetter(context, script, size > 30, size)
    if sampler.bernoulli(1.3 * info.vertical_probability):
        return replace(typesetter, stretch=1).layout_column(0.8 * max_width, 3)
    block = typesetter.layout_line(max_width, sampler.choice((1, 1, 2, 3, 4, 12)))
    if block and block.width > 3 * block.height and sampler.bernoulli(0.4):
        radius = max(block.width / sampler.uniform(0.5, 3.6), 1.3 * block.height)
        return bend_block(block, radius * sampler.choice((1, 1, -1)))[0]
    return block

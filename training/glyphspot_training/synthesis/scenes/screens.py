"""Born-digital images: user interfaces, slides, maps, banners and video frames with subtitles."""

from dataclasses import replace

import cv2
import numpy as np

from glyphspot_training.synthesis import paint
from glyphspot_training.synthesis.corpus import EUROPEAN_SCRIPTS
from glyphspot_training.synthesis.layout import Block, bend_block, pad_block, rotate_block
from glyphspot_training.synthesis.paint import BLACK, WHITE, Color
from glyphspot_training.synthesis.scenes import camera, graphics, sections
from glyphspot_training.synthesis.scenes.canvas import Box, Canvas
from glyphspot_training.synthesis.scenes.context import Context
from glyphspot_training.synthesis.scenes.sections import Page, Section
from glyphspot_training.synthesis.scenes.signs import create_signboard


def _draw_toolbar(page: Page, box: Box) -> float:
    """Draw a row of menu items, buttons and icons."""
    sampler, row = page.sampler, box._replace(height=min(2.2 * page.size, box.height))
    for cell in row.split_columns([1] * max(int(row.width / page.size / sampler.uniform(5, 10)), 1)):
        cell, color = cell.inset(0.4 * page.size, 0.2 * page.size), page.color
        if sampler.bernoulli(0.4):
            page.canvas.draw_rectangle(cell, background := paint.sample_color(sampler))
            color = paint.sample_contrasting_color(background, sampler, 100)
        if sampler.bernoulli(0.25):
            graphics.draw_icon_row(page.context, page.canvas, cell.inset(4, 0.2 * cell.height), color)
        else:
            page.draw_cell(page.heading, cell.inset(3, 0), sampler.randint(1, 2), 0.5, color)
    return row.bottom


def _draw_bar_chart(page: Page, box: Box) -> float:
    sampler, size = page.sampler, page.size
    box, color = box._replace(height=min(box.height, sampler.uniform(8, 16) * size)), paint.sample_color(sampler)
    if min(box.width, box.height) < 8 * size:
        return sections.draw_checklist(page, box)
    plot = Box(box.x + 4 * size, box.y, box.width - 4 * size, box.height - 2 * size)
    for row in plot.split_rows([1] * 4):
        page.canvas.draw_rule(row.x, row.right, row.center[1], page.rule_color, 5)
        page.draw_cell(replace(page.body, category="tick"), row._replace(x=box.x, width=3.5 * size), 1, 1)
    for column in plot.split_columns([1] * max(int(plot.width / (5 * size)), 1)):
        height = column.height * sampler.uniform(0.1, 1)
        page.canvas.draw_rectangle(Box(column.x, column.bottom - height, column.width, height).inset(size, 0), color)
        page.draw_cell(page.heading, Box(column.x, column.bottom, column.width, 2 * size).inset(0.5 * size, 0), 1, 0.5)
    return box.bottom


_SCREEN_SECTIONS: dict[Section, float] = {
    sections.draw_heading: 2, sections.draw_paragraph: 3, sections.draw_checklist: 3, sections.draw_table: 1.5,
    sections.draw_fields: 1, sections.draw_figure: 2, _draw_toolbar: 3, _draw_bar_chart: 1.5,
}  # fmt: skip


def generate_interface(context: Context) -> Canvas:
    """Fill the panes of an application, or one slide."""
    sampler, script = context.sampler, context.sample_script()
    canvas, is_slide = Canvas.create_solid(*context.sample_image_size(), WHITE), sampler.bernoulli(0.25)
    size = sampler.uniform(18, 32) if is_slide else sampler.log_uniform(9 if script in EUROPEAN_SCRIPTS else 12, 18)
    body = context.create_typesetter(script, sampler.choices(("body", "monospace"), (6, 1))[0], size)
    page = Page(context, canvas, body, BLACK, WHITE)
    for pane in camera.partition_box(canvas.box, sampler, 0 if is_slide else 2):
        page.background = sampler.choice((WHITE, (240, 241, 244), (32, 33, 38), paint.sample_color(sampler)))
        page.color = paint.sample_contrasting_color(page.background, sampler, 110)
        page.rule_color = paint.mix_colors(page.background, page.color, 0.3)
        canvas.draw_rectangle(pane, page.background)
        page.fill_box(pane.inset(size, 0.6 * size), _SCREEN_SECTIONS)
    return canvas


def _draw_outlined(canvas: Canvas, block: Block, x: float, y: float, color: Color, outline_color: Color) -> None:
    halo = cv2.dilate(pad_block(block, 2).mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (5, 5)))
    canvas.draw_mask(halo, int(x) - 2, int(y) - 2, outline_color)
    canvas.draw_block(block, x, y, color)


def generate_map(context: Context) -> Canvas:
    sampler, script = context.sampler, context.sample_script()
    land = paint.mix_colors((236, 233, 224), paint.sample_color(sampler), 0.12)
    canvas = Canvas.create_solid(*context.sample_image_size(), land)
    for _ in range(sampler.randint(8, 24)):
        road = graphics.sample_curve(Box(0, 0, 1024, 1024), sampler, sampler.randint(2, 4))
        color = paint.mix_colors(WHITE, paint.sample_color(sampler), sampler.uniform(0, 0.5))
        canvas.draw_curve(road[:, :: sampler.choice((1, -1))], color, sampler.randint(1, 8))
    typesetter = context.create_typesetter(script, "body", 1, "title", is_document=False)
    for _ in range(sampler.randint(12, 35)):
        label = replace(typesetter, size=sampler.log_uniform(11, 24), tracking=sampler.choice((0, 0, 0, 0.3)))
        if (block := label.layout_line(300, sampler.randint(1, 2))) is None:
            continue
        if sampler.bernoulli(0.25):
            block = bend_block(block, sampler.choice((1, -1)) * max(block.width, 60) * sampler.uniform(0.6, 2))[0]
        block = rotate_block(block, sampler.choice((0, sampler.uniform(-90, 90))))
        if (quad := camera.place_quad(canvas, Box(0, 0, block.width + 10, block.height + 6).quad, sampler)) is not None:
            color = paint.sample_contrasting_color(WHITE, sampler, 110)
            _draw_outlined(canvas, block, quad[0, 0], quad[0, 1], color, WHITE)
    return canvas


def generate_video_frame(context: Context) -> Canvas:
    """Overlay subtitles and news tickers, which are the longest lines relative to their height."""
    sampler, canvas = context.sampler, Canvas(context.sample_photo(*context.sample_image_size()))
    for band in canvas.box.split_rows([1] * sampler.randint(2, 4)):
        size, is_ticker = sampler.uniform(16, 40), sampler.bernoulli(0.4)
        typesetter = context.create_typesetter(context.sample_script(), "body", size, is_document=False)
        for index in range(sampler.randint(1, 2)):
            row = Box(0, band.y + 0.3 * size + 1.7 * size * index, band.width, 1.7 * size)
            block = typesetter.layout_line(row.width * (1 if is_ticker else sampler.uniform(0.4, 0.95)))
            if block and is_ticker:
                canvas.draw_rectangle(row, background := paint.sample_color(sampler))
                canvas.draw_aligned(block, row, paint.sample_contrasting_color(background, sampler, 110))
            elif block:
                color = sampler.choice((WHITE, WHITE, (255, 235, 40)))
                _draw_outlined(canvas, block, (row.width - block.width) / 2, row.y, color, BLACK)
    return canvas


def generate_banners(context: Context) -> Canvas:
    """Tile web banners, some of them upscaled from a lower resolution."""
    sampler, script = context.sampler, context.sample_script("Latn", 0.4)
    canvas = Canvas.create_solid(*context.sample_image_size(), WHITE)
    for cell in camera.partition_box(canvas.box, sampler, sampler.randint(0, 4)):
        cell, scale = cell.inset(3, 3), sampler.choice((1, 1, 0.6))
        banner = create_signboard(context, cell.width * scale, cell.height * scale, script)
        canvas.draw_panel(banner, np.round(cell.quad))
    return canvas

"""The sections of a page or a screen: headings, paragraphs, form fields, tables and figures."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from glyphspot.scripts import SCRIPT_TABLE
from glyphspot_training.synthesis.fonts import FontStyle
from glyphspot_training.synthesis.paint import Color, mix_colors
from glyphspot_training.synthesis.scenes import graphics
from glyphspot_training.synthesis.scenes.canvas import Box, Canvas
from glyphspot_training.synthesis.scenes.context import Context
from glyphspot_training.synthesis.scenes.typesetter import Category, Typesetter

# Draws at the top of a box, and returns the y coordinate of its own bottom.
type Section = Callable[[Page, Box], float]

_COLUMN_CATEGORIES: tuple[Category, ...] = ("title", "title", "prose", "number", "price", "digit", "letter", "code")


class Page:
    """A canvas with one set of fonts and colors."""

    def __init__(self, context: Context, canvas: Canvas, body: Typesetter, color: Color, background: Color) -> None:
        self.context, self.sampler, self.canvas = context, context.sampler, canvas
        self.color, self.background, self.size = color, background, body.size
        self.rule_color = mix_colors(color, background, self.sampler.choice((0, 0, 0.4, 0.7)))
        self.body = replace(body, number_probability=0.06)
        self.heading = context.create_typesetter(
            body.script, "body", body.size, self.sampler.choice(("upper", "title"))
        )
        style: FontStyle = self.sampler.choice(("body", "body", "monospace", "handwriting"))
        entry_size = max(1.2 * body.size, 13) if style == "handwriting" else body.size
        self.entry = replace(context.create_typesetter(body.script, style, entry_size, "title"), number_probability=0.3)

    def draw_cell(
        self, typesetter: Typesetter, box: Box, max_word_count: int, alignment: float = 0, color: Color | None = None
    ) -> float:
        """Draw one line if it fits `box`, and return its width."""
        block = typesetter.layout_line(box.width, max_word_count)
        if block is None or block.height > box.height + 3:
            return 0
        self.canvas.draw_aligned(block, box, color or self.color, alignment)
        return block.width

    def split_rows(self, box: Box, pitch: float, max_count: int) -> list[Box]:
        count = min(max_count, int(box.height / pitch))
        return [Box(box.x, box.y + index * pitch, box.width, pitch) for index in range(count)]

    def fill_box(self, box: Box, section_weights: Mapping[Section, float]) -> None:
        y = draw_heading(self, box) if self.sampler.bernoulli(0.6) else box.y
        max_spacing = self.sampler.uniform(1, 4)
        while (y := y + self.size * self.sampler.uniform(0.5, max_spacing)) < box.bottom - 2.5 * self.size:
            y = self.sampler.weighted_choice(section_weights)(self, Box(box.x, y, box.width, box.bottom - y))


def draw_heading(page: Page, box: Box) -> float:
    sampler = page.sampler
    is_tracked = sampler.bernoulli(0.4 if SCRIPT_TABLE[page.body.script].is_syllabic else 0.08)
    typesetter = replace(page.heading, size=page.size * sampler.uniform(1, 2.4), tracking=0.35 * is_tracked)
    row, color = box._replace(height=min(1.6 * typesetter.size, box.height)), page.color
    if sampler.bernoulli(0.15):
        page.canvas.draw_rectangle(row, mix_colors(page.color, page.background, sampler.uniform(0, 0.3)))
        color = page.background
    elif sampler.bernoulli(0.25):
        page.canvas.draw_rule(row.x, row.right, row.bottom, page.color)
    page.draw_cell(typesetter, row.inset(4, 0), sampler.randint(1, 5), sampler.choice((0, 0.5)), color)
    return row.bottom


def draw_paragraph(page: Page, box: Box, line_count: int | None = None) -> float:
    sampler, size, line_count = page.sampler, page.size, line_count or page.sampler.randint(2, 9)
    typesetter = sampler.choices((page.body, replace(page.body, category="upper"), page.entry), (85, 7, 8))[0]
    is_justified, is_list, is_underlined = (sampler.bernoulli(probability) for probability in (0.35, 0.15, 0.07))
    pitch, baseline, bottom = size * sampler.uniform(1.15, 1.8), -size, box.y
    left = box.x + 1.6 * size * is_list
    for index in range(line_count):
        is_short = is_list or index == line_count - 1
        width = (box.right - left) * (sampler.uniform(0.3, 1) if is_short else 1)
        if (block := typesetter.layout_line(width, is_justified=is_justified and not is_short)) is None:
            continue
        baseline = max(baseline + pitch, bottom + block.baseline + 0.1 * size)
        if baseline - block.baseline + block.height > box.bottom:
            break
        page.canvas.draw_block(block, left, baseline - block.baseline, page.color)
        bottom = baseline - block.baseline + block.height
        if is_list:
            page.canvas.draw_ellipse(Box(box.x + size / 2, baseline - size / 2, size / 4, size / 4), page.color)
        if is_underlined:
            page.canvas.draw_rule(left, left + block.width, baseline + 1, page.color)
    return bottom


def draw_columns(page: Page, box: Box) -> float:
    columns, line_count = box.split_columns([1] * page.sampler.randint(2, 3)), page.sampler.randint(6, 16)
    gutter = page.size * page.sampler.uniform(1.4, 2.5)
    return max(draw_paragraph(page, column._replace(width=column.width - gutter), line_count) for column in columns)


def draw_fields(page: Page, box: Box) -> float:
    """Draw labels, each followed by an entry on a rule, on a dotted leader or in a frame."""
    sampler, canvas, size = page.sampler, page.canvas, page.size
    decoration, label = sampler.choice(("rule", "rule", "dots", "frame", "none")), replace(page.body, category="label")
    rows = page.split_rows(box, page.entry.size * sampler.uniform(1.5, 2.8), sampler.randint(2, 7))
    for row in rows:
        for cell in row.split_columns([sampler.uniform(1, 2) for _ in range(sampler.randint(1, 3))]):
            left = cell.x + page.draw_cell(label, cell._replace(width=0.55 * cell.width), 1) + 0.7 * size
            blank = Box(left, cell.y, cell.right - left - 1.2 * size, cell.height)
            if blank.width < 2 * size:
                continue
            if decoration == "frame":
                canvas.draw_rectangle(blank.inset(0, 1), page.rule_color, 1)
            elif decoration != "none":
                y = blank.center[1] + page.entry.size * sampler.uniform(0.4, 0.6)
                canvas.draw_rule(blank.x, blank.right, y, page.rule_color, 4 if decoration == "dots" else 1)
            if sampler.bernoulli(0.8):
                page.draw_cell(page.entry, blank.inset(0.4 * size, 0), sampler.randint(1, 4), sampler.uniform(0, 0.3))
    return rows[-1].bottom if rows else box.bottom


def draw_table(page: Page, box: Box) -> float:
    sampler, canvas, size = page.sampler, page.canvas, page.size
    column_count = sampler.randint(2, min(max(int(box.width / (5.5 * size)), 2), 8))
    weights = [sampler.log_uniform(1, 3) for _ in range(column_count)]
    source = sampler.choice((page.body, page.body, page.entry))
    typesetters = [replace(source, category=sampler.choice(_COLUMN_CATEGORIES), number_probability=0) for _ in weights]
    alignment, fill_probability = sampler.choice((0, 0.5, 0.5, 1)), sampler.choice((1, 1, 0.8, 0.5))
    rules, is_striped = sampler.choice(("grid", "grid", "grid", "rows", "none")), sampler.bernoulli(0.15)
    has_merged_cells = rules == "grid" and sampler.bernoulli(0.35)
    padding = size * (sampler.uniform(0.25, 0.6) if rules == "grid" else 0.7)
    rows = page.split_rows(box, source.size * sampler.uniform(1.4, 3), sampler.randint(3, 12))
    for index, row in enumerate(rows):
        if is_striped and index % 2 == 0:
            canvas.draw_rectangle(row.inset(0, 1), mix_colors(page.background, page.color, 0.14))
        if rules == "rows":
            canvas.draw_rule(row.x, row.right, row.bottom, page.rule_color)
        if has_merged_cells and sampler.bernoulli(0.5):
            weights = [sampler.uniform(1, 3) for _ in range(sampler.randint(2, column_count))]
        for cell, typesetter in zip(row.split_columns(weights), typesetters, strict=False):
            if rules == "grid":
                canvas.draw_rectangle(cell, page.rule_color, 1)
            if index == 0 or sampler.bernoulli(fill_probability):
                word_count = sampler.randint(1, 3) if typesetter.category in ("title", "prose") else 1
                page.draw_cell(typesetter if index else page.heading, cell.inset(padding, 0), word_count, alignment)
    return rows[-1].bottom if rows else box.bottom


def draw_checklist(page: Page, box: Box) -> float:
    """Draw options that follow checkboxes, radio buttons or icons."""
    sampler, canvas, size = page.sampler, page.canvas, page.size
    marker, typesetter = sampler.choice(("square", "square", "circle", "icon")), replace(page.body, category="title")
    column_count = sampler.randint(1, min(max(int(box.width / (9 * size)), 1), 5))
    rows = page.split_rows(box, size * sampler.uniform(1.7, 2.5), sampler.randint(1, 5))
    for cell in (cell for row in rows for cell in row.split_columns([1] * column_count)):
        mark = cell._replace(width=0.85 * size).inscribe_square()
        if marker == "icon":
            graphics.draw_icon(page.context, canvas, mark, page.color)
        else:
            (canvas.draw_rectangle if marker == "square" else canvas.draw_ellipse)(mark, page.color, 1)
            if sampler.bernoulli(0.25):
                check_mark = mark.quad[[0, 3, 1]] + np.array([[0, 1], [1, 0], [0, 0]], np.float32) * (size / 3)
                canvas.draw_curve(check_mark, page.color)
        page.draw_cell(typesetter, cell.inset(1.4 * size, 0), sampler.randint(1, 3))
    return rows[-1].bottom if rows else box.bottom


def draw_figure(page: Page, box: Box) -> float:
    box, order = box._replace(height=min(box.height, page.sampler.uniform(45, 140))), page.sampler.choice((1, -1))
    figure, text = box.split_columns([1, page.sampler.uniform(1.2, 3)][::order])[::order]
    graphics.draw_graphic(page.context, page.canvas, figure.inset(0.08 * figure.width, 2), page.color)
    draw_paragraph(page, text)
    return box.bottom

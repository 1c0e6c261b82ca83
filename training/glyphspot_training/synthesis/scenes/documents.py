"""Documents: prose, forms, receipts, vertical pages and seals, born digital, scanned or photographed."""

from dataclasses import replace

import cv2
import numpy as np

from glyphspot.scripts import SCRIPT_TABLE
from glyphspot_training.synthesis import paint
from glyphspot_training.synthesis.corpus import EUROPEAN_SCRIPTS
from glyphspot_training.synthesis.fonts import FontStyle
from glyphspot_training.synthesis.layout import rotate_block
from glyphspot_training.synthesis.paint import BLACK, WHITE
from glyphspot_training.synthesis.sampler import Sampler
from glyphspot_training.synthesis.scenes import camera, graphics, sections
from glyphspot_training.synthesis.scenes.canvas import Box, Canvas
from glyphspot_training.synthesis.scenes.context import Context
from glyphspot_training.synthesis.scenes.sections import Page, Section
from glyphspot_training.synthesis.scenes.signs import create_seal
from glyphspot_training.synthesis.scenes.typesetter import Category

_STAMP_COLORS = ((210, 30, 40), (210, 30, 40), (185, 35, 65), (40, 55, 160), (100, 50, 150), (35, 35, 35))
_PROSE_SECTIONS: dict[Section, float] = {
    sections.draw_heading: 2, sections.draw_paragraph: 6, sections.draw_columns: 3, sections.draw_table: 0.6,
    sections.draw_figure: 0.9,
}  # fmt: skip
_FORM_SECTIONS: dict[Section, float] = {
    sections.draw_heading: 2, sections.draw_paragraph: 2, sections.draw_fields: 4, sections.draw_table: 4,
    sections.draw_checklist: 1.5, sections.draw_figure: 0.9,
}  # fmt: skip


def _create_page(context: Context, script: str, min_size: float, max_size: float) -> Page:
    sampler = context.sampler
    styles: dict[FontStyle, float] = {"body": 72, "monospace": 20, "any": 4, "handwriting": 4}
    style, size = sampler.weighted_choice(styles), sampler.log_uniform(min_size, max_size)
    if script not in EUROPEAN_SCRIPTS or style in ("any", "handwriting"):  # These are illegible at the smallest sizes.
        size = max(1.15 * size, 11)
    body = replace(context.create_typesetter(script, style, size), stretch=sampler.uniform(0.85, 1.08))
    canvas = Canvas.create_solid(*context.sample_image_size(), WHITE)
    return Page(context, canvas, body, (sampler.uniform(0, 45),) * 3, WHITE)


def _add_stamp(context: Context, canvas: Canvas, script: str, diameter: float) -> None:
    sampler = context.sampler
    if (quad := camera.place_quad(canvas, Box(0, 0, diameter, diameter).quad, sampler)) is not None:
        seal = create_seal(context, diameter, script)
        if sampler.bernoulli(0.6):
            seal = seal._replace(mask=paint.erode_patches(seal.mask, sampler, diameter / 120))
        seal = rotate_block(seal, sampler.gauss(0, 18))
        canvas.draw_aligned(seal, Box(quad[0, 0], quad[0, 1], diameter, diameter), sampler.choice(_STAMP_COLORS))


def _simulate_scanner(canvas: Canvas, sampler: Sampler) -> None:
    """Thicken and roughen the strokes, and add speckle. The gain only darkens, so that no word is erased."""
    image = paint.add_noise(cv2.GaussianBlur(canvas.image, (3, 3), sampler.uniform(0.3, 0.65)), sampler, 0.25)
    gain = sampler.uniform(1.2, 2.4)
    canvas.image = cv2.addWeighted(image, gain, image, 0, 255 - 238 * gain)
    for _ in range(int(sampler.log_uniform(3, 150))):
        x, y = sampler.uniform(0, canvas.box.width), sampler.uniform(0, canvas.box.height)
        canvas.draw_rectangle(Box(x, y, sampler.uniform(0, 2), sampler.random()), (sampler.uniform(0, 140),) * 3)
    if sampler.bernoulli(0.3):
        canvas.draw_rectangle(canvas.box.inset(sampler.uniform(-3, 2), -9), BLACK, sampler.randint(2, 8))


def _capture_page(context: Context, page: Canvas) -> Canvas:
    """Return `page` as a file, a scan or a photo, sometimes on its side or upside down."""
    sampler = context.sampler
    medium = sampler.weighted_choice({"file": 33, "scan": 45, "photo": 22})
    if medium == "scan":
        _simulate_scanner(page, sampler)
    if medium == "photo" or sampler.bernoulli(0.3):
        paper = paint.mix_colors(
            (sampler.uniform(215, 255),) * 3, paint.sample_color(sampler), sampler.uniform(0, 0.14)
        )
        page.image = cv2.transform(page.image, np.diag(paper) / 255)
    if medium == "photo":
        canvas = Canvas(context.sample_photo(max(page.box.width, 640), page.box.height))
        quad = camera.sample_perspective(page.box.width, page.box.height, sampler, 0.6)
        canvas.draw_panel(page, quad + np.array(canvas.box.center, np.float32))
        page = camera.apply_camera(canvas, sampler)
    elif sampler.bernoulli(0.2):
        page.image = paint.compress_jpeg(page.image, sampler.randint(35, 70))
    for _ in range(sampler.weighted_choice({0: 90, 1: 2, 2: 6, 3: 2})):
        page.rotate_clockwise()
    return page


def _fill_page(page: Page, section_weights: dict[Section, float]) -> Canvas:
    sampler, canvas = page.sampler, page.canvas
    box = canvas.box.inset(sampler.uniform(14, 80), sampler.uniform(14, 60))
    if page.size < 11:  # A full page of the smallest type has more words than the detector has queries.
        box = box._replace(height=box.height * sampler.uniform(0.5, 0.8))
    page.fill_box(box, section_weights)
    serial_number = replace(page.body, category="code", size=sampler.uniform(11, 18))
    if box.x > 36 and sampler.bernoulli(0.3) and (block := serial_number.layout_line(250, 2)):
        canvas.draw_block(rotate_block(block, sampler.choice((90, -90))), 10, sampler.uniform(10, 300), page.color)
    if sampler.bernoulli(0.15):
        _add_stamp(page.context, canvas, page.body.script, sampler.uniform(120, 220))
    return _capture_page(page.context, canvas)


def generate_prose(context: Context) -> Canvas:
    return _fill_page(_create_page(context, context.sample_script(), 7.5, 26), _PROSE_SECTIONS)


def generate_form(context: Context) -> Canvas:
    script = context.sample_script(context.sampler.choice(("Latn", "Latn", "Hani")), 0.7)
    return _fill_page(_create_page(context, script, 7.5, 19), _FORM_SECTIONS)


def generate_receipt(context: Context) -> Canvas:
    sampler, script = context.sampler, context.sample_script("Latn", 0.55)
    canvas = Canvas.create_solid(sampler.randint(380, 640), sampler.randint(700, 960), WHITE)
    style: FontStyle = sampler.choice(("monospace", "monospace", "body", "body", "dots", "special"))
    category: Category = sampler.choice(("upper", "upper", "title"))
    size = canvas.box.width / sampler.uniform(21, 36)
    body = replace(context.create_typesetter(script, style, size, category), stretch=sampler.uniform(0.72, 1.05))
    page = Page(context, canvas, body, (sampler.uniform(0, 60),) * 3, WHITE)
    box, pitch = canvas.box.inset(sampler.uniform(12, 40), 25), size * sampler.uniform(1.2, 1.6)
    # Each cell of a row: category, relative width, maximum word count and alignment.
    row_layouts: list[list[tuple[Category, float, int, float]]] = [
        [(body.category, 1, 4, 0.5)],
        [("digit", 1.2, 1, 0), (body.category, 6, 3, 0), ("price", 2.6, 1, 1), ("price", 2.6, 1, 1)],
        [("label", 2, 1, 0), ("price", 1, 1, 1)],
    ]
    y = sections.draw_heading(page, box) + pitch / 2
    while y + 4 * pitch < box.bottom:
        cells = sampler.choices(row_layouts, (3, 5, 3))[0]
        rows = page.split_rows(Box(box.x, y, box.width, box.bottom - y), pitch, sampler.randint(3, 7))
        y = rows[-1].bottom + pitch
        if sampler.bernoulli(0.1):
            code_width = sampler.choice((3 * pitch, 0.7 * box.width))
            graphics.draw_code(
                context, canvas, Box(box.center[0] - code_width / 2, rows[0].y, code_width, 3 * pitch), page.color
            )
            continue
        for row in rows:
            columns = row.split_columns([weight for _, weight, _, _ in cells])
            for (category, _, word_count, alignment), cell in zip(cells, columns, strict=True):
                page.draw_cell(replace(page.body, category=category), cell.inset(0.4 * size, 0), word_count, alignment)
        if sampler.bernoulli(0.7):
            canvas.draw_rule(box.x, box.right, y - pitch / 2, page.color, int(0.55 * size))
    if sampler.bernoulli(0.6):  # Thermal print fades in bands along the feed direction.
        density = sampler.rng.integers(140, 256, (3, sampler.choice((5, 30, 120)), 1), np.uint8).repeat(3, 2)
        density_field = cv2.resize(density, canvas.image.shape[1::-1])
        canvas.image = 255 - cv2.multiply(255 - canvas.image, density_field, scale=1 / 255)
    return _capture_page(context, canvas)


def generate_vertical_page(context: Context) -> Canvas:
    """Set Japanese or Chinese in columns, in the tiers of a book page or in speech balloons."""
    sampler = context.sampler
    script = context.sample_script(sampler.choice(("Jpan", "Jpan", "Hani")), 1)
    if not SCRIPT_TABLE[script].has_separate_letters:
        return generate_prose(context)
    page, is_comic = _create_page(context, script, 12, 32), sampler.bernoulli(0.4)
    canvas, pitch = page.canvas, page.size * sampler.uniform(1.35, 2)
    typesetter = replace(page.body, stretch=1, number_probability=0, category="title")
    areas = canvas.box.inset(30, 25).split_rows([1] * sampler.randint(1, 3))
    if is_comic:
        canvas.draw_image(context.sample_photo(canvas.box.width, canvas.box.height), 0, 0)
        areas = [cell.inset(12, 8) for area in areas for cell in area.split_columns([1] * sampler.randint(2, 3))]
    for area in areas:
        if is_comic:
            canvas.draw_ellipse(area, WHITE)
            canvas.draw_ellipse(area, BLACK, 2)
            area = area.inset(0.16 * area.width, 0.15 * area.height)
        for index in range(int(area.width / pitch)):
            if block := typesetter.layout_column((area.height - page.size) * min(sampler.uniform(0.3, 1.8), 1)):
                canvas.draw_block(block, area.right - (index + 0.5) * pitch - block.width / 2, area.y, page.color)
    return _capture_page(context, canvas)


def generate_sparse_page(context: Context) -> Canvas:
    """Scatter lone words and characters of very different sizes."""
    sampler, canvas = context.sampler, Canvas.create_solid(*context.sample_image_size(), WHITE)
    for _ in range(sampler.randint(4, 9)):
        size = sampler.log_uniform(11, 44) if sampler.bernoulli(0.85) else sampler.uniform(60, 170)
        category: Category = sampler.choice(("title", "title", "upper", "letter", "digit", "number"))
        typesetter = context.create_typesetter(context.sample_script(), "body", size, category)
        for block in filter(None, (typesetter.layout_line(500, 1) for _ in range(sampler.randint(1, 4)))):
            clearance = Box(0, 0, block.width + 2 * size, block.height + size)
            if (quad := camera.place_quad(canvas, clearance.quad, sampler)) is not None:
                canvas.draw_block(block, quad[0, 0] + size, quad[0, 1] + size / 2, BLACK)
    return _capture_page(context, canvas)


def generate_seals(context: Context) -> Canvas:
    script, canvas = context.sample_script("Hani", 0.45), Canvas.create_solid(*context.sample_image_size(), WHITE)
    for max_diameter in (540, 340, 280, 220, 200):
        _add_stamp(context, canvas, script, max_diameter * context.sampler.uniform(0.6, 1))
    return _capture_page(context, canvas)


def generate_tight_crop(context: Context) -> Canvas:
    """Crop a few lines so that their ink touches the image's border."""
    page = _create_page(context, context.sample_script(), 16, 52)
    sections.draw_paragraph(page, page.canvas.box, context.sampler.choice((1, 2, 3, 6, 12)))
    block = page.canvas.to_block()
    x, y, width, height = cv2.boundingRect(~block.mask)
    if not block.texts:
        return page.canvas
    canvas = Canvas(page.canvas.image[y : y + height, x : x + width].copy())
    canvas.add_labels(block, -x, -y)
    return canvas

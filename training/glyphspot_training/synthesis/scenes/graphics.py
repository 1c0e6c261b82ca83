"""Hard negatives: codes, icons and patterns that resemble text and get no label."""

import cv2
import numpy as np

from glyphspot.geometry.ribbons import FloatArray
from glyphspot_training.synthesis import paint
from glyphspot_training.synthesis.glyphs import resize_mask
from glyphspot_training.synthesis.paint import Color
from glyphspot_training.synthesis.sampler import Sampler
from glyphspot_training.synthesis.scenes.canvas import Box, Canvas
from glyphspot_training.synthesis.scenes.context import Context


def _create_matrix_code(sampler: Sampler) -> np.ndarray:
    """Return random modules with the finder patterns of a QR code or a Data Matrix."""
    side = 17 + 4 * sampler.randint(1, 7)
    modules = sampler.rng.random((side, side)) < 0.5
    if sampler.bernoulli(0.8):
        distances = np.abs(np.mgrid[-3:5, -3:5]).max(0)
        for corner in (modules, modules[::-1], modules[:, ::-1]):
            corner[:8, :8] = (distances < 2) | (distances == 3)
    else:
        modules[0] = modules[:, -1] = np.arange(side) % 2 == 0
        modules[-1] = modules[:, 0] = True
    return modules


def draw_code(context: Context, canvas: Canvas, box: Box, color: Color) -> None:
    """Draw a matrix code in a nearly square `box`, and otherwise a linear or stacked barcode."""
    sampler = context.sampler
    if box.width < 1.5 * box.height:
        box, modules = box.inscribe_square(), _create_matrix_code(sampler)
    else:
        row_count, module_count = sampler.choice((1, 1, 1, 12)), int(box.width / sampler.uniform(1.3, 4)) + 1
        modules = sampler.rng.random((row_count, module_count)) < 0.5
    size = max(int(box.width), 1), max(int(box.height), 1)
    canvas.draw_mask(cv2.resize(modules * np.uint8(255), size, interpolation=cv2.INTER_AREA), box.x, box.y, color)


def draw_star(canvas: Canvas, box: Box, color: Color, point_count: int = 5, inner_radius: float = 0.4) -> None:
    """An `inner_radius` of 1 gives a regular polygon."""
    angles = np.arange(2 * point_count) * np.pi / point_count
    radii = np.tile([1, inner_radius * np.cos(np.pi / point_count)], point_count) * min(box.width, box.height) / 2
    points = np.column_stack([radii * np.sin(angles), -radii * np.cos(angles)]) + box.center
    canvas.draw_polygon(points.astype(np.float32), color)


def draw_icon(context: Context, canvas: Canvas, box: Box, color: Color) -> None:
    sampler, box = context.sampler, box.inscribe_square()
    if context.corpus.icons and sampler.bernoulli(0.8):
        icon = sampler.choice(context.corpus.icons)
        mask = resize_mask(icon, *[box.width / max(icon.shape)] * 2)
        canvas.draw_mask(mask, box.center[0] - mask.shape[1] / 2, box.center[1] - mask.shape[0] / 2, color)
    elif sampler.bernoulli(0.25):
        canvas.draw_ellipse(box, color)
    else:
        draw_star(canvas, box, color, sampler.randint(3, 8), sampler.choice((0.5, 1)))


def draw_icon_row(context: Context, canvas: Canvas, box: Box, color: Color) -> None:
    """Fill `box` with icons or rating stars, spaced like letters."""
    has_stars, count = context.sampler.bernoulli(0.25), max(min(int(box.width / box.height / 1.2), 12), 1)
    for cell in box._replace(width=min(box.width, 1.25 * count * box.height)).split_columns([1] * count):
        if has_stars:
            draw_star(canvas, cell, color)
        else:
            draw_icon(context, canvas, cell, color)


def draw_graphic(context: Context, canvas: Canvas, box: Box, color: Color) -> None:
    """Draw a code, an icon, a row of icons, a pattern or a photo."""
    sampler = context.sampler
    if min(box.width, box.height) < 8:
        return
    match sampler.weighted_choice({"matrix": 3, "code": 2, "icon": 3, "icons": 2, "pattern": 1, "photo": 2}):
        case "matrix":
            draw_code(context, canvas, box.inscribe_square(), color)
        case "code":
            draw_code(context, canvas, box._replace(height=min(box.height, box.width / 2)), color)
        case "icon":
            draw_icon(context, canvas, box, color)
        case "icons":
            draw_icon_row(context, canvas, box._replace(height=min(box.height, sampler.uniform(10, 44))), color)
        case "pattern":
            canvas.draw_image(create_pattern(context, box.width, box.height), box.x, box.y)
        case "photo":
            canvas.draw_image(context.sample_photo(box.width, box.height), box.x, box.y)


def create_pattern(context: Context, width: float, height: float) -> np.ndarray:
    """Tile bricks, windows, railings, a lattice, dots or an ornament."""
    sampler = context.sampler
    background, tile_width = paint.sample_color(sampler), sampler.log_uniform(8, 60)
    color = paint.sample_contrasting_color(background, sampler, 40)
    tile = Canvas.create_solid(tile_width, tile_width * sampler.uniform(0.7, 1.6), background)
    box, thickness = tile.box, sampler.randint(1, 3)
    match sampler.choice(("bricks", "windows", "railing", "lattice", "dots", "ornament")):
        case "bricks":
            upper, lower = box.split_rows([1, 1])
            for brick in (upper, lower._replace(x=-box.width / 2), lower._replace(x=box.width / 2)):
                tile.draw_rectangle(brick, color, 1)
        case "windows":
            for pane in box.inset(0.15 * box.width, 0.2 * box.height).split_columns([1] * sampler.randint(1, 3)):
                tile.draw_rectangle(pane.inset(1, 0), color)
        case "railing":
            tile.draw_rectangle(
                Box(0, 0, box.width * sampler.uniform(0.1, 0.5), box.height * sampler.choice((0.8, 1))), color
            )
        case "lattice":
            tile.draw_polygon((box.quad + np.roll(box.quad, 1, 0)) / 2, color, thickness)
        case "dots":
            tile.draw_ellipse(box.inscribe_square().inset(2, 2), color)
        case "ornament":
            draw_icon(context, tile, box.inset(1, 1), color)
    tiled = cv2.repeat(tile.image, int(height / box.height) + 1, int(width / box.width) + 1)
    return paint.add_noise(tiled[: max(int(height), 1), : max(int(width), 1)], sampler, sampler.uniform(0, 0.3), 4)


def sample_curve(box: Box, sampler: Sampler, knot_count: int) -> FloatArray:
    """Return a smooth random polyline that crosses `box` from left to right."""
    knots = sampler.rng.uniform(box.y, box.bottom, (knot_count, 1))
    y = cv2.resize(knots, (1, 8 * knot_count), interpolation=cv2.INTER_CUBIC)[:, 0]
    return np.column_stack([np.linspace(box.x, box.right, len(y)), y]).astype(np.float32)

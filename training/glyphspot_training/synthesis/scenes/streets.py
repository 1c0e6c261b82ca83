"""Street scenes with signs and lettering, and scenes without any text."""

import cv2
import numpy as np

from glyphspot.scripts import SCRIPT_TABLE
from glyphspot_training.synthesis import paint
from glyphspot_training.synthesis.layout import pad_block, rotate_points, transform_points, warp_block
from glyphspot_training.synthesis.scenes import camera, graphics, signs
from glyphspot_training.synthesis.scenes.canvas import Box, Canvas
from glyphspot_training.synthesis.scenes.context import Context

_MAX_BACKGROUND_DEVIATION = 24  # of the gray levels under free-standing lettering, so that it stays legible


def _add_storefront(context: Context, canvas: Canvas, script: str) -> None:
    """Add adjacent signboards that share one plane."""
    sampler = context.sampler
    wall = Box(0, 0, canvas.box.width * sampler.uniform(0.8, 1.1), canvas.box.height * sampler.uniform(0.5, 1))
    wall_quad = camera.sample_perspective(wall.width, wall.height, sampler) + np.array(canvas.box.center, np.float32)
    for cell in camera.partition_box(wall, sampler, sampler.randint(2, 4)):
        cell = cell.inset(*[sampler.uniform(3, 9)] * 2)
        quad = transform_points(cell.quad[None], wall.quad, wall_quad)[0]
        if min(cell.width, cell.height) > 16 and sampler.bernoulli(0.85) and canvas.reserve_quad(quad):
            sign_script = context.sample_script(script, 0.8)
            canvas.draw_panel(signs.create_signboard(context, cell.width, cell.height, sign_script), quad)


def _add_sign(context: Context, canvas: Canvas, script: str, length: float) -> None:
    sampler = context.sampler
    vertical_weight = 0.04 + SCRIPT_TABLE[script].vertical_probability
    shape = sampler.weighted_choice({"horizontal": 0.75, "vertical": vertical_weight, "round": 0.12 * (length > 130)})
    length = min(length, canvas.box.width if shape == "horizontal" else 0.85 * canvas.box.height)
    thickness = max(length / sampler.log_uniform(*((1.1, 6) if shape == "horizontal" else (2.4, 6))), 14)
    width, height = {"horizontal": (length, thickness), "vertical": (thickness, length)}.get(shape, (length, length))
    if (quad := camera.place_quad(canvas, camera.sample_perspective(width, height, sampler), sampler, 0.08)) is None:
        return
    if shape == "round":
        canvas.draw_panel(signs.create_emblem(context, length, script), quad, is_round=True)
    else:
        canvas.draw_panel(signs.create_signboard(context, width, height, script), quad)


def _reduce_contrast(canvas: Canvas, mask: np.ndarray, x: float, y: float, size: float) -> None:
    """Blend the surroundings of `mask` toward their mean color if they are too busy to read text on."""
    region, mask = canvas.get_views(mask, x, y)
    mean, deviations = cv2.meanStdDev(region, mask=mask)
    if (deviation := float(deviations.max())) > _MAX_BACKGROUND_DEVIATION:
        kernel_size = (int(size / 3) + 2,) * 2
        halo = cv2.blur(cv2.dilate(mask, np.ones(kernel_size, np.uint8)), kernel_size)
        alpha = cv2.convertScaleAbs(halo, alpha=1 - 0.7 * _MAX_BACKGROUND_DEVIATION / deviation)
        paint.blend_mask(region, alpha, tuple(mean.ravel()))


def _add_free_lettering(context: Context, canvas: Canvas, script: str, size: float) -> None:
    sampler = context.sampler
    if (block := signs.create_free_lettering(context, script, size, 0.9 * canvas.box.width)) is None:
        return
    block = pad_block(block, int(size / 4) + 1)
    degrees = sampler.choices((0, sampler.gauss(0, 25), sampler.uniform(-100, 100)), (6, 3, 1))[0]
    quad = rotate_points(camera.sample_perspective(block.width, block.height, sampler, 0.7), degrees)
    if (placed := camera.place_quad(canvas, quad, sampler, 0.03)) is not None:
        block, (x, y) = warp_block(block, placed), placed.min(0).tolist()
        _reduce_contrast(canvas, block.mask, x, y, size)
        signs.draw_lettering(context, canvas, block, x, y, size)


def _add_distractor(context: Context, canvas: Canvas) -> None:
    """Add a panel that looks like a sign and has no text."""
    sampler = context.sampler
    width, background = sampler.log_uniform(60, 320), paint.sample_color(sampler)
    height = width / sampler.log_uniform(0.9, 3.5)
    if (quad := camera.place_quad(canvas, camera.sample_perspective(width, height, sampler), sampler)) is not None:
        panel, color = (
            Canvas.create_solid(width, height, background),
            paint.sample_contrasting_color(background, sampler),
        )
        graphics.draw_graphic(context, panel, panel.box.inset(0.1 * height, 0.1 * height), color)
        canvas.draw_panel(panel, quad)


def generate_street(context: Context) -> Canvas:
    sampler, script, canvas = context.sampler, context.sample_script(), camera.create_backdrop(context)
    sign_count, max_sign_length, lettering_count = sampler.randint(0, 3), 240, sampler.randint(0, 2)
    match sampler.weighted_choice({"storefront": 30, "close": 14, "signs": 20, "distant": 11, "free": 19, "huge": 6}):
        case "storefront":
            _add_storefront(context, canvas, script)
        case "close":
            _add_sign(context, canvas, script, canvas.box.width * sampler.uniform(0.65, 1))
        case "signs":
            sign_count, max_sign_length = sampler.randint(5, 9), 520
        case "distant":
            sign_count, max_sign_length = sampler.randint(9, 15), 190
        case "free":
            lettering_count = sampler.randint(5, 9)
        case "huge":
            _add_free_lettering(context, canvas, script, sampler.uniform(120, 260))
    # Large items are placed first, while there is room for them.
    for size in sorted((sampler.log_uniform(15, 100) for _ in range(lettering_count)), reverse=True):
        _add_free_lettering(context, canvas, context.sample_script(script, 0.7), size)
    for fraction in sorted((sampler.log_uniform(0.25, 1) for _ in range(sign_count)), reverse=True):
        _add_sign(context, canvas, context.sample_script(script, 0.7), fraction * max_sign_length)
    if sampler.bernoulli(0.35):
        _add_distractor(context, canvas)
    for _ in range(sampler.choice((0, 0, 0, 0, 1, 3))):  # cables in front of the signs
        canvas.draw_curve(graphics.sample_curve(canvas.box, sampler, 2), (30, 30, 30), sampler.randint(1, 3))
    return camera.apply_camera(canvas, sampler)


def generate_negative(context: Context) -> Canvas:
    sampler = context.sampler
    if sampler.bernoulli(0.3):
        canvas = Canvas.create_solid(*context.sample_image_size(), (sampler.uniform(230, 255),) * 3)
        for cell in camera.partition_box(canvas.box, sampler, 5):
            graphics.draw_graphic(context, canvas, cell.inset(0.12 * cell.width, 0.12 * cell.height), (20, 20, 20))
        return canvas
    canvas = camera.create_backdrop(context)
    if sampler.bernoulli(0.3):  # a facade or a fence
        width, height = canvas.box.width, canvas.box.height * sampler.uniform(0.3, 0.9)
        quad = camera.sample_perspective(width, height, sampler) + np.array(canvas.box.center, np.float32)
        canvas.draw_panel(Canvas(graphics.create_pattern(context, width, height)), quad)
    for _ in range(sampler.randint(0, 8)):
        _add_distractor(context, canvas)
    return camera.apply_camera(canvas, sampler)

"""Placing flat panels in a photographed scene: backdrops, perspective and lighting."""

import numpy as np

from glyphspot.geometry.ribbons import FloatArray
from glyphspot_training.synthesis import paint
from glyphspot_training.synthesis.layout import get_frame, rotate_points
from glyphspot_training.synthesis.sampler import Sampler
from glyphspot_training.synthesis.scenes.canvas import Box, Canvas
from glyphspot_training.synthesis.scenes.context import Context
from glyphspot_training.synthesis.scenes.graphics import create_pattern

_PLACEMENT_ATTEMPTS = 12


def partition_box(box: Box, sampler: Sampler, depth: int) -> list[Box]:
    """Split `box` recursively, mostly into cells that are wider than high."""
    if depth == 0 or box.width < 100 or box.height < 70:
        return [box]
    is_wide = box.width > box.height * sampler.log_uniform(0.8, 5)
    halves = (box.split_columns if is_wide else box.split_rows)([1, sampler.log_uniform(0.4, 2.5)])
    return [cell for half in halves for cell in partition_box(half, sampler, max(depth - sampler.choice((1, 1, 2)), 0))]


def create_backdrop(context: Context) -> Canvas:
    """Return a photo, or a collage of photos and patterns."""
    sampler = context.sampler
    canvas = Canvas(context.sample_photo(*context.sample_image_size(), 0.5))
    for cell in partition_box(canvas.box, sampler, 2)[1:] if sampler.bernoulli(0.4) else []:
        size = cell.width + 1, cell.height + 1
        image = create_pattern(context, *size) if sampler.bernoulli(0.3) else context.sample_photo(*size)
        canvas.draw_image(image, cell.x, cell.y)
    return canvas


def sample_perspective(width: float, height: float, sampler: Sampler, strength: float = 1) -> FloatArray:
    """Return the corners of a rectangle about the origin, seen under a random yaw, pitch and roll."""
    yaw, pitch = (min(max(sampler.gauss(0, strength * spread), -0.5), 0.5) for spread in (0.23, 0.1))
    corners = get_frame(width, height) - np.array([width / 2, height / 2], np.float32)
    depths = 1 + corners @ [yaw, pitch] / max(width, height)
    foreshortening = np.array([[1 - 0.4 * abs(yaw), yaw * sampler.uniform(-0.7, 0.7)], [0, 1]])
    return rotate_points(corners @ foreshortening / depths[:, None], sampler.gauss(0, 4 * strength))


def place_quad(canvas: Canvas, quad: FloatArray, sampler: Sampler, overhang: float = 0) -> FloatArray | None:
    """Translate `quad` to a free position and reserve it. It may leave the image by `overhang` of its size."""
    quad = quad - quad.min(0)
    size = quad.max(0)
    low, high = -overhang * size, canvas.box[2:] - (1 - overhang) * size
    if (high < low).any():
        return None
    candidates = (quad + sampler.rng.uniform(low, high, (_PLACEMENT_ATTEMPTS, 1, 2))).astype(np.float32)
    return next(filter(canvas.reserve_quad, candidates), None)


def apply_camera(canvas: Canvas, sampler: Sampler) -> Canvas:
    """Add uneven lighting and compression. Blur and sensor noise are left to training's augmentation."""
    if sampler.bernoulli(0.55):
        canvas.image = paint.apply_lighting(canvas.image, sampler)
    if sampler.bernoulli(0.1):
        canvas.image = paint.compress_jpeg(canvas.image, sampler.randint(25, 60))
    return canvas

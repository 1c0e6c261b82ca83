"""Blocks of text: masks and their words' ribbons, laid out in lines, then scaled, bent and warped together."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot_training.synthesis.glyphs import Ink, merge_inks, resize_mask

# Maps `[N, 4]` boxes to flattened ribbons in one product.
_BOX_TO_RIBBON = ribbons.from_quads(ribbons.get_box_corners(np.eye(4, dtype=np.float32))).reshape(4, -1)


class Block(NamedTuple):
    mask: np.ndarray
    ribbons: FloatArray  # [N, P, 2] in the pixels of `mask`, each from its word's upright top-left
    texts: list[str]
    baseline: int = 0  # the row of `mask`, for a single line

    @property
    def width(self) -> int:
        return self.mask.shape[1]

    @property
    def height(self) -> int:
        return self.mask.shape[0]


def get_frame(width: float, height: float) -> FloatArray:
    return np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)


def compose_block(
    words: Sequence[Ink], positions: Sequence[tuple[int, int]], margin: float, border: int = 1, min_ascent: float = 0
) -> Block:
    """Place `words` at `positions`. A ribbon encloses the ink and `min_ascent` above the baseline, plus `margin`."""
    merged = merge_inks(words, positions, border)
    boxes = [
        (x, min(y, y - word.top - min_ascent) if min_ascent else y, x + word.width, y + word.height)
        for word, (x, y) in zip(words, positions, strict=True)
    ]
    offset = np.array([merged.left + margin, merged.top + margin, merged.left - margin, merged.top - margin])
    outlines = ((boxes - offset).astype(np.float32) @ _BOX_TO_RIBBON).reshape(len(words), -1, 2)
    return Block(merged.mask, outlines, [word.text for word in words], -merged.top)


def layout_lines(
    lines: Sequence[Sequence[Ink]], space: int, leading: int, margin: float, border: int, is_centered: bool = False
) -> Block:
    """Set `lines` of words with `space` between words and `leading` between lines, both from ink to ink."""
    positions, baseline = [], 0
    for line in lines:
        baseline -= min(word.top for word in line)
        x = -sum(word.width + space for word in line) // 2 if is_centered else 0
        for word in line:
            positions.append((x, baseline + word.top))
            x += word.width + space
        baseline += max(word.top + word.height for word in line) + leading
    return compose_block([word for line in lines for word in line], positions, margin, border)


def resize_block(block: Block, scale_x: float, scale_y: float) -> Block:
    mask = resize_mask(block.mask, scale_x, scale_y)
    scales = np.array([mask.shape[1] / block.width, mask.shape[0] / block.height], np.float32)
    return Block(mask, block.ribbons * scales, block.texts)


def pad_block(block: Block, padding: int) -> Block:
    mask = cv2.copyMakeBorder(block.mask, padding, padding, padding, padding, cv2.BORDER_CONSTANT)
    return Block(mask, block.ribbons + padding, block.texts)


def bend_block(block: Block, radius: float) -> tuple[Block, FloatArray]:
    """Lay the centerline on a circle, as an arch if `radius` is positive. Also return the circle's center."""
    height, width = block.mask.shape

    def map_points(points: FloatArray) -> FloatArray:
        angles, distances = (points[..., 0] - width / 2) / radius, radius + height / 2 - points[..., 1]
        return np.stack([distances * np.sin(angles), -distances * np.cos(angles)], -1).astype(np.float32)

    outline = map_points(ribbons.from_quads(get_frame(width, height), 64))
    low, high = outline.min(0), outline.max(0)
    sign = 1 if radius > 0 else -1
    x, y = (sign * (np.arange(low[axis], high[axis], dtype=np.float32) + 0.5) for axis in range(2))
    source_x = np.arctan2(x, -y[:, None]) * radius + width / 2 - 0.5
    source_y = radius + height / 2 - sign * np.hypot(x, y[:, None]) - 0.5
    mask = cv2.remap(block.mask, source_x.astype(np.float32), source_y.astype(np.float32), cv2.INTER_LINEAR)
    return Block(mask, map_points(block.ribbons) - low, block.texts), -low


def rotate_points(points: FloatArray, degrees: float) -> FloatArray:
    """Rotate about the origin, counterclockwise on screen."""
    return (points @ cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2].T).astype(np.float32)


def transform_points(points: FloatArray, source_quad: FloatArray, target_quad: FloatArray) -> FloatArray:
    """Apply to `[N, P, 2]` points the homography between the quads."""
    matrix = cv2.getPerspectiveTransform(source_quad, target_quad)
    return cv2.perspectiveTransform(points, matrix).astype(np.float32) if len(points) else points


def warp_block(block: Block, quad: FloatArray) -> Block:
    """Map the corners of `block` to `quad`, translated so that its bounding box starts at the origin."""
    frame, quad = get_frame(block.width, block.height), quad - quad.min(0)
    size = np.ceil(quad.max(0)).astype(int).tolist()
    # OpenCV's coordinates refer to pixel centers.
    mask = cv2.warpPerspective(block.mask, cv2.getPerspectiveTransform(frame - 0.5, quad - 0.5), size)
    return Block(mask, transform_points(block.ribbons, frame, quad), block.texts)


def rotate_block(block: Block, degrees: float) -> Block:
    return warp_block(block, rotate_points(get_frame(block.width, block.height), degrees))


def convert_to_dots(block: Block, pitch: int, diameter: float) -> Block:
    """Render each pixel as a dot in a cell of `pitch` pixels. `diameter` is a fraction of `pitch`."""
    offsets = np.arange(pitch) - (pitch - 1) / 2
    dot = 255 * np.clip(diameter * pitch / 2 + 0.5 - np.hypot(offsets, offsets[:, None]), 0, 1)
    is_lit = block.mask > 0.4 * block.mask.max()
    return Block(np.kron(is_lit, dot.astype(np.uint8)), block.ribbons * pitch, block.texts)

"""An image under construction, together with its labels."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import cv2
import numpy as np

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot_training.labels import UNTRANSCRIBED
from glyphspot_training.synthesis.layout import Block, get_frame, transform_points
from glyphspot_training.synthesis.paint import Color, blend_mask, create_solid_image

MIN_TEXT_HEIGHT = 6  # pixels, with the label's margin; smaller text becomes an ignored region
_VISIBILITY_SAMPLE_COUNT = 200


class Scene(NamedTuple):
    image: np.ndarray  # [H, W, 3] RGB
    ribbons: FloatArray  # [N, P, 2], along each word's long side
    texts: list[str]
    ignored: list[FloatArray]  # polygons around text that is too small or mostly outside the image
    kind: str


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def quad(self) -> FloatArray:
        return get_frame(self.width, self.height) + np.array([self.x, self.y], np.float32)

    def inset(self, horizontal: float, vertical: float) -> "Box":
        return Box(self.x + horizontal, self.y + vertical, self.width - 2 * horizontal, self.height - 2 * vertical)

    def inscribe_square(self) -> "Box":
        side = min(self.width, self.height)
        return self.inset((self.width - side) / 2, (self.height - side) / 2)

    def split_columns(self, weights: Sequence[float]) -> list["Box"]:
        widths = [self.width * weight / sum(weights) for weight in weights]
        starts = accumulate(widths, initial=self.x)
        return [Box(x, self.y, width, self.height) for x, width in zip(starts, widths, strict=False)]

    def split_rows(self, weights: Sequence[float]) -> list["Box"]:
        transposed = Box(self.y, self.x, self.height, self.width).split_columns(weights)
        return [Box(self.x, column.x, self.width, column.width) for column in transposed]


class Canvas:
    def __init__(self, image: np.ndarray) -> None:
        self.image = image
        self.texts: list[str] = []
        self._ribbon_batches = [np.zeros((0, ribbons.POINT_COUNT, 2), np.float32)]
        self._occupied_quads: list[FloatArray] = []

    @classmethod
    def create_solid(cls, width: float, height: float, color: Color) -> "Canvas":
        return cls(create_solid_image(width, height, color))

    @property
    def box(self) -> Box:
        return Box(0, 0, self.image.shape[1], self.image.shape[0])

    @property
    def ribbons(self) -> FloatArray:
        return np.concatenate(self._ribbon_batches)

    def get_views(self, source: np.ndarray, x: float, y: float) -> tuple[np.ndarray, np.ndarray]:
        """Return the overlapping parts of the image and of `source` placed at `x`, `y`. They may be empty."""
        left, top = int(x), int(y)
        source = source[max(-top, 0) :, max(-left, 0) :]
        region = self.image[max(top, 0) :, max(left, 0) :][: source.shape[0], : source.shape[1]]
        return region, source[: region.shape[0], : region.shape[1]]

    def add_labels(self, block: Block, x: float, y: float) -> None:
        self._ribbon_batches.append(block.ribbons + np.array([int(x), int(y)], np.float32))
        self.texts += block.texts

    def draw_mask(self, mask: np.ndarray, x: float, y: float, color: Color) -> None:
        region, mask = self.get_views(mask, x, y)
        if region.size:
            blend_mask(region, mask, color)

    def draw_block(self, block: Block, x: float, y: float, color: Color) -> None:
        self.draw_mask(block.mask, x, y, color)
        self.add_labels(block, x, y)

    def draw_aligned(self, block: Block | None, box: Box, color: Color, alignment: float = 0.5) -> None:
        """Center `block` vertically in `box`. `alignment` runs from 0 for left to 1 for right."""
        if block:
            self.draw_block(block, *align_block(block, box, alignment), color)

    def draw_image(self, image: np.ndarray, x: float, y: float) -> None:
        region, image = self.get_views(image, x, y)
        region[:] = image

    def draw_polygon(self, points: FloatArray, color: Color, thickness: int = 0) -> None:
        """Fill the polygon, or stroke it if `thickness` is positive. The same holds for the other shapes."""
        if thickness:
            cv2.polylines(self.image, [points.astype(np.int32)], True, color, thickness, cv2.LINE_AA)
        else:
            cv2.fillPoly(self.image, [points.astype(np.int32)], color, cv2.LINE_AA)

    def draw_rectangle(self, box: Box, color: Color, thickness: int = 0) -> None:
        cv2.rectangle(self.image, (int(box.x), int(box.y)), (int(box.right), int(box.bottom)), color, thickness or -1)

    def draw_ellipse(self, box: Box, color: Color, thickness: int = 0) -> None:
        axes = max(box.width, 1), max(box.height, 1)
        cv2.ellipse(self.image, (box.center, axes, 0), color, thickness or -1, cv2.LINE_AA)

    def draw_curve(self, points: FloatArray, color: Color, thickness: int = 1) -> None:
        cv2.polylines(self.image, [points.astype(np.int32)], False, color, thickness, cv2.LINE_AA)

    def draw_rule(self, left: float, right: float, y: float, color: Color, dash_period: int = 1) -> None:
        """Draw a horizontal line, dashed if `dash_period` is over 1."""
        is_dash = np.arange(max(int(right - left), 0)) % dash_period < 0.6 * dash_period
        self.draw_mask(is_dash[None] * np.uint8(255), left, y, color)

    def reserve_quad(self, quad: FloatArray) -> bool:
        """Mark the convex `quad` as occupied and return True, unless it overlaps an occupied one."""
        if any(cv2.intersectConvexConvex(quad, other)[0] > 0 for other in self._occupied_quads):
            return False
        self._occupied_quads.append(quad)
        return True

    def draw_panel(self, panel: "Canvas", quad: FloatArray, is_round: bool = False) -> None:
        """Warp `panel` and its labels onto `quad`. If `is_round`, only its inscribed ellipse is drawn."""
        low = np.floor(quad.min(0)).clip(0).astype(int)
        high = np.ceil(quad.max(0)).clip(0).astype(int)
        if not (region := self.image[low[1] : high[1], low[0] : high[0]]).size:
            return
        frame, size = panel.box.quad, (region.shape[1], region.shape[0])
        matrix = cv2.getPerspectiveTransform(frame - 0.5, (quad - low - 0.5).astype(np.float32))
        if is_round:
            alpha = np.zeros(panel.image.shape[:2], np.uint8)
            cv2.ellipse(alpha, (panel.box.center, panel.box.inset(2, 2)[2:], 0), (255,), -1, cv2.LINE_AA)
            blend_mask(region, *(cv2.warpPerspective(image, matrix, size) for image in (alpha, panel.image)))
        else:
            region[:] = cv2.warpPerspective(panel.image, matrix, size, region.copy(), borderMode=cv2.BORDER_TRANSPARENT)
        self._ribbon_batches.append(transform_points(panel.ribbons, frame, quad))
        self.texts += panel.texts

    def rotate_clockwise(self) -> None:
        x, y = self.ribbons.transpose(2, 0, 1)
        self._ribbon_batches = [np.stack([len(self.image) - y, x], -1)]
        self.image = cv2.rotate(self.image, cv2.ROTATE_90_CLOCKWISE)

    def to_block(self) -> Block:
        """Convert a canvas that was drawn in white on black."""
        return Block(cv2.extractChannel(self.image, 0), self.ribbons, self.texts)

    def to_scene(self, kind: str) -> Scene:
        """Trim the labels to the image, and mark those that cannot be read as ignored."""
        size, outlines, texts = np.array(self.box[2:], np.float32), self.ribbons, list(self.texts)
        is_legible = ribbons.get_heights(outlines) >= MIN_TEXT_HEIGHT
        # Match `ribbons.from_outline`, which labels from files go through: along the long side, from the left end.
        is_column = ribbons.get_heights(outlines) > ribbons.get_lengths(outlines)
        outlines[is_column] = ribbons.rotate_start(outlines[is_column], 1)
        is_reversed = outlines[:, 0, 0] > outlines[:, ribbons.POINT_COUNT // 2, 0]
        outlines[is_reversed] = ribbons.rotate_start(outlines[is_reversed], 2)
        is_inside = ((outlines >= 0) & (outlines <= size)).all(2)
        for index in np.flatnonzero(is_legible & ~is_inside.all(1)):
            if (span := _find_visible_span(outlines[index], size)) is None:
                is_legible[index] = False
            elif span != (0, 1):
                outlines[index], texts[index] = ribbons.get_section(outlines[index], *span), UNTRANSCRIBED
        ignored = list(outlines[~is_legible & is_inside.any(1)])
        legible_texts = [texts[index] for index in np.flatnonzero(is_legible)]
        return Scene(self.image, outlines[is_legible], legible_texts, ignored, kind)


def _find_visible_span(ribbon: FloatArray, image_size: FloatArray) -> tuple[float, float] | None:
    """Return the fractions of the length between which `ribbon` is in the image; None if that is short or split."""
    top, bottom = ribbons.get_sides(ribbons.get_section(ribbon, points=2 * _VISIBILITY_SAMPLE_COUNT))
    probes = np.stack([top + (bottom - top) * fraction for fraction in (0.25, 0.75)])
    tolerance = 0.15 * ribbons.get_heights(ribbon)  # A label's margin may be outside.
    indices = np.flatnonzero(((probes >= -tolerance) & (probes <= image_size + tolerance)).all((0, 2)))
    if len(indices) < 0.4 * _VISIBILITY_SAMPLE_COUNT or np.ptp(indices) >= len(indices):
        return None
    return indices[0] / (_VISIBILITY_SAMPLE_COUNT - 1), indices[-1] / (_VISIBILITY_SAMPLE_COUNT - 1)


def align_block(block: Block, box: Box, alignment: float = 0.5) -> tuple[float, float]:
    return box.x + alignment * (box.width - block.width), box.y + (box.height - block.height + 1) / 2

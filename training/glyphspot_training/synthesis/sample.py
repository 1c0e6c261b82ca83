"""The sample image: a storefront rendered from fonts alone, so that it contains no third-party photo.

Usage: python -m glyphspot_training.synthesis.sample LETTERING_DIR OUT.jpg
"""

import sys
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from glyphspot.errors import GlyphspotError
from glyphspot_training.synthesis.fonts import FONT_SIZE, read_font
from glyphspot_training.synthesis.glyphs import render_glyphs, render_shaped_text, stack_inks
from glyphspot_training.synthesis.layout import Block, bend_block, layout_lines, rotate_block

_WIDTH, _HEIGHT = 1100, 640
_CREAM, _CHARCOAL, _GOLD = (250, 242, 222), (38, 34, 40), (245, 200, 96)


class _Line(NamedTuple):
    text: str
    font_name: str
    center: tuple[int, int]
    size: int
    color: tuple[int, int, int]
    arc_radians: float = 0
    degrees: float = 0
    is_vertical: bool = False


# Center, size, angle and color of each rectangular board.
_BOARDS = [
    ((735, 112), (430, 124), 0, (28, 66, 110)),
    ((640, 268), (270, 92), -7, _CREAM),
    ((820, 388), (290, 92), 6, (226, 170, 58)),
    ((650, 520), (290, 96), -4, (60, 44, 72)),
    ((905, 540), (160, 76), 0, _CREAM),
    ((1022, 215), (100, 330), 0, (168, 36, 40)),
    ((250, 555), (330, 92), 3, _CREAM),
]
_LINES = [
    _Line("GLYPHSPOT", "montserrat-latin-700-normal.woff", (255, 172), 58, _CREAM, arc_radians=2.3),
    _Line("ПЕКАРНЯ", "montserrat-cyrillic-700-normal.woff", (255, 378), 48, _CREAM, arc_radians=-1.6),
    _Line("1987", "roboto-slab-latin-700-normal.woff", (255, 262), 66, _GOLD),
    _Line("مكتبة", "NotoSansArabic-Bold.ttf", (635, 112), 66, _CREAM),
    _Line("Library", "roboto-slab-latin-700-normal.woff", (830, 115), 52, _CREAM),
    _Line("स्वागतम्", "NotoSansDevanagari-Bold.ttf", (640, 268), 60, (150, 32, 36), degrees=7),
    _Line("ร้านอาหาร", "NotoSansThai-Bold.ttf", (820, 386), 54, _CHARCOAL, degrees=-6),
    _Line("환영합니다", "noto-sans-kr-korean-700-normal.woff", (650, 520), 52, _CREAM, degrees=4),
    _Line("שלום", "NotoSansHebrew-Bold.ttf", (905, 540), 50, _CHARCOAL),
    _Line("欢迎光临", "noto-sans-sc-chinese-simplified-700-normal.woff", (1022, 215), 66, _GOLD, is_vertical=True),
    _Line("வணக்கம்", "NotoSansTamil-Bold.ttf", (250, 555), 54, (24, 84, 70), degrees=-3),
]


def _blend(image: np.ndarray, mask: np.ndarray, color: tuple[int, int, int]) -> None:
    """Blend in floating point: the sample is rounded once, at the end."""
    image += (np.array(color, np.float32) - image) * (mask * np.float32(1 / 255))[..., None]


def _render_wall(rng: np.random.Generator) -> np.ndarray:
    wall = np.full((_HEIGHT, _WIDTH, 3), (196, 184, 168), np.float32)
    for row, top in enumerate(range(0, _HEIGHT, 40)):
        for left in range(-55 * (row % 2), _WIDTH, 110):
            wall[top + 3 : top + 40, max(left + 3, 0) : left + 110] = np.array([206, 178, 152]) + rng.normal(0, 5)
    return wall


def _draw_board(wall: np.ndarray, outline: np.ndarray, color: tuple[int, int, int]) -> None:
    board = np.zeros(wall.shape[:2], np.uint8)
    cv2.fillConvexPoly(board, outline.round().astype(np.int32), (255,), cv2.LINE_AA)
    _blend(wall, cv2.GaussianBlur(np.roll(board, (9, 6), (0, 1)), (0, 0), 6) // 2, (0, 0, 0))
    _blend(wall, board, color)


def _render_line(line: _Line, font_directory: Path) -> Block:
    font = read_font(font_directory / line.font_name)
    if (ink := render_shaped_text(line.text, font)) is None:
        raise GlyphspotError(f"{line.font_name} cannot render {line.text!r}")
    if line.is_vertical:
        ink = stack_inks(render_glyphs(line.text, "Hani", font), gap=8)
    block = layout_lines([[ink]], space=0, leading=0, margin=3, border=FONT_SIZE // 2)
    if line.arc_radians:
        block, _ = bend_block(block, np.float64(block.width / line.arc_radians))
    scale = line.size / FONT_SIZE
    mask = cv2.resize(block.mask, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC)
    return rotate_block(Block(mask, block.ribbons * scale, block.texts), line.degrees)


def _simulate_camera(image: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    gain = rng.uniform(0.7, 1.05)
    gain_field = cv2.resize(rng.uniform(-1, 1, (3, 3)).astype(np.float32), (_WIDTH, _HEIGHT))[..., None]
    image = image * (gain + gain_field * rng.uniform(0, 0.22))
    image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.2, 0.5), sigmaY=rng.uniform(0.2, 0.5))
    image += rng.standard_normal((_HEIGHT, _WIDTH, 1), np.float32) * rng.uniform(0, 5)
    return image.clip(0, 255).astype(np.uint8)


def render_sample_image(font_directory: Path) -> np.ndarray:
    rng = np.random.default_rng(3)
    wall = _render_wall(rng)
    _draw_board(wall, np.array(cv2.ellipse2Poly((255, 262), (205, 205), 0, 0, 360, 3)), (24, 84, 70))
    for center, size, angle, color in _BOARDS:
        _draw_board(wall, cv2.boxPoints((center, size, angle)), color)
    for line in _LINES:
        block = _render_line(line, font_directory)
        points = block.ribbons.reshape(-1, 2)
        left, top = (line.center - (points.min(0) + points.max(0)) / 2).astype(int)
        _blend(wall[top : top + block.height, left : left + block.width], block.mask, line.color)
    return _simulate_camera(wall * 1.25, rng)


if __name__ == "__main__":
    Image.fromarray(render_sample_image(Path(sys.argv[1]) / "fonts")).save(sys.argv[2], quality=88)

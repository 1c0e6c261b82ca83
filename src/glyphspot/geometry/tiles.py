"""The detector's input scale, and the tiles that cover an image at that scale."""

import math
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

import cv2
import numpy as np

from glyphspot.errors import InputError
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import MAX_PIXELS, Pixels, resize

Size = int | Literal["native"] | None

TILE_SIZE, TILE_OVERLAP = 1024, 160
PADDING_VALUE = 114
# A window shows one part of an image in detail. It has one shape, and a margin around what it is placed on.
_WINDOW_SIZE, _WINDOW_MARGIN = 384, 48
_MAX_UPSCALING = 2.5
# Each new input shape costs a backend time and memory. So a tile is padded to sides from this list,
TILE_SIDES = (64, 128, 192, 256, 320, 384, 448, 480, 544, 608, 640, 704, 800, 896, 1024, 1152, 1280, 1408)
# an untiled image is stretched to one of these aspect ratios, and its default long side is one of these.
_ASPECT_RATIOS = (1, 3 / 4, 2 / 3, 9 / 16)
_LONG_SIDES = (320, 480, 640, 800, 1024, 1280)
_MAX_STRETCH = 1.16
_MAX_TILE_AREA = 1408 * 1024
_OVERVIEW_SIDE = 480
_UNSCALED_AREA = 640 * 480  # an image of this area has the default scale 1
_MIN_SHORT_SIDE = 48


class View(NamedTuple):
    """A tile's bounds in image coordinates, and its scale."""

    left: float
    top: float
    right: float
    bottom: float
    scale_x: float  # tile pixels per image pixel
    scale_y: float
    is_window: bool = False  # whether the tiles of this scale cover only parts of the image

    def to_image_coordinates(self, points: FloatArray) -> FloatArray:
        return (points / (self.scale_x, self.scale_y) + (self.left, self.top)).astype(np.float32)


def _snap_to_nearest(value: float, options: Iterable[float], default: float) -> float:
    stretch, option = min((max(value / option, option / value), option) for option in options)
    return option if stretch < _MAX_STRETCH else default


def _snap_aspect_ratio(width: int, height: int) -> tuple[int, int]:
    long_side, short_side = max(width, height), min(width, height)
    if long_side in _LONG_SIDES:
        short_side = int(
            _snap_to_nearest(
                short_side,
                (min(TILE_SIDES, key=lambda side: abs(side - long_side * ratio)) for ratio in _ASPECT_RATIOS),
                short_side,
            )
        )
    return (long_side, short_side) if width > height else (short_side, long_side)


def get_default_scale(width: int, height: int) -> float:
    """The scaled size grows sublinearly with the image size. A thin strip keeps its height."""
    scale = (_UNSCALED_AREA / (width * height)) ** 0.3
    long_side = max(width, height)
    if (min_scale := min(_MIN_SHORT_SIDE / min(width, height), 1)) > scale:
        return min_scale
    scaled_side = long_side * min(scale, 1.5 if long_side < 640 else 1)
    # A slightly smaller scale is better than a second tile.
    if scaled_side / 1.25 < _LONG_SIDES[-1] < scaled_side and min_scale * long_side < _LONG_SIDES[-1]:
        return _LONG_SIDES[-1] / long_side
    return _snap_to_nearest(scaled_side, _LONG_SIDES, scaled_side) / long_side


def get_zoomed_scale(scale: float, width: int, height: int) -> float:
    """Return the usable scale nearest to `scale`. An image is enlarged only as far as one tile holds it."""
    long_side = max(width, height)
    scaled_side = min(long_side * min(scale, _MAX_UPSCALING), max(long_side, _LONG_SIDES[-1]))
    return _snap_to_nearest(scaled_side, _LONG_SIDES, scaled_side) / long_side


def check_size(size: object) -> int:
    if not isinstance(size, int | np.integer) or not 32 <= size <= 65536:
        raise InputError(f"size must be 'native' or an integer from 32 to 65536, got {size!r}")
    return int(size)


def get_scale(size: Size, width: int, height: int) -> float:
    if size is None:
        return get_default_scale(width, height)
    if size == "native":
        return 1.0
    scale = check_size(size) / max(width, height)
    if scale**2 * width * height > MAX_PIXELS:
        raise InputError(f"at size {size} the image would have more than {MAX_PIXELS:,} pixels")
    return scale


def _split_into_spans(length: int) -> list[tuple[int, int]]:
    """Return the fewest equal, overlapping spans of at most one tile that cover `length`."""
    count = max(math.ceil((length - TILE_OVERLAP) / (TILE_SIZE - TILE_OVERLAP)), 1)
    span = math.ceil((length + (count - 1) * TILE_OVERLAP) / count)
    return [(start, start + span) for start in np.linspace(0, length - span, count).round().astype(int).tolist()]


def _pad_tile(tile: Pixels) -> Pixels:
    bottom, right = (next(side for side in TILE_SIDES if side >= length) - length for length in tile.shape[:2])
    return cv2.copyMakeBorder(tile, 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=(PADDING_VALUE,) * 3)  # type: ignore[return-value]


def generate_tiles(
    pixels: Pixels, scale: float, full_size: tuple[int, int] | None = None
) -> Iterator[tuple[View, Pixels]]:
    """Yield the tiles at `scale` and then, for a large image, those of downscaled overviews for its large words.

    `full_size` is the image's width and height, if `pixels` is downscaled.
    """
    full_width, full_height = full_size or pixels.shape[1::-1]
    while True:
        width, height = max(round(full_width * scale), 1), max(round(full_height * scale), 1)
        if scale != 1:
            width, height = _snap_aspect_ratio(width, height)
        pixels = resize(pixels, width, height)
        x, y = width / full_width, height / full_height
        fits_one_tile = max(width, height) <= TILE_SIDES[-1] and width * height <= _MAX_TILE_AREA
        for top, bottom in [(0, height)] if fits_one_tile else _split_into_spans(height):
            for left, right in [(0, width)] if fits_one_tile else _split_into_spans(width):
                yield View(left / x, top / y, right / x, bottom / y, x, y), _pad_tile(pixels[top:bottom, left:right])
        if max(width, height) <= TILE_SIZE or min(width, height) < 2 * _MIN_SHORT_SIDE:
            return
        scale *= max(1 / 4, _OVERVIEW_SIDE / max(width, height))


def place_windows(points: FloatArray, scale: float, max_count: int) -> FloatArray | None:
    """Return the centers of windows at `scale` that cover `points`, or None if that takes more than `max_count`."""
    span = (_WINDOW_SIZE - 2 * _WINDOW_MARGIN) / scale
    centers: list[FloatArray] = []
    while len(points):
        if len(centers) == max_count:
            return None
        band = points[points[:, 1] <= points[:, 1].min() + span]
        covered = band[band[:, 0] <= band[:, 0].min() + span]
        centers.append((covered.min(0) + covered.max(0)) / 2)
        points = points[np.abs(points - centers[-1]).max(1) > span / 2 + 1]
    return np.array(centers, np.float32).reshape(-1, 2)


def generate_windows(
    pixels: Pixels, scale: float, full_size: tuple[int, int], centers: FloatArray
) -> Iterator[tuple[View, Pixels]]:
    """Yield a tile at `scale` around each of `centers`, shifted to lie inside the image."""
    decoded_size = np.array(pixels.shape[1::-1])
    decoded_scale = decoded_size / full_size
    size = np.minimum((_WINDOW_SIZE / scale * decoded_scale).astype(int), decoded_size)
    tile_size = np.ceil(size / decoded_scale * scale).clip(max=_WINDOW_SIZE).astype(int)
    scales = (tile_size / size * decoded_scale).tolist()
    for start in (centers * decoded_scale - size / 2).astype(int).clip(0, decoded_size - size):
        (left, top), (right, bottom) = corners = np.array([start, start + size])
        view = View(*(corners / decoded_scale).ravel().tolist(), *scales)._replace(is_window=True)
        yield view, _pad_tile(resize(pixels[top:bottom, left:right], *tile_size.tolist()))

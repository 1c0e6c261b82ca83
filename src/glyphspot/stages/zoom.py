"""Where a first detector pass shows text that is too small to detect reliably, and how far to zoom in on it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

import cv2
import numpy as np

from glyphspot.geometry.ribbons import FloatArray
from glyphspot.geometry.tiles import View, get_zoomed_scale, place_windows
from glyphspot.images import Pixels, resize
from glyphspot.network_specs import MASK_STRIDE

# Heights are in the first pass's pixels.
# (word count, height): the whole image is small text if that many words, and half of all, are below that height.
_SMALL_TEXT_THRESHOLDS = ((12, 14), (100, 20))
_TARGET_HEIGHT = 22
_MIN_ZOOM, _MAX_ZOOM = 1.5, 4.0
_MIN_KERNEL_LOGIT = -1
_MIN_LARGE_HEIGHT = 96
# Isolated words below this height get windows, if the first pass had at most this scale.
_MAX_DETAIL_HEIGHT, _MAX_DETAIL_SCALE = 10, 0.67
_DETAIL_ZOOM = 3.0
_MAX_WINDOWS = 16
# A first pass at no more than this scale can miss a whole page of print, so windows sample its finest detail.
_MAX_PROBE_SCALE, _PROBE_COUNT, _MIN_PROBE_WORDS = 0.45, 2, 6
_PROBE_CELL_SIZE = 96


class _Tile(Protocol):
    @property
    def view(self) -> View: ...
    @property
    def boxes(self) -> FloatArray: ...
    @property
    def mask(self) -> FloatArray: ...


class Zoom(NamedTuple):
    scale: float
    window_centers: FloatArray | None = None  # [N, 2] in image coordinates; None for the whole image


def _find_illegible_cells(tile: _Tile) -> FloatArray:
    """Return the centers, in tile pixels, of the cells of the mask's text regions that have no kernel."""
    if not tile.mask.size:
        return np.zeros((0, 2), np.float32)
    count, labels = cv2.connectedComponents((tile.mask[0] > 0).view(np.uint8))
    is_illegible = np.bincount(labels[tile.mask[1] > _MIN_KERNEL_LOGIT], minlength=count) == 0
    is_illegible[0] = False
    return ((np.argwhere(is_illegible[labels])[:, ::-1] + 0.5) * MASK_STRIDE).astype(np.float32)


def _get_small_box_ends(tile: _Tile) -> FloatArray:
    boxes = tile.boxes[tile.boxes[:, 2:].min(1) < _MAX_DETAIL_HEIGHT]
    return np.concatenate([boxes[:, :2] - boxes[:, 2:] / 2, boxes[:, :2] + boxes[:, 2:] / 2])


def _zoom_whole_image(heights: FloatArray, scale: float, image_size: tuple[int, int]) -> Zoom | None:
    factor = np.clip(_TARGET_HEIGHT / np.median(heights), _MIN_ZOOM, _MAX_ZOOM)
    zoomed_scale = get_zoomed_scale(float(factor) * scale, *image_size)
    return Zoom(zoomed_scale) if zoomed_scale > 1.2 * scale else None


def choose_probes(pixels: Pixels, scale: float, image_size: tuple[int, int]) -> tuple[float, FloatArray]:
    """Return the scale and centers of windows where `pixels` resemble illegible print: fine detail and no coarse."""
    columns, rows = (int(side * scale / _PROBE_CELL_SIZE) for side in image_size)
    if scale > _MAX_PROBE_SCALE or not columns * rows:
        return scale, np.zeros((0, 2), np.float32)

    def get_cell_detail(gray: cv2.typing.MatLike) -> FloatArray:
        detail = cv2.absdiff(gray, cv2.blur(gray, (3, 3)))
        return cv2.resize(detail, (columns, rows), interpolation=cv2.INTER_AREA).astype(np.float32)

    fine = resize(
        np.asarray(cv2.extractChannel(pixels, 1), np.uint8), columns * _PROBE_CELL_SIZE, rows * _PROBE_CELL_SIZE
    )
    coarse = cv2.resize(fine, None, fx=1 / 8, fy=1 / 8, interpolation=cv2.INTER_AREA)
    scores = (get_cell_detail(fine) - get_cell_detail(coarse) / 2).ravel()
    cells = [cell for cell in np.argsort(-scores)[:_PROBE_COUNT] if scores[cell] > 0]
    centers = np.array([(cell % columns + 0.5, cell // columns + 0.5) for cell in cells], np.float32).reshape(-1, 2)
    return min(_MAX_ZOOM * scale, 1), centers * np.divide(image_size, (columns, rows), dtype=np.float32)


def choose_zoom_from_probes(probes: Sequence[_Tile], scale: float, image_size: tuple[int, int]) -> Zoom | None:
    """Return a pass over the whole image if `probes` show words that were too small for the pass at `scale`."""
    heights = np.concatenate([[], *(tile.boxes[:, 2:].min(1) * scale / tile.view.scale_y for tile in probes)])
    heights = heights[heights < _MAX_DETAIL_HEIGHT]
    return _zoom_whole_image(heights, scale, image_size) if len(heights) >= _MIN_PROBE_WORDS else None


def _drop_points_in_large_words(points: FloatArray, tiles: Sequence[_Tile], scale: float) -> FloatArray:
    """A stroke of a huge letter can look like small text, above all where a tile cuts it."""
    for tile in tiles:
        for box in tile.boxes[tile.boxes[:, 2:].min(1) * scale / tile.view.scale_y > _MIN_LARGE_HEIGHT]:
            low, high = tile.view.to_image_coordinates(np.array([box[:2] - box[2:] / 2, box[:2] + box[2:] / 2]))
            points = points[((points < low) | (points > high)).any(1)]
    return points


def choose_zoom(tiles: Sequence[_Tile], scale: float, image_size: tuple[int, int]) -> Zoom | None:
    """Return the second pass that the `tiles` of a first pass at `scale` call for, if any."""
    # An overview's text is small by design.
    finest = [tile for tile in tiles if tile.view.scale_y > 0.8 * scale]
    heights = np.concatenate([np.zeros(0, np.float32), *(tile.boxes[:, 2:].min(1) for tile in finest)])
    if any((heights < height).sum() >= max(count, len(heights) / 2) for count, height in _SMALL_TEXT_THRESHOLDS):
        return _zoom_whole_image(heights, scale, image_size)
    if scale > _MAX_DETAIL_SCALE or not finest:
        return None
    finders = _find_illegible_cells, _get_small_box_ends
    points = np.concatenate([tile.view.to_image_coordinates(find(tile)) for tile in finest for find in finders])
    if not len(points := _drop_points_in_large_words(points, tiles, scale)):
        return None
    zoomed_scale = min(_DETAIL_ZOOM * scale, 1)
    return Zoom(zoomed_scale, place_windows(points, zoomed_scale, _MAX_WINDOWS))

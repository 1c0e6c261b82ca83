"""The detector stage: decode an image, cut it into tiles, and propose axis-aligned word boxes in each."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from glyphspot.errors import InputError
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.geometry.tiles import TILE_SIZE, View, generate_tiles, generate_windows, get_scale
from glyphspot.images import LazyImage, Pixels
from glyphspot.options import DEFAULT_MIN_SCORE, DetectOptions
from glyphspot.stages.zoom import Zoom, choose_probes, choose_zoom, choose_zoom_from_probes

MAX_WORDS = 100_000
# A box below this score rarely reaches `DEFAULT_MIN_SCORE`, so it is not refined. A lower `min_score` scales it.
MIN_BOX_SCORE = 0.3
# The classifier's crops come from pixels with at least this multiple of the detector's resolution.
_DECODE_OVERSAMPLING = 1.45
_MIN_SCALED_SIDE = 5
# Taller letters may be fragmented or missed, so their image gets a second pass at `_OVERVIEW_SIZE`.
_LARGE_TEXT_HEIGHT = 96
_OVERVIEW_SIZE = 320
# Feature maps are large, so further tiles are detected only as the refiner consumes them.
_EAGER_TILE_COUNT = 2

# What a backend's detector passes to its own refiner. The stages never look inside.
Features = tuple[FloatArray, ...]


class DetectorOutput(NamedTuple):
    boxes: FloatArray  # [N, 4]: center x, center y, width and height, in tile pixels
    scores: FloatArray  # [N]
    mask: FloatArray  # [2, H/4, W/4] text and kernel logits; empty if the detector has no text mask
    features: Features


# Takes a `[H, W, 3]` tile and a score threshold.
Detector = Callable[[Pixels, float], DetectorOutput]
_BoundDetector = Callable[[Pixels], DetectorOutput]


class TileProposals(NamedTuple):
    view: View
    boxes: FloatArray
    scores: FloatArray
    mask: FloatArray
    features: Features


class Detections(NamedTuple):
    tiles: Iterator[TileProposals]  # only tiles with text, finest scale first
    pixels: Pixels  # the decoded image, possibly downscaled, for the crop stage


def _detect_tiles(detector: _BoundDetector, tiles: Iterable[tuple[View, Pixels]]) -> Iterator[TileProposals]:
    box_count = 0
    for view, tile in tiles:
        proposals = TileProposals(view, *detector(tile))
        box_count += len(proposals.boxes)
        if box_count > MAX_WORDS:
            raise InputError(f"the image has more than {MAX_WORDS:,} words; split it into smaller images")
        if len(proposals.boxes) or (proposals.mask > 0).any():
            yield proposals


def _detect_at_scale(
    detector: _BoundDetector, image: LazyImage, pixels: Pixels, scale: float
) -> Iterator[TileProposals]:
    is_too_thin = min(image.size) * scale < _MIN_SCALED_SIDE
    return _detect_tiles(detector, () if is_too_thin else generate_tiles(pixels, scale, image.size))


def _has_large_text(tiles: list[TileProposals]) -> bool:
    return any(tile.boxes[:, 2:].min(1).max(initial=0) > _LARGE_TEXT_HEIGHT for tile in tiles)


def _drop_weak_boxes(tiles: Iterable[TileProposals]) -> list[TileProposals]:
    """Weak boxes do not choose the passes, so that a lower `min_score` runs the same ones."""
    return [tile._replace(boxes=tile.boxes[tile.scores > MIN_BOX_SCORE]) for tile in tiles]


def _plan_zoom(
    detector: _BoundDetector, image: LazyImage, pixels: Pixels, scale: float, tiles: list[TileProposals]
) -> Zoom | None:
    zoom = choose_zoom(tiles, scale, image.size)
    if zoom and zoom.window_centers is None:
        return zoom
    probe_scale, centers = choose_probes(pixels, scale, image.size)
    if not len(centers):
        return zoom
    windows = _drop_weak_boxes(_detect_tiles(detector, generate_windows(pixels, probe_scale, image.size, centers)))
    return choose_zoom_from_probes(windows, scale, image.size) or zoom


def _detect_multiscale(detector: _BoundDetector, image: LazyImage, options: DetectOptions) -> Detections:
    scale = get_scale(options.size, *image.size)
    pixels = image.decode(_DECODE_OVERSAMPLING * scale)
    if options.size is not None:
        return Detections(_detect_at_scale(detector, image, pixels, scale), pixels)
    tiles = list(_detect_at_scale(detector, image, pixels, scale))
    confident = _drop_weak_boxes(tiles)
    has_large_text = _has_large_text(confident)
    if zoom := _plan_zoom(detector, image, pixels, scale, confident):
        pixels = image.decode(_DECODE_OVERSAMPLING * zoom.scale)
        if zoom.window_centers is None:
            return Detections(_detect_at_scale(detector, image, pixels, zoom.scale), pixels)
        tiles[:0] = _detect_tiles(detector, generate_windows(pixels, zoom.scale, image.size, zoom.window_centers))
    # Above `TILE_SIZE`, `generate_tiles` has added an overview already.
    long_side = max(image.size)
    if 1.5 * _OVERVIEW_SIZE < round(long_side * scale) <= TILE_SIZE and has_large_text:
        tiles += _detect_at_scale(detector, image, pixels, _OVERVIEW_SIZE / long_side)
    return Detections(iter(tiles), pixels)


def detect_boxes(detector: Detector, image: LazyImage, options: DetectOptions) -> Detections:
    """Without `options.size`, small text gets a second pass at a larger scale, and large text one at a smaller."""
    min_box_score = MIN_BOX_SCORE * min(options.min_score / DEFAULT_MIN_SCORE, 1)
    tiles, pixels = _detect_multiscale(lambda tile: detector(tile, min_box_score), image, options)
    return Detections(chain(iter(list(islice(tiles, _EAGER_TILE_COUNT))), tiles), pixels)

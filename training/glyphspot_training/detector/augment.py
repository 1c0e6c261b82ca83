"""Random training crops: one view of a source, or a mosaic of several."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product

import cv2
import numpy as np

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.geometry.tiles import PADDING_VALUE
from glyphspot.images import Pixels, resize
from glyphspot_training.detector.photometric import augment_pixels
from glyphspot_training.detector.sources import Source

MIN_WORD_HEIGHT = 5.0
_MIN_FOCUS_WORD_HEIGHT = 8.0
# Further words of a view are ignored, which bounds the cost of the targets and of matching.
_MAX_WORDS_PER_VIEW = 256
# The probability of each (columns, rows) layout.
_MOSAIC_LAYOUTS = {(1, 1): 0.62, (2, 1): 0.1, (1, 2): 0.18, (2, 2): 0.1}
_TIGHT_VIEW_PROBABILITY = 0.25  # in a 2x2 mosaic
_PHOTO_ZOOM_OUT_PROBABILITY, _DOCUMENT_ZOOM_OUT_PROBABILITY = 0.03, 0.13
# Each mixture component of the rotation, as (probability, standard deviation in degrees).
_PHOTO_ANGLES = ((0.38, 0), (0.41, 6), (0.21, 27))
_DOCUMENT_ANGLES = ((0.55, 0), (0.35, 1.5), (0.1, 14))
_QUARTER_TURN_PROBABILITY = 0.08


@dataclass
class CropLabels:
    size: tuple[int, int]  # width and height
    words: FloatArray  # [N, P, 2]
    ignored: list[FloatArray]
    # Words under `MIN_WORD_HEIGHT`. Only the text mask learns them, so that it shows the pipeline where to zoom in.
    illegible: list[FloatArray] = field(default_factory=list)

    @property
    def weight(self) -> float:
        """The loss weight per word, so that a dense page does not outweigh ten scene images."""
        return min(1.0, 20 / max(len(self.words), 1))


def _sample_angle(is_document: bool, rng: np.random.Generator) -> float:
    probs, deviations = zip(*(_DOCUMENT_ANGLES if is_document else _PHOTO_ANGLES), strict=True)
    quarter_turns = int(rng.integers(1, 4)) if rng.random() < _QUARTER_TURN_PROBABILITY else 0
    return 90 * quarter_turns + rng.normal(0, rng.choice(deviations, p=probs))


def _sample_transform(source: Source, size: FloatArray, rng: np.random.Generator, is_zoomed_out: bool) -> np.ndarray:
    """A `[2, 3]` affine transform from the source to a view of `size`, usually containing a word."""
    extent = np.array(source.pixels.shape[1::-1])
    scale = np.exp(rng.uniform(*np.log(source.scale_range)))
    focus = rng.uniform(0, extent)
    if len(source.words) and not is_zoomed_out and rng.random() < 0.85:
        word = source.words[rng.integers(len(source.words))]
        if (height := max(float(ribbons.get_heights(word)), 1)) * scale < _MIN_FOCUS_WORD_HEIGHT:
            scale = min(rng.uniform(1, 2) * _MIN_FOCUS_WORD_HEIGHT / height, max(source.scale_range[1], 1.5))
        max_offset = np.maximum(size / scale - np.ptp(word, axis=0), 0.2 * size / scale) / 2
        focus = word.mean(0) + rng.uniform(-max_offset, max_offset)
    # Keep the view inside the image, as padding has no training signal.
    half_size = np.minimum(0.47 * size / scale, extent / 2)
    focus = np.clip(focus, half_size, extent - half_size)
    stretch, shear = np.exp(rng.normal(0, 0.1)), rng.normal(0, 0.015 if source.is_document else 0.05)
    rotation = cv2.getRotationMatrix2D((0, 0), _sample_angle(source.is_document, rng), scale)[:, :2]
    linear = rotation @ np.array([[stretch, shear], [0, 1 / stretch]])
    return np.column_stack([linear, size / 2 - linear @ focus])


def _warp_pixels(pixels: np.ndarray, transform: np.ndarray, size: tuple[int, int], padding: int) -> Pixels:
    linear = transform[:, :2]
    # Bilinear sampling alone would alias small text.
    while np.linalg.det(linear) < 0.6**2 and min(pixels.shape[:2]) > 1:
        pixels, linear = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), linear * 2
    # Label coordinates have their origin at a pixel's corner, OpenCV's at its center.
    matrix = np.column_stack([linear, transform[:, 2] + linear.sum(1) / 2 - 0.5])
    return cv2.warpAffine(pixels, matrix, size, borderValue=(padding,) * 3)  # type: ignore[return-value]


def _split_word(word: FloatArray, extent: FloatArray) -> tuple[list[FloatArray], list[FloatArray]]:
    """The section of `word` within `extent` if it is one readable piece, and the remaining sections."""
    if (word >= 0).all() and (word <= extent).all():
        return [word], []
    line = ribbons.resample(ribbons.get_centerline(word), 41)
    inside = np.flatnonzero(((line > 0) & (line < extent)).all(1))
    fraction = len(inside) / len(line)
    is_contiguous = len(inside) > 1 and inside[-1] - inside[0] + 1 == len(inside)
    if not is_contiguous or (
        fraction <= 0.6 and fraction * ribbons.get_lengths(word) <= 1.3 * ribbons.get_heights(word)
    ):
        return [], [word]
    start, stop = inside[[0, -1]] / 40
    # Where a word leaves the view at a slant, parts of it are visible beyond its centerline's exit.
    remainders = [ribbons.get_section(word, *span) for span in ((0, start), (stop, 1)) if span[0] < span[1]]
    return [ribbons.get_section(word, start, stop)], remainders


def _clip_polygon(polygon: FloatArray, extent: FloatArray) -> FloatArray:
    """Clamping the vertices of a dense outline approximates the intersection, even of a self-crossing polygon."""
    if (polygon >= 0).all() and (polygon <= extent).all():
        return polygon
    return ribbons.resample(np.concatenate([polygon, polygon[:1]]), 96).clip(0, extent)


def _transform_labels(source: Source, transform: np.ndarray, size: tuple[int, int]) -> CropLabels:
    extent = np.array(size, np.float32)
    linear, offset = transform[:, :2].T.astype(np.float32), transform[:, 2].astype(np.float32)

    def overlaps_view(polygons: FloatArray) -> np.ndarray:
        return ((polygons.max(-2) > 0) & (polygons.min(-2) < extent)).all(-1)

    words = source.words @ linear + offset
    words = words[overlaps_view(words)]
    is_legible = ribbons.get_heights(words) >= MIN_WORD_HEIGHT
    ignored = list(filter(overlaps_view, (polygon @ linear + offset for polygon in source.ignored)))
    kept: list[FloatArray] = []
    for word in words[is_legible]:
        sections, remainders = _split_word(word, extent) if len(kept) < _MAX_WORDS_PER_VIEW else ([], [word])
        kept += sections
        ignored += filter(overlaps_view, remainders)
    return CropLabels(
        size,
        np.array(kept, np.float32).reshape(-1, ribbons.POINT_COUNT, 2),
        [_clip_polygon(polygon, extent) for polygon in ignored],
        list(words[~is_legible].clip(0, extent)),
    )


def _render_view(
    source: Source, transform: np.ndarray, size: tuple[int, int], rng: np.random.Generator
) -> tuple[Pixels, CropLabels]:
    padding = 255 if source.is_document and rng.random() < 0.5 else PADDING_VALUE
    pixels = augment_pixels(_warp_pixels(source.pixels, transform, size, padding), source.is_document, rng)
    return pixels, _transform_labels(source, transform, size)


def zoom_out(source: Source, size: tuple[int, int], rng: np.random.Generator) -> Source:
    """Downscale `source` until its typical word is around or below `MIN_WORD_HEIGHT`, and tile it towards `size`."""
    median_height = max(float(np.median(ribbons.get_heights(source.words))), 1)
    extent = np.array(source.pixels.shape[1::-1])
    # A tile has at least a ninth of the view's long side.
    scale = np.clip(rng.uniform(0.35, 1.1) * MIN_WORD_HEIGHT / median_height, max(size) / 9 / extent.max(), None)
    tile_size = np.ceil(extent * min(scale, 1)).astype(int)
    columns, rows = np.ceil(size / tile_size).clip(max=3).astype(int)
    origins = (np.array(list(product(range(columns), range(rows)))) * tile_size).astype(np.float32)
    scales = (tile_size / extent).astype(np.float32)
    tile = cv2.resize(source.pixels, tile_size.tolist(), interpolation=cv2.INTER_AREA)
    return Source(
        np.tile(tile, (rows, columns, 1)),  # type: ignore[arg-type]
        np.concatenate(source.words * scales + origins[:, None, None]),
        [polygon * scales + origin for origin, polygon in product(origins, source.ignored)],
        (1, 1),
        source.is_document,
    )


def sample_view(source: Source, size: tuple[int, int], rng: np.random.Generator) -> tuple[Pixels, CropLabels]:
    """A randomly scaled and rotated region of `source`. `size` is the width and height."""
    probability = _DOCUMENT_ZOOM_OUT_PROBABILITY if source.is_document else _PHOTO_ZOOM_OUT_PROBABILITY
    if is_zoomed_out := bool(len(source.words) and rng.random() < probability):
        source = zoom_out(source, size, rng)
    return _render_view(source, _sample_transform(source, np.array(size, np.float32), rng, is_zoomed_out), size, rng)


def sample_tight_view(source: Source, max_size: tuple[int, int], rng: np.random.Generator) -> tuple[Pixels, CropLabels]:
    """One word's bounding box with little or no margin, as in an image that a user has already cropped."""
    word = source.words[rng.integers(len(source.words))]
    margins = rng.uniform(-0.06, 0.25, 4) * ribbons.get_heights(word)
    corner, opposite = (ribbons.get_bounds(word) + margins * (-1, -1, 1, 1)).reshape(2, 2)
    extent = np.maximum(opposite - corner, 1)
    scale = min(rng.uniform(0.8, 2), *(max_size / extent))
    width, height = (extent * scale).round().clip(1, max_size).astype(int).tolist()
    return _render_view(source, scale * np.column_stack([np.eye(2), -corner]), (width, height), rng)


def sample_crop(
    sources: Iterator[Source], size: tuple[int, int], rng: np.random.Generator
) -> tuple[Pixels, CropLabels]:
    """A view of the next of `sources`, or a mosaic of views of the next two or four."""
    layout = list(_MOSAIC_LAYOUTS)[rng.choice(len(_MOSAIC_LAYOUTS), p=list(_MOSAIC_LAYOUTS.values()))]
    if layout == (1, 1):
        return sample_view(next(sources), size, rng)
    x_edges, y_edges = (
        (0, side) if count == 1 else (0, round(side * rng.uniform(0.4, 0.6)), side)
        for side, count in zip(size, layout, strict=True)
    )
    pixels = np.full((size[1], size[0], 3), PADDING_VALUE, np.uint8)
    mosaic = CropLabels(size, np.zeros((0, ribbons.POINT_COUNT, 2), np.float32), [])
    for (left, right), (top, bottom) in product(pairwise(x_edges), pairwise(y_edges)):
        source, origin = next(sources), np.array([left, top], np.float32)
        is_tight = layout == (2, 2) and len(source.words) and rng.random() < _TIGHT_VIEW_PROBABILITY
        view, labels = (sample_tight_view if is_tight else sample_view)(source, (right - left, bottom - top), rng)
        pixels[top : top + view.shape[0], left : left + view.shape[1]] = view
        # An outline must not reach into the adjacent view.
        words = labels.words.clip(0, np.array(labels.size, np.float32))
        mosaic.words = np.concatenate([mosaic.words, words + origin])
        mosaic.ignored += [polygon + origin for polygon in labels.ignored]
        mosaic.illegible += [word + origin for word in labels.illegible]
    return pixels, mosaic


def letterbox_source(source: Source, size: tuple[int, int]) -> tuple[Pixels, CropLabels]:
    """The image as the pipeline presents it: resized to fit `size`, and padded at the bottom or right."""
    scale = min(size[0] / source.pixels.shape[1], size[1] / source.pixels.shape[0])
    height, width = (max(round(side * scale), 1) for side in source.pixels.shape[:2])
    padded = np.full((size[1], size[0], 3), PADDING_VALUE, np.uint8)
    padded[:height, :width] = resize(source.pixels, width, height)
    return padded, CropLabels(size, source.words * scale, [area * scale for area in source.ignored])

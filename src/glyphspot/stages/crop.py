"""The crop stage: rectify each word along its contour, and resize it to the classifier's windows."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels, resize
from glyphspot.network_specs import WindowSpec

DEFAULT_WINDOW = WindowSpec()
MAX_SQUARE_ASPECT = 1.5  # below this aspect ratio, a word may run along either side
MARGIN = 0.1  # on every side, in word heights
STRIP_OVERSAMPLING = 1.5  # a strip is sampled at this multiple of the window's height, then downscaled
_MAX_STRETCH = 1.45
# Further views of a lone crop: horizontal stretch, the share trimmed from top and bottom, and inversion.
_AUGMENTATIONS = ((1.5, 0, True), (1.1, 1 / 12, False), (0.75, 0, True))
_MAX_WINDOWS_PER_WORD = 8
_WINDOW_SPAN = 3  # in word heights, whatever the window's aspect ratio
_MAX_REMAP_SIDE = 32000  # OpenCV's remap uses 16-bit coordinates
_CHUNK_SIZE = 64  # words


class Windows(NamedTuple):
    """The classifier's input for N words."""

    pixels: Pixels  # [M, *spec.shape]
    counts: NDArray[np.int32]  # [N]: each word's window count


def _get_sampling_columns(words: FloatArray, max_height: float) -> tuple[list[FloatArray], list[int]]:
    """Return each strip's `[2, columns, 2]` column centers and top-to-bottom vectors, and each strip's row count."""
    top, bottom = ribbons.get_sides(words)
    lines = np.stack([(top + bottom) / 2, bottom - top])
    deltas = np.diff(lines, axis=2)
    steps = np.hypot(*deltas[0].T).T.astype(np.float64) + 1e-3
    lengths, heights = steps.sum(1), np.maximum(np.hypot(*lines[1].T).mean(0), 1)
    margins = MARGIN * heights
    sizes = np.stack([lengths, heights]) + 2 * margins
    scales = np.minimum(np.minimum(max_height / sizes[1], _MAX_REMAP_SIDE / sizes.max(0)), 1)
    columns, rows = np.maximum((sizes * scales).round(), 1).astype(int)

    # All centerlines are concatenated, so that one search locates every column.
    word, ends, count = np.repeat(np.arange(len(words)), columns), columns.cumsum(), steps.shape[1]
    stops = steps.cumsum() - steps.ravel()
    distances = (np.arange(ends[-1]) - (ends - columns)[word] + 0.5) * (sizes[0] / columns)[word]
    distances += (stops[::count] - margins)[word]
    # The end segments are extrapolated into the margin.
    segment = (np.searchsorted(stops, distances) - 1).clip(word * count, (word + 1) * count - 1)
    fraction = ((distances - stops[segment]) / steps.ravel()[segment]).astype(np.float32)
    starts, deltas = (arrays.reshape(2, -1, 2).take(segment, 1) for arrays in (lines[:, :, :-1], deltas))
    return np.split(starts + np.stack([fraction, fraction.clip(0, 1)])[..., None] * deltas, ends[:-1], 1), rows.tolist()


@lru_cache(maxsize=256)
def _get_row_weights(rows: int) -> FloatArray:
    """Return the `[rows, 2]` weights of a column's center and top-to-bottom vector in each row's position."""
    offsets = ((np.arange(rows) + 0.5) / rows - 0.5) * (1 + 2 * MARGIN)
    return np.column_stack([np.ones(rows), offsets]).astype(np.float32)


def _sample_grid(pixels: Pixels, grid: FloatArray, crosses_border: bool) -> Pixels:
    if max(pixels.shape) > _MAX_REMAP_SIDE:
        last = np.array(pixels.shape[1::-1]) - 1
        (left, upper), (right, lower) = np.clip([grid.min((0, 1)), grid.max((0, 1)) + 1], 0, last).astype(int)
        step = max(right - left, lower - upper) // _MAX_REMAP_SIDE + 1
        pixels = pixels[upper : lower + 1 : step, left : right + 1 : step]
        grid = ((grid - (left, upper)) / step).astype(np.float32)
    strip: Pixels = cv2.remap(pixels, grid, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)  # type: ignore[assignment]
    if crosses_border:
        # Replication smears ink that touches the image's edge. The first and last rows are mostly background.
        is_outside = ((grid < -0.5) | (grid > np.array(pixels.shape[1::-1]) - 0.5)).any(-1)
        strip[is_outside] = np.median(strip[[0, -1]], axis=(0, 1))
    return strip


def rectify_words(pixels: Pixels, words: FloatArray, max_height: float = math.inf) -> Iterator[Pixels]:
    """Yield each ribbon's content as a straight strip, at the image's resolution up to `max_height` rows."""
    for start in range(0, len(words), _CHUNK_SIZE):
        chunk = words[start : start + _CHUNK_SIZE]
        clearances = np.minimum(chunk, np.array(pixels.shape[1::-1], np.float32) - chunk).min((1, 2))
        crosses_border = clearances < 2 * MARGIN * ribbons.get_heights(chunk)
        # OpenCV's coordinates refer to pixel centers.
        for lines, rows, crosses in zip(*_get_sampling_columns(chunk - 0.5, max_height), crosses_border, strict=True):
            yield _sample_grid(pixels, (_get_row_weights(rows) @ lines.reshape(2, -1)).reshape(rows, -1, 2), crosses)


def rectify_word(pixels: Pixels, ribbon: FloatArray, max_height: float = math.inf) -> Pixels:
    return next(rectify_words(pixels, ribbon[None], max_height))


def to_grayscale(strip: Pixels) -> Pixels:
    """Project RGB on its first principal component, so that colors of equal luminance keep their contrast."""
    height, width = strip.shape[:2]
    colors = cv2.resize(strip, (width // 3 + 1, height // 3 + 1), interpolation=cv2.INTER_NEAREST).reshape(-1, 3)
    covariance, mean = cv2.calcCovarMatrix(colors, None, cv2.COVAR_NORMAL | cv2.COVAR_ROWS | cv2.COVAR_SCALE)  # type: ignore[call-overload]
    _, eigenvalues, eigenvectors = cv2.eigen(covariance)
    red, green, blue = eigenvectors[0].tolist()
    gain = math.copysign(48 / math.sqrt(max(eigenvalues[0, 0], 0) + 16), red + green + blue)
    projection = np.array([[red, green, blue, 128 / gain - eigenvectors[0] @ mean[0]]]) * gain
    return cv2.transform(strip, projection)  # type: ignore[return-value]


def get_fitted_width(strip: Pixels, spec: WindowSpec) -> int:
    """Return the resized width of `strip`, summed over its windows."""
    window_spans = strip.shape[1] / (strip.shape[0] * _WINDOW_SPAN)
    return max(round(min(math.ceil(window_spans / _MAX_STRETCH), window_spans * _MAX_STRETCH) * spec.width), 1)


def to_windows(strip: Pixels, spec: WindowSpec = DEFAULT_WINDOW) -> Pixels:
    """Return `[K, *spec.shape]` windows. A short strip is centered, and a long one is split."""
    width = get_fitted_width(strip, spec)
    count = math.ceil(width / spec.width)
    is_downscaling = strip.shape[0] > 1.3 * spec.height
    fitted = cv2.resize(
        strip, (width, spec.height), interpolation=cv2.INTER_AREA if is_downscaling else cv2.INTER_LINEAR
    )
    padded = np.full((spec.height, count * spec.width, *spec.shape[2:]), 128, np.uint8)
    start = (padded.shape[1] - width) // 2
    padded[:, start : start + width] = fitted
    windows = padded.reshape(spec.height, count, *spec.shape[1:]).swapaxes(0, 1)
    return (
        windows
        if count <= _MAX_WINDOWS_PER_WORD
        else windows[np.linspace(0, count - 1, _MAX_WINDOWS_PER_WORD).astype(int)]
    )


def _create_windows(strips: Iterable[Pixels], spec: WindowSpec) -> Windows:
    arrays = [to_windows(strip if spec.colour else to_grayscale(strip), spec) for strip in strips]
    pixels = np.concatenate([np.zeros((0, *spec.shape), np.uint8), *arrays])
    return Windows(pixels, np.array([len(windows) for windows in arrays], np.int32))


def extract_windows(
    pixels: Pixels, words: FloatArray, spec: WindowSpec = DEFAULT_WINDOW, full_size: tuple[int, int] | None = None
) -> Windows:
    """`full_size` is the width and height that `words` refer to, if `pixels` is downscaled."""
    if full_size:
        words = words * np.divide(pixels.shape[1::-1], full_size, dtype=np.float32)
    return _create_windows(rectify_words(pixels, words, STRIP_OVERSAMPLING * spec.height), spec)


def _count_quarter_turns(crop: Pixels) -> int:
    return int(crop.shape[0] > MAX_SQUARE_ASPECT * crop.shape[1])


def crop_windows(crop: Pixels, spec: WindowSpec = DEFAULT_WINDOW, augment: bool = False) -> Windows:
    """Return the windows of an image of one word, which is rotated by 90 degrees if it is vertical.

    With `augment`, they also include several distorted views, whose logits the classifier stage averages.
    """
    strip = np.ascontiguousarray(np.rot90(crop, _count_quarter_turns(crop)))
    if not augment:
        return _create_windows([strip], spec)
    views = [strip]
    for stretch, trim, invert in _AUGMENTATIONS:
        view = strip[int(trim * len(strip)) : len(strip) - int(trim * len(strip))]
        view = resize(view, math.ceil(view.shape[1] * stretch), len(view))
        views.append(~view if invert and not spec.colour else view)
    pixels = _create_windows(views, spec).pixels
    return Windows(pixels, np.array([len(pixels)], np.int32))


def get_crop_ribbons(crop: Pixels) -> FloatArray:
    """Return the `[1, P, 2]` ribbon along which `crop_windows` reads `crop`."""
    corners = ribbons.get_box_corners(np.array([[0, 0, crop.shape[1], crop.shape[0]]], np.float32))
    return ribbons.rotate_start(ribbons.from_quads(corners), _count_quarter_turns(crop))

"""16-bit, 32-bit and float samples to 8 bits. Their range is arbitrary, and may be dominated by outliers."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

_MAX_SAMPLE_COUNT = 2_000_000
# A stroke of any letter covers three pixels in a row or in a column. A hot or dead pixel does not.
_RUN_KERNELS = np.ones((1, 3), np.uint8), np.ones((3, 1), np.uint8)
# For example, one below the content and one above it.
_MAX_OUTLIER_GAPS = 2


def _get_range_without_isolated_pixels(samples: NDArray[Any]) -> tuple[float, float]:
    """Percentiles would also discard sparse text."""
    low = min(cv2.dilate(samples, kernel, borderType=cv2.BORDER_REFLECT_101).min() for kernel in _RUN_KERNELS)
    high = max(cv2.erode(samples, kernel, borderType=cv2.BORDER_REFLECT_101).max() for kernel in _RUN_KERNELS)
    return (float(low), float(high)) if low < high else (float(samples.min()), float(samples.max()))


def _fit_tone_curve(samples: NDArray[Any]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return the knots of a curve that is linear, except that it shortens very wide gaps between the values.

    Such a gap sets off a no-data or saturated region. That is not clipped, because it may be the text itself.
    """
    low, high = _get_range_without_isolated_pixels(samples)
    subset = samples.ravel()[:: samples.size // _MAX_SAMPLE_COUNT + 1]
    values = np.unique(np.append(np.unique(subset).astype(np.float64).clip(low, high), (low, high)))
    if len(values) == 1:
        return values, np.zeros(1)
    gaps = np.diff(values)
    max_gap = np.sort(gaps)[: max(len(gaps) - _MAX_OUTLIER_GAPS, 1)].sum()
    levels = np.append(0, np.minimum(gaps, max_gap).cumsum())
    wide_gaps = np.flatnonzero(gaps > max_gap)
    knots = np.unique([0, *wide_gaps, *(wide_gaps + 1), len(gaps)])
    return values[knots], levels[knots] * (255 / levels[-1])


def normalize_to_uint8(samples: NDArray[Any]) -> NDArray[np.uint8]:
    """Map the range of the content of `[H, W]` or `[H, W, 3]` samples to 0..255."""
    if samples.dtype == np.uint16:
        samples = np.ascontiguousarray(samples)
        return np.interp(np.arange(2**16), *_fit_tone_curve(samples)).round().astype(np.uint8)[samples]
    samples = np.nan_to_num(samples.astype(np.float32), copy=False, nan=float(np.finfo(np.float32).min))
    curve, pixels = _fit_tone_curve(samples), np.empty(samples.shape, np.uint8)
    for index, row in enumerate(samples):  # `interp` would take 16 bytes per sample for the whole image
        pixels[index] = np.interp(row, *curve).round()
    return pixels

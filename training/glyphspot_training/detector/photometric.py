"""Augmentations of a crop's colors and sharpness, which leave its labels valid."""

import cv2
import numpy as np

from glyphspot.images import Pixels
from glyphspot_training.synthesis.paint import compress_jpeg


def _jitter_colors(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    saturation = 0 if rng.random() < 0.06 else rng.uniform(0.6, 1.3)
    mix = saturation * np.eye(3) + (1 - saturation) / 3
    if rng.random() < 0.3:
        mix = mix[rng.permutation(3)]
    gain = rng.triangular(0.35, 1, 1.3) * (-1 if rng.random() < 0.08 else 1)
    shift = 128 * (1 - gain) + rng.normal(0, 16) + rng.normal(0, 4, 3)
    return cv2.transform(pixels, np.column_stack([mix * gain, shift]))  # type: ignore[return-value]


def _degrade_pixels(pixels: np.ndarray, is_document: bool, rng: np.random.Generator) -> Pixels:
    match rng.choice(["none", "blur", "jpeg", "sharpen", "noise"], p=[0.53, 0.14, 0.1, 0.05, 0.18]):
        case "blur":
            # Unequal axes approximate motion blur. Small print tolerates less.
            sigma_x, sigma_y = rng.uniform(0.3, 0.7 if is_document else 1.4, 2)
            pixels = cv2.GaussianBlur(pixels, (5, 5), sigma_x, sigmaY=sigma_y)
        case "jpeg":
            pixels = compress_jpeg(pixels, int(rng.integers(25, 85)))
        case "sharpen":
            pixels = cv2.addWeighted(pixels, 2, cv2.GaussianBlur(pixels, (3, 3), 0), -1, 0)
        case "noise":
            noise = rng.standard_normal((*pixels.shape[:2], 1), np.float32) * rng.uniform(2, 7)
            pixels = (pixels + noise).clip(0, 255).astype(np.uint8)
    return pixels


def augment_pixels(pixels: Pixels, is_document: bool, rng: np.random.Generator) -> Pixels:
    return _degrade_pixels(_jitter_colors(pixels, rng) if rng.random() < 0.85 else pixels, is_document, rng)

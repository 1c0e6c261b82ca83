"""Augmentations of a word crop that preserve its script and orientation."""

import cv2
import numpy as np


def _estimate_background(crop: np.ndarray) -> tuple[float, ...]:
    return tuple(np.atleast_1d(np.median(np.concatenate([crop[0], crop[-1]]), axis=0)).tolist())


def _apply_affine(crop: np.ndarray, rng: np.random.Generator, strength: float) -> np.ndarray:
    """A random affine warp. Some simulate a loose axis-aligned box around a slanted word, as in public crop sets."""
    height, width = crop.shape[:2]
    size = min(height, width)
    stretch, slant, slope, zoom, shift = rng.normal(0, (0.14, 0.1, 0.05, 0.08, 0.04))
    is_loose = width > height and rng.random() < 0.12 * strength
    slope += is_loose * rng.uniform(-1, 1) * min(0.4 * width / size, 1)
    linear = np.array([[np.exp(stretch), slant * size / height], [slope * size / width, np.exp(zoom)]])
    new_size = max(round(width * linear[0, 0]), 4), round(height * (1 + is_loose * rng.uniform(0.6, 1.1) * abs(slope)))
    offset = np.array([new_size[0] / 2, new_size[1] / 2 + shift * size]) - linear @ (width / 2, height / 2)
    border = cv2.BORDER_CONSTANT if is_loose else cv2.BORDER_REPLICATE
    matrix = np.column_stack([linear, offset])
    return cv2.warpAffine(
        crop, matrix, new_size, borderMode=border, borderValue=_estimate_background(crop) if is_loose else ()
    )


def _apply_elastic(crop: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Elastic deformation, which approximates fonts and handwriting that the data lacks."""
    height, width = crop.shape[:2]
    size = min(height, width)
    displacements = rng.standard_normal((3 * height // size + 1, 3 * width // size + 1, 2), np.float32)
    displacements *= size * rng.uniform(0.015, 0.045)
    grid: np.ndarray = cv2.resize(displacements, (width, height), interpolation=cv2.INTER_CUBIC)
    grid[..., 0] += np.arange(width)
    grid[..., 1] += np.arange(height)[:, None]
    return cv2.remap(crop, grid, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)  # type: ignore[call-overload]


def _add_noise(crop: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Add noise at a random scale per axis: blotches, grain or stripes."""
    cells = (np.array(crop.shape[:2]) ** rng.uniform(0.2, 1, 2)).astype(int) + 1
    noise = cv2.resize(rng.standard_normal(tuple(cells), np.float32), crop.shape[1::-1]) * rng.uniform(5, 20)
    return (crop.T + noise.T).T.clip(0, 255).astype(np.uint8)


def augment_crop(crop: np.ndarray, rng: np.random.Generator, strength: float = 1) -> np.ndarray:
    """`strength` multiplies the probability of each strong augmentation."""
    size = min(crop.shape[:2])
    crop = _apply_affine(crop, rng, strength)
    if rng.random() < 0.35 * strength:
        crop = _apply_elastic(crop, rng)
    if size > 32 and rng.random() < 0.15 * strength:
        crop = (cv2.erode if rng.random() < 0.5 else cv2.dilate)(crop, np.ones(rng.integers(1, 3, 2), np.uint8))
    if rng.random() < 0.12 * strength:
        crop = _add_noise(crop, rng)
    if size > 28 and rng.random() < 0.12 * strength:
        scale = rng.uniform(13, 26) / size
        crop = cv2.resize(crop, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    gain = rng.uniform(0.7, 1.2) * (1 if rng.random() < 0.5 else -1)
    return cv2.addWeighted(crop, gain, crop, 0, 128 * (1 - gain) + rng.normal(0, 6))

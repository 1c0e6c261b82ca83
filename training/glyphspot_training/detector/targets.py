"""Training targets of the dense heads and the refiner."""

from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels
from glyphspot.network_specs import KERNEL_END_INSET, KERNEL_THICKNESS, MASK_STRIDE
from glyphspot.networks.ca_std.detector import COARSE_STRIDE
from glyphspot.stages.crop import MAX_SQUARE_ASPECT
from glyphspot_training.detector.augment import CropLabels


class DenseTargets[Array](NamedTuple):
    masks: Array  # [MASK_CHANNELS, H/4, W/4]: text and kernel
    mask_weight: Array  # [H/4, W/4]: 0 in ignored regions
    valid_mask: Array  # [H/4, W/4], for the queries and the refiner: 0 on illegible words too
    heatmap: Array  # [H/8, W/8]
    heatmap_weight: Array
    boxes: Array  # [H/8, W/8, 4] as left, top, right, bottom
    box_weight: Array  # sums to the crop's weight over each word


class DetectorBatch(NamedTuple):
    """The large arrays are tensors, which workers pass through shared memory."""

    pixels: Tensor  # [B, H, W, 3]
    dense_targets: DenseTargets[Tensor]
    crops: list[CropLabels]


def _rasterize_polygons(polygons: list[FloatArray] | FloatArray, shape: tuple[int, ...], stride: int) -> FloatArray:
    """The fraction of each cell that the polygons cover."""
    supersampling = stride // 2
    canvas = np.zeros((shape[0] // 2, shape[1] // 2), np.uint8)
    for polygon in polygons:
        cv2.fillPoly(canvas, [np.round((polygon / 2 - 0.5) * 16).astype(np.int32)], (255,), shift=4)
    covered = cv2.resize(canvas, None, fx=1 / supersampling, fy=1 / supersampling, interpolation=cv2.INTER_AREA)
    return np.divide(covered, 255, dtype=np.float32)


def _shrink_to_kernels(words: FloatArray) -> FloatArray:
    """Each word's shrunk kernel, which is separate from its neighbors."""
    thin = words + (words[:, ::-1] - words) * ((1 - KERNEL_THICKNESS) / 2)
    inset = np.minimum(KERNEL_END_INSET * ribbons.get_heights(words) / np.maximum(ribbons.get_lengths(words), 1), 0.3)
    return np.array([ribbons.get_section(word, cut, 1 - cut) for word, cut in zip(thin, inset, strict=True)])


def _render_gaussian_heatmaps(words: FloatArray, shape: tuple[int, ...]) -> FloatArray:
    """`[N, H/8, W/8]` Gaussians that peak at 1 at the midpoint of each word's centerline."""
    line = ribbons.get_centerline(words)
    before, after = line[:, line.shape[1] // 2 - 1], line[:, line.shape[1] // 2]
    middle = ((before + after) / 2)[..., None, None]
    cos, sin = ((after - before) / (np.linalg.norm(after - before, axis=1, keepdims=True) + 1e-6)).T[..., None, None]
    height, length = ribbons.get_heights(words)[:, None, None], ribbons.get_lengths(words)[:, None, None]
    x = np.arange(COARSE_STRIDE / 2, shape[1], COARSE_STRIDE, dtype=np.float32) - middle[:, 0]
    y = np.arange(COARSE_STRIDE / 2, shape[0], COARSE_STRIDE, dtype=np.float32)[:, None] - middle[:, 1]
    along = (x * cos + y * sin) / np.maximum(np.minimum(0.15 * length, height), 4)
    across = (y * cos - x * sin) / np.maximum(0.2 * height, 3)
    exponent = (along**2 + across**2) / 2
    return np.exp(-np.minimum(exponent - exponent.min((1, 2), keepdims=True), 20))


def create_dense_targets(crop: CropLabels) -> DenseTargets[FloatArray]:
    shape = crop.size[::-1]
    legible, kernels, illegible, ignored = (
        _rasterize_polygons(polygons, shape, MASK_STRIDE)
        for polygons in (crop.words, _shrink_to_kernels(crop.words), crop.illegible, crop.ignored)
    )
    text, is_unlabeled = np.minimum(legible + illegible, 1), ignored + illegible > 0
    fine_maps = np.stack([text, kernels]), np.maximum(ignored == 0, text), np.maximum(~is_unlabeled, legible)
    factor = COARSE_STRIDE // MASK_STRIDE
    heatmap_weight = (~is_unlabeled.reshape(len(text) // factor, factor, -1, factor).any((1, 3))).astype(np.float32)
    if not len(crop.words):
        zeros = np.zeros_like(heatmap_weight)
        return DenseTargets(*fine_maps, zeros, heatmap_weight, np.zeros((*zeros.shape, 4), np.float32), zeros)
    gaussians = _render_gaussian_heatmaps(crop.words, shape)
    word_indices, heatmap = gaussians.argmax(0), gaussians.max(0)
    on_word = heatmap > 0.1
    mass = np.maximum(np.bincount(word_indices[on_word], heatmap[on_word], len(gaussians)), 1).astype(np.float32)[
        word_indices
    ]
    # Without this a large word's many cells would outweigh a page of small ones.
    heatmap_weight = np.where(on_word, np.minimum(2 / np.sqrt(mass), 1), heatmap_weight)
    return DenseTargets(
        *fine_maps,
        heatmap,
        (heatmap_weight * crop.weight).astype(np.float32),
        ribbons.get_bounds(crop.words)[word_indices],
        heatmap * on_word * crop.weight / mass,
    )


def collate_crops(crops: Iterable[tuple[Pixels, CropLabels]]) -> DetectorBatch:
    images, labels = zip(*crops, strict=True)
    fields = zip(*map(create_dense_targets, labels), strict=True)
    pixels, *dense_targets = (torch.from_numpy(np.stack(field)) for field in (images, *fields))
    return DetectorBatch(pixels, DenseTargets(*dense_targets), list(labels))


def get_oriented_boxes(words: FloatArray) -> FloatArray:
    """`[N, 4, P, 2]`: the rectangle along each word's chord, as a ribbon from each of its corners."""
    line = ribbons.get_centerline(words)
    chord = line[:, -1] - line[:, 0] + np.array([1e-3, 0], np.float32)
    cos, sin = (chord / np.linalg.norm(chord, axis=1, keepdims=True)).T
    axes = np.stack([np.stack([cos, sin], -1), np.stack([-sin, cos], -1)], 1)
    quads = ribbons.get_box_corners(ribbons.get_bounds(words @ axes.transpose(0, 2, 1))) @ axes
    return np.stack([ribbons.rotate_start(ribbons.from_quads(quads), quarters) for quarters in range(4)], 1)


def get_equivalent_contours(words: FloatArray) -> FloatArray:
    """`[N, 4, P, 2]`: the equivalent ribbons of each word. Only a near-square word may start on a short side."""
    is_near_square = ribbons.are_straight(words) & (
        ribbons.get_lengths(words) < MAX_SQUARE_ASPECT * ribbons.get_heights(words)
    )
    across = np.where(is_near_square[:, None, None], ribbons.rotate_start(words, 1), words)
    return np.stack([words, ribbons.rotate_start(words, 2), across, ribbons.rotate_start(across, 2)], 1)

"""Crops' labels must match their pixels, through every kind of view."""

from itertools import repeat

import cv2
import numpy as np
import pytest

from glyphspot.geometry import ribbons
from glyphspot.network_specs import KERNEL_END_INSET, KERNEL_THICKNESS, MASK_STRIDE
from glyphspot_training.detector import augment
from glyphspot_training.detector.augment import MIN_WORD_HEIGHT, CropLabels, sample_crop, sample_tight_view, zoom_out
from glyphspot_training.detector.sources import Source
from glyphspot_training.detector.targets import create_dense_targets
from helpers import create_box_ribbon

SIZE = (320, 256)


@pytest.fixture
def source(monkeypatch):
    """Words are red and the ignored region is green, whereas padding is gray."""
    monkeypatch.setattr(augment, "augment_pixels", lambda pixels, *_: pixels)
    pixels = np.zeros((400, 600, 3), np.uint8)
    boxes = [(left, top, left + 140, top + 36) for left in (40, 240, 420) for top in (40, 180, 320)]
    for index, (left, top, right, bottom) in enumerate(boxes):
        pixels[top:bottom, left:right, int(index == 0)] = 255
    outlines = np.array([create_box_ribbon(*box) for box in boxes], np.float32)
    return Source(pixels, outlines[1:], [ribbons.get_corners(outlines[0])], (0.3, 1.5), False)


def get_coverage(pixels, channel):
    excess = cv2.subtract(pixels[..., channel], pixels[..., 2])
    return cv2.resize(excess, None, fx=1 / MASK_STRIDE, fy=1 / MASK_STRIDE, interpolation=cv2.INTER_AREA) / 255


@pytest.mark.parametrize("seed", range(10))
def test_targets_align_with_pixels(source, seed):
    rng = np.random.default_rng(seed)
    for _ in range(12):
        pixels, labels = sample_crop(repeat(source), SIZE, rng)
        targets = create_dense_targets(labels)
        errors = np.abs(targets.masks[0] - get_coverage(pixels, 0)) * targets.mask_weight
        assert (errors > 0.75).mean() < 0.005
        assert not targets.valid_mask[get_coverage(pixels, 1) > 0.9].any()


@pytest.mark.parametrize("seed", range(10))
def test_tight_view_is_filled_by_one_word(source, seed):
    pixels, labels = sample_tight_view(source, SIZE, np.random.default_rng(seed))
    assert (len(labels.words), labels.size) == (1, pixels.shape[1::-1])
    assert (pixels[..., 0] > 128).mean() > 0.55


@pytest.mark.parametrize("seed", range(10))
def test_zoomed_out_words_are_tiny_and_align_with_pixels(source, seed):
    tiled = zoom_out(source, SIZE, np.random.default_rng(seed))
    assert len(tiled.words) == 8 * len(tiled.ignored) > 8
    assert ribbons.get_heights(tiled.words).max() < 1.2 * MIN_WORD_HEIGHT
    x, y = tiled.words.mean(1).astype(int).T
    assert tiled.pixels[y, x, 0].min() > 200


def test_illegible_word_is_learned_only_by_text_mask():
    no_words = np.zeros((0, ribbons.POINT_COUNT, 2), np.float32)
    targets = create_dense_targets(CropLabels((96, 64), no_words, [], [create_box_ribbon(16, 16, 80, 20)]))
    assert [targets.masks[0, 4, 10], targets.masks[1].max(), targets.mask_weight.min()] == [1, 0, 1]
    assert [targets.valid_mask[4, 10], targets.heatmap_weight[2, 5], targets.box_weight.max()] == [0, 0, 0]
    assert [targets.valid_mask[12, 10], targets.heatmap_weight[6, 5]] == [1, 1]


def test_kernel_has_size_that_runtime_assumes():
    targets = create_dense_targets(CropLabels((640, 256), create_box_ribbon(20, 20, 620, 220)[None], []))
    expected_area = 200 * KERNEL_THICKNESS * (600 - 2 * 200 * KERNEL_END_INSET)
    assert targets.masks[1].sum() * MASK_STRIDE**2 == pytest.approx(expected_area, rel=0.05)

"""The contour refiner stage: each tile's boxes to scored ribbons in image coordinates."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.geometry.tiles import View
from glyphspot.options import DEFAULT_MIN_SCORE
from glyphspot.stages.detect import Features, TileProposals
from glyphspot.stages.text_mask import apply_text_mask

# In word heights. Contour errors are symmetric, but clipping a letter costs more than including background.
_CONTOUR_MARGIN = 0.03

# Takes `[N, 4]` boxes, and returns `[N, P, 2]` contours in tile pixels and their `[N]` scores.
Refiner = Callable[[FloatArray, Features], tuple[FloatArray, FloatArray]]


class TileWords(NamedTuple):
    view: View
    ribbons: FloatArray  # [N, P, 2], in image pixels
    scores: FloatArray  # [N]


def _refine_tile(refiner: Refiner, tile: TileProposals, min_score: float) -> TileWords:
    contours, scores = np.zeros((0, ribbons.POINT_COUNT, 2), np.float32), tile.scores
    if len(tile.boxes):
        contours, contour_scores = refiner(tile.boxes, tile.features)
        contours, scores = ribbons.smooth(contours), np.sqrt(scores * contour_scores)
    if tile.mask.size:
        # A higher threshold applies afterwards, so that the mask does not replace the words that it rejects.
        contours, scores = apply_text_mask(tile.mask, contours, scores, min(min_score, DEFAULT_MIN_SCORE))
    keep = scores > min_score
    contours = ribbons.expand(ribbons.level(contours[keep]), _CONTOUR_MARGIN)
    return TileWords(tile.view, tile.view.to_image_coordinates(contours), scores[keep])


def refine_contours(
    refiner: Refiner, tiles: Iterable[TileProposals], min_score: float = DEFAULT_MIN_SCORE
) -> list[TileWords]:
    return [_refine_tile(refiner, tile, min_score) for tile in tiles]

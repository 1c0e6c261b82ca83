"""Edge-flow augmentation (FAS-Res2Net's section 4.3.6): a crop reduced to its edges."""

import cv2
import numpy as np

from glyphspot.images import Pixels

_DIRECTION_COUNT = 8
_SCALE = 1 / 48  # of the word's height
_PREDICTION_DISTANCE = 4  # in scales


def compute_edge_flow(crop: Pixels) -> np.ndarray:
    """Each pixel's flow towards the nearest edge, as x + iy.

    A direction's energy is the gradient along it, and its likelihood is the prediction error in that
    direction relative to the opposite one. The flow sums the energies over the most likely half circle.
    """
    sigma = max(_SCALE * min(crop.shape[:2]), 0.5)
    smooth = np.atleast_3d(cv2.GaussianBlur(crop.astype(np.float32), (0, 0), sigma))
    directions = np.exp(2j * np.pi * np.arange(_DIRECTION_COUNT) / _DIRECTION_COUNT)

    def shift_image(offset: complex) -> np.ndarray:
        shift = np.array([[1, 0, -offset.real], [0, 1, -offset.imag]])
        return np.atleast_3d(cv2.warpAffine(smooth, shift, smooth.shape[1::-1], borderMode=cv2.BORDER_REPLICATE))

    energies = np.array(
        [np.abs(shift_image(direction) - shift_image(-direction)).mean(2) / 2 for direction in directions]
    )
    errors = (
        np.array(
            [np.abs(shift_image(direction * _PREDICTION_DISTANCE * sigma) - smooth).mean(2) for direction in directions]
        )
        + 1e-3
    )
    likelihoods = errors / (errors + np.roll(errors, _DIRECTION_COUNT // 2, 0))

    def sum_half_circles(values: np.ndarray) -> np.ndarray:
        return np.sum([np.roll(values, -step, 0) for step in range(_DIRECTION_COUNT // 2)], 0)

    best_start = sum_half_circles(likelihoods).argmax(0)
    return np.take_along_axis(sum_half_circles(energies * directions[:, None, None]), best_start[None], 0)[0]


def edge_flow_picture(crop: Pixels) -> Pixels:
    """The flow's magnitude as an image, with as many channels as `crop`."""
    magnitude = np.abs(compute_edge_flow(crop))
    image = (255 * magnitude / max(magnitude.max(), 1)).astype(np.uint8)
    return image if crop.ndim == 2 else np.repeat(image[..., None], 3, 2)

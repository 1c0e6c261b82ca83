"""Camera motion between two frames, from sparse optical flow."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels

# `[2, 3]`: an affine transform from one frame to the next.
Motion = NDArray[Any]
IDENTITY_MOTION: Motion = np.eye(2, 3)

_FLOW_SIDE = 400
_GRID = np.stack(np.meshgrid(np.linspace(0.08, 0.92, 8), np.linspace(0.1, 0.9, 5)), -1).reshape(-1, 2)
_MAX_LANDMARKS = 24
_MIN_INLIERS = 5
_MAX_ZOOM = 1.5


class ImagePyramid:
    """A frame's grayscale Gaussian pyramid. Levels are computed on demand."""

    def __init__(self, pixels: Pixels) -> None:
        self.size = np.array(pixels.shape[1::-1])
        self._levels: list[Any] = [cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)]
        self.flow_level = max(int(np.ceil(np.log2(self.size.max() / _FLOW_SIDE))), 0)

    def __getitem__(self, level: int) -> Pixels:
        while len(self._levels) <= level:
            self._levels.append(cv2.pyrDown(self._levels[-1]))
        return self._levels[level]


def transform_points(points: FloatArray, motion: Motion) -> FloatArray:
    return (points @ motion[:, :2].T + motion[:, 2]).astype(np.float32)


def estimate_camera_motion(previous: Pixels, current: ImagePyramid, landmarks: FloatArray) -> Motion | None:
    """Fit a similarity transform by RANSAC. `previous` is the last frame at its `flow_level`.

    `landmarks` are `[N, 2]` points known to have texture, for scenes that are blank between their words.
    Returns None if there are too few inliers, as after a scene cut.
    """
    reduction = 2**current.flow_level
    points = np.concatenate([_GRID * current.size, landmarks[:: len(landmarks) // _MAX_LANDMARKS + 1]])
    starts = (points / reduction).astype(np.float32)
    ends, status, _ = cv2.calcOpticalFlowPyrLK(  # type: ignore[call-overload]
        previous,
        current[current.flow_level],
        starts,
        None,
        winSize=(16, 16),
        maxLevel=3,
        criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.05),
    )
    is_tracked = np.asarray(status[:, 0], bool)
    if is_tracked.sum() < _MIN_INLIERS:
        return None
    motion, inliers = cv2.estimateAffinePartial2D(
        starts[is_tracked], ends[is_tracked], ransacReprojThreshold=1, maxIters=200
    )
    if motion is None or inliers.sum() < _MIN_INLIERS:
        return None
    return motion * (1, 1, reduction) if 1 / _MAX_ZOOM < np.hypot(*motion[:, 0]) < _MAX_ZOOM else None

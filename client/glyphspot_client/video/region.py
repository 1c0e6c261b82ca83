"""Restricting tracking to a rectangle of each frame."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from glyphspot import InputError
from glyphspot.images import Pixels
from glyphspot_client.video.frames import Frame, TrackedFrame


class RegionCropper:
    """Crops frames before they are tracked, and restores them afterwards, in the same order."""

    def __init__(self, region: Sequence[int]) -> None:
        is_integral = len(region) == 4 and all(isinstance(value, int | np.integer) for value in region)
        if not is_integral or min(region[:2]) < 0 or min(region[2:]) < 1:
            raise InputError(f"region must be the integers x >= 0, y >= 0, width > 0, height > 0; got {region}")
        self._region = region
        self._full_pixels: deque[Pixels] = deque()

    def crop_frame(self, frame: Frame) -> Frame:
        left, top, width, height = self._region
        if not (pixels := frame.pixels[top : top + height, left : left + width]).size:
            raise InputError(f"region {self._region} lies outside the frame, of size {frame.pixels.shape[1::-1]}")
        self._full_pixels.append(frame.pixels)
        return replace(frame, pixels=np.ascontiguousarray(pixels))

    def restore_frames(self, frames: Iterable[TrackedFrame]) -> Iterator[TrackedFrame]:
        for frame in frames:
            pixels, polygons = self._full_pixels.popleft(), frame.result.polygons + np.array(self._region[:2], "f4")
            result = replace(frame.result, width=pixels.shape[1], height=pixels.shape[0], polygons=polygons)
            yield replace(frame, pixels=pixels, result=result)

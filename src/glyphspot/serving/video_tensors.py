"""The tensors that the video ensemble has beyond those of the image ensemble."""

from dataclasses import replace

import numpy as np

from glyphspot.serving.tensors import Tensors, pack_result, unpack_result
from glyphspot.tracking.tracker import Tracked

VIDEO_ENSEMBLE = "glyphspot_video"


def pack_frame(time: float, detect: bool) -> Tensors:
    return {"time": np.array([time], np.float64), "detect": np.array([detect])}


def unpack_frame(tensors: Tensors) -> tuple[float, bool]:
    return float(tensors["time"][0]), "detect" not in tensors or bool(tensors["detect"][0])


def pack_tracked(tracked: Tracked) -> Tensors:
    track_ids = {"tracks": tracked.result.tracks, "ended_tracks": tracked.ended}
    return pack_result(tracked.result) | {name: np.array(values, np.int64) for name, values in track_ids.items()}


def unpack_tracked(tensors: Tensors) -> Tracked:
    result = replace(unpack_result(tensors, want_crops=False), tracks=tensors["tracks"].copy())
    return Tracked(result, tensors["ended_tracks"].tolist())

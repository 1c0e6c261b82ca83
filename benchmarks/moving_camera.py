"""Clips with known tracks, made by moving a camera over labelled photos, and IDF1 on them."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from glyphspot import Pipeline, Result
from glyphspot.geometry.overlaps import find_overlaps, match_pairs, to_shapes
from glyphspot.geometry.ribbons import FloatArray
from glyphspot_client.video import Frame, track
from glyphspot_training.dataset import LabeledImage

WIDTH, HEIGHT, RATE = 640, 360, 25
_EXPOSURE_OFFSETS = np.array([-0.25, 0, 0.25])  # in frame periods
_MATCH_IOU = 0.5


def simulate_camera(photo: LabeledImage, frames: int, seed: int) -> Iterator[tuple[Frame, FloatArray]]:
    """Yield each frame and its ground-truth ribbons. The camera pans, zooms, rolls, tilts and shakes."""
    rng, pixels = np.random.default_rng(seed), photo.read()
    size, text_center = np.array(pixels.shape[1::-1]), photo.ribbons.mean((0, 1))
    phases, speeds = rng.uniform(0, 2 * np.pi, 6), rng.uniform(0.08, 0.2, 6)
    shake = rng.normal(0, 4, (frames + 1, 2))

    def get_homography(time: float) -> np.ndarray:
        pan_x, pan_y, zoom, roll, tilt_x, tilt_y = np.sin(phases + speeds * time)
        jitter = [np.interp(time, range(frames + 1), axis) for axis in shake.T]
        center = text_center + 0.18 * size * (pan_x, pan_y)
        to_center = np.array([[1, 0, -center[0]], [0, 1, -center[1]], [0, 0, 1]])
        projection = np.vstack(
            [
                cv2.getRotationMatrix2D((0, 0), 8 * roll, 1.2 * WIDTH / size.max() * math.exp(0.25 * zoom)),
                [2e-4 * tilt_x, 2e-4 * tilt_y, 1],
            ]
        )
        return (
            np.array([[1, 0, WIDTH / 2 + jitter[0]], [0, 1, HEIGHT / 2 + jitter[1]], [0, 0, 1]])
            @ projection
            @ to_center
        )

    for index in range(frames):
        exposures = [
            cv2.warpPerspective(pixels, get_homography(time), (WIDTH, HEIGHT)) for time in index + _EXPOSURE_OFFSETS
        ]
        blurred = (np.sum(exposures, 0, np.uint16) // len(exposures)).astype(np.uint8)
        decoded = cv2.imdecode(cv2.imencode(".jpg", blurred, [cv2.IMWRITE_JPEG_QUALITY, 70])[1], cv2.IMREAD_COLOR)
        words = cv2.perspectiveTransform(photo.ribbons, get_homography(index)).astype(np.float32)
        yield Frame(index, index / RATE, (index + 1) / RATE, np.asarray(decoded, np.uint8)), words


def count_identities(frames: Iterable[tuple[Result, FloatArray]]) -> Counter[str]:
    """Count a clip's detections of labeled words, and those whose track is the one assigned to their word."""
    pair_counts: Counter[tuple[int, int]] = Counter()
    for result, words in frames:
        assert result.tracks is not None
        in_view = to_shapes(words.clip(0, (result.width, result.height)))
        pairs = find_overlaps(in_view, to_shapes(result.polygons))
        matches = match_pairs(pairs.first, pairs.second, pairs.iou * (pairs.iou > _MATCH_IOU))
        pair_counts.update((word, int(result.tracks[index])) for word, index in matches.items())
    word_indices, tracks = np.array(list(pair_counts), np.intp).reshape(-1, 2).T
    paired = match_pairs(word_indices, tracks, np.array(list(pair_counts.values()), float))
    return Counter(detections=pair_counts.total(), correct=sum(pair_counts[pair] for pair in paired.items()))


def compute_idf1(photos: Iterable[LabeledImage], frames: int, pipeline: Pipeline, every: int = 1) -> tuple[float, int]:
    """Return IDF1 and the detection count. On detected words, identity precision, recall and F1 are equal."""
    counts: Counter[str] = Counter()
    for seed, photo in enumerate(photo for photo in photos if photo.words):
        video_frames, words = zip(*simulate_camera(photo, frames, seed), strict=True)
        results = (frame.result for frame in track(video_frames, pipeline, size=WIDTH, every=every))
        counts += count_identities(zip(results, words, strict=True))
    return counts["correct"] / counts["detections"], counts["detections"]

"""The tracker: it matches each frame's words to existing tracks, so that a word keeps its track ID."""

import math
from collections import defaultdict
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import numpy as np
import shapely

from glyphspot.errors import InputError
from glyphspot.geometry import ribbons
from glyphspot.geometry.clipping import clip_to_image
from glyphspot.geometry.overlaps import find_overlaps, match_pairs, to_shapes
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels
from glyphspot.recognition import Recognizer
from glyphspot.result import Result, Text
from glyphspot.stages.lines import group_lines
from glyphspot.tracking.appearance import Template, TemplateMatch, get_rotated_box
from glyphspot.tracking.camera import IDENTITY_MOTION, ImagePyramid, Motion, estimate_camera_motion, transform_points
from glyphspot.tracking.reading import TrackReader

_MIN_IOU = 0.15
# Template correlations: the minimum for a match, for one under motion blur, and for one in the wide search.
_MIN_CORRELATION, _MIN_BLURRED_CORRELATION, _MIN_WIDE_CORRELATION = 0.6, 0.4, 0.75
_HIGH_CORRELATION = 0.85  # above it, the search stops and the template is not updated
_BLUR_SPEED = 2  # pixels per frame
_SEARCH_RADIUS, _WIDE_SEARCH_RADIUS = 0.5, 3  # in word heights
# A track ends after more consecutive misses than this, and a timeout that is longer while its template matches.
_MAX_MISSES = 3
_TRACK_TIMEOUT_SECONDS, _MATCHED_TRACK_TIMEOUT_SECONDS = 1.0, 10.0


class Tracked(NamedTuple):
    result: Result  # with `tracks`
    ended: list[int]  # IDs that no later frame will contain


class _Track:
    def __init__(self, track_id: int, text: Text) -> None:
        self.track_id, self.polygon = track_id, text.polygon
        self._votes: defaultdict[str, float] = defaultdict(float)
        self._detection_count = 0
        self._orientation_votes = 0
        self._velocity = np.zeros(2, np.float32)  # pixels per frame, relative to the camera motion
        self._speed = 0.0  # the maximum since the last detection
        self._is_caption = False  # it was static when the camera last moved
        self.has_changed = False  # its template matched poorly in this frame, without motion blur

    def update_from_detection(self, text: Text, frame: ImagePyramid, time: float) -> None:
        polygon = text.polygon
        # Orientation is voted on too, so that one wrong prediction does not flip the word.
        if np.square(ribbons.rotate_start(polygon, 2) - self.polygon).sum() >= np.square(polygon - self.polygon).sum():
            self._orientation_votes += 1
        elif self._orientation_votes:
            self._orientation_votes -= 1
            polygon = ribbons.rotate_start(polygon, 2)
        self._votes[text.script] += text.script_score
        self._detection_count += 1
        self.polygon, self._score, self._box = polygon, text.score, get_rotated_box(polygon)
        self._template = Template(frame, self._box)
        self.miss_count, self._last_detection_time, self.template_matches, self.is_match_candidate = 0, time, True, True

    def update_from_motion(self, frame: ImagePyramid, camera: Motion | None) -> None:
        """`camera` is None after a scene cut, or if the scene has too little texture."""
        if camera is None:
            camera, self._speed = IDENTITY_MOTION, 0
        camera_box = transform_points(self._box, camera)
        expected = camera_box + self._velocity
        camera_speed, speed = (float(np.abs(box - self._box).max()) for box in (camera_box, expected))
        match, motion = self._search_template(frame, expected, camera, camera_speed)
        is_blurred = not self._is_caption and max(speed, self._speed) > _BLUR_SPEED
        self.template_matches = match.correlation >= (_MIN_BLURRED_CORRELATION if is_blurred else _MIN_CORRELATION)
        self.is_match_candidate = self.template_matches or is_blurred
        self.has_changed = match.correlation < _HIGH_CORRELATION and not is_blurred
        if self.template_matches:
            box = match.box
        else:
            box, motion = (self._box, IDENTITY_MOTION) if self._is_caption else (expected, camera)
        if match.correlation >= _MIN_CORRELATION:
            # Averaged with the previous velocity below, because a match is accurate only to one patch pixel.
            self._velocity += (box - camera_box).mean(0)
            if camera_speed > _BLUR_SPEED:
                self._is_caption = bool(np.abs(box - self._box).max() < camera_speed / 2)
            if match.correlation < _HIGH_CORRELATION:
                self._template = Template(frame, box)
        self._velocity /= 2
        self.polygon = transform_points(self.polygon, motion) + box[0] - transform_points(self._box[0], motion)
        self._box, self._speed = box, max(speed, self._speed if self.miss_count else 0)

    def _search_template(
        self, frame: ImagePyramid, expected: FloatArray, camera: Motion, camera_speed: float
    ) -> tuple[TemplateMatch, Motion]:
        """Search at the predicted position, then at the previous one, as for a caption, then in a wider radius."""
        best = self._template.match(frame, expected, _SEARCH_RADIUS), camera
        if (
            best[0].correlation < _HIGH_CORRELATION
            and camera_speed > _BLUR_SPEED
            and (self._is_caption or not self.miss_count)
        ):
            static_match = self._template.match(frame, self._box, _SEARCH_RADIUS)
            best = (
                (static_match, IDENTITY_MOTION)
                if static_match.correlation > max(best[0].correlation, _MIN_CORRELATION)
                else best
            )
        if best[0].correlation < _MIN_CORRELATION and self.template_matches and not self.miss_count:
            wide_match = self._template.match(frame, expected, _WIDE_SEARCH_RADIUS)
            best = (wide_match, camera) if wide_match.correlation >= _MIN_WIDE_CORRELATION else best
        return best

    def has_expired(self, time: float) -> bool:
        timeout = _MATCHED_TRACK_TIMEOUT_SECONDS if self.template_matches else _TRACK_TIMEOUT_SECONDS
        return self.miss_count > _MAX_MISSES and time - self._last_detection_time > timeout

    def to_text(self) -> Text:
        script = max(self._votes, key=self._votes.__getitem__)
        return Text(self.polygon, self._score, script, self._votes[script] / self._detection_count)


def _stack_polygons(tracks: list[_Track]) -> FloatArray:
    return np.array([track.polygon for track in tracks], np.float32).reshape(-1, ribbons.POINT_COUNT, 2)


class Tracker:
    """One stream's state. Call `update` on every frame, in order."""

    def __init__(self) -> None:
        self._tracks: list[_Track] = []
        self._track_ids = count(1)
        self._time = -math.inf
        self._shape: tuple[int, ...] = ()
        self._last_frame = np.zeros((0, 0), np.uint8)
        self._reader = TrackReader()

    def update(
        self, pixels: Pixels, time: float, detections: Result | None, recognizer: Recognizer | None = None
    ) -> Tracked:
        """Return a frame's `detections` with their track IDs, and the scripts that each track has voted for.

        If `detections` is None, the last detected words are propagated while their templates match. With a
        `recognizer`, each word also has its track's text.
        """
        if not self._time < time < math.inf:
            raise InputError(f"each frame's time must be later than the last; got {time} after {self._time}")
        ended = []
        if pixels.shape != self._shape:
            ended, self._tracks = self._tracks, []
        self._time, self._shape = time, pixels.shape
        visible = []
        if self._tracks or detections:
            frame = ImagePyramid(pixels)
            self._propagate_tracks(frame)
            visible = (
                self._get_propagated_tracks(frame) if detections is None else self._assign_detections(detections, frame)
            )
        ended += [track for track in self._tracks if track.has_expired(time)]
        self._tracks = [track for track in self._tracks if not track.has_expired(time)]

        result = Result.from_texts(pixels.shape[1], pixels.shape[0], [track.to_text() for track in visible])
        if detections is None:
            result = replace(result, polygons=clip_to_image(result.polygons, result.width, result.height))
        track_ids = np.array([track.track_id for track in visible], np.int64)
        result, ended_ids = group_lines(replace(result, tracks=track_ids)), [track.track_id for track in ended]
        if recognizer:
            changed_ids = {track.track_id for track in visible if track.has_changed}
            result = self._reader.read_frame(recognizer, pixels, result, detections is not None, changed_ids)
        self._reader.remove_tracks(ended_ids)
        return Tracked(result, ended_ids)

    def get_missed_polygons(self) -> FloatArray:
        """Return the predicted outlines of the words that the last detections lacked, but that may still be shown."""
        missed = (track for track in self._tracks if track.miss_count)
        return _stack_polygons(
            [track for track in missed if track.is_match_candidate or track.miss_count <= _MAX_MISSES]
        )

    def _propagate_tracks(self, frame: ImagePyramid) -> None:
        if self._tracks:
            landmarks = ribbons.get_centerline(_stack_polygons(self._tracks))[:, [1, 5, -2]].reshape(-1, 2)
            camera = estimate_camera_motion(self._last_frame, frame, landmarks)
            for track in self._tracks:
                track.update_from_motion(frame, camera)
        self._last_frame = frame[frame.flow_level]

    def _get_propagated_tracks(self, frame: ImagePyramid) -> list[_Track]:
        centers = _stack_polygons(self._tracks).mean(1)
        in_view = ((centers > 0) & (centers < frame.size)).all(1)
        return [
            track
            for track, is_in_view in zip(self._tracks, in_view, strict=True)
            if is_in_view and track.template_matches and not track.miss_count
        ]

    def _assign_detections(self, detections: Result, frame: ImagePyramid) -> list[_Track]:
        expected = _stack_polygons(self._tracks)
        outside = np.abs(expected.clip(0, frame.size) - expected).max((1, 2), initial=0)
        is_truncated = outside > ribbons.get_heights(expected) / 4
        in_view = to_shapes(expected)
        in_view[is_truncated] = shapely.intersection(in_view[is_truncated], shapely.box(0, 0, *frame.size))
        pairs = find_overlaps(to_shapes(detections.polygons), in_view)
        # A different word at the same position starts a new track. A truncated word's template is unreliable.
        is_candidate = is_truncated | np.array([track.is_match_candidate for track in self._tracks], bool)
        # If two tracks overlap one word, the most recently matched has priority.
        priorities = is_candidate * np.array([0.6 if track.miss_count else 1 for track in self._tracks])
        matches = match_pairs(pairs.first, pairs.second, (pairs.iou > _MIN_IOU) * pairs.iou * priorities[pairs.second])

        for track in self._tracks:
            track.miss_count += 1
        visible = []
        for index, text in enumerate(detections):
            if index not in matches:
                self._tracks.append(_Track(next(self._track_ids), text))
            visible.append(self._tracks[matches.get(index, -1)])
            visible[-1].update_from_detection(text, frame, self._time)
        return visible

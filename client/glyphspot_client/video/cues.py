"""Subtitle cues from tracked and recognized words: one for each block of text, for as long as it is shown.

A segment is an interval in which a block has one text. Long segments become cues. Brief ones are mostly a missed or a
false word, so each joins the most similar adjacent cue.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher

import numpy as np
from numpy.typing import NDArray

from glyphspot.geometry import ribbons
from glyphspot_client.video.frames import TrackedFrame
from glyphspot_client.video.subtitles import Cue

# A block may be missed for this long without ending its cue.
_MAX_GAP_SECONDS = 0.25
_MIN_LONG_SEGMENT_SECONDS = 0.3
# A shorter cue is a false detection.
_MIN_CUE_SECONDS = 0.15
_MIN_TEXT_SCORE, _MIN_SIMILARITY = 0.5, 0.5


@dataclass(eq=False)
class _Segment:
    start: float
    end: float
    bounds: NDArray[np.floating]  # left, top, right, bottom
    letters: str  # the text without case, spaces and punctuation
    votes: defaultdict[str, float]  # for each reading, its scores multiplied by their durations

    @property
    def is_brief(self) -> bool:
        return self.end - self.start < _MIN_LONG_SEGMENT_SECONDS

    def get_gap(self, other: "_Segment") -> float:
        """Return the seconds between the two, which are negative if they overlap in time."""
        return max(self.start, other.start) - min(self.end, other.end)

    def is_adjacent(self, other: "_Segment") -> bool:
        overlaps = np.maximum(self.bounds, other.bounds)[:2] <= np.minimum(self.bounds, other.bounds)[2:]
        return self.get_gap(other) <= _MAX_GAP_SECONDS and bool(overlaps.all())

    def get_similarity(self, other: "_Segment") -> float:
        ratio = SequenceMatcher(None, self.letters, other.letters).ratio()
        is_part = self.letters in other.letters or other.letters in self.letters
        return max(ratio, _MIN_SIMILARITY * is_part)

    def merge(self, other: "_Segment") -> None:
        self.start, self.end = min(self.start, other.start), max(self.end, other.end)
        self.bounds = ribbons.get_bounds(np.concatenate([self.bounds, other.bounds], dtype=np.float32).reshape(4, 2))
        for text, vote in other.votes.items():
            self.votes[text] += vote


def _merge_variants(segments: Iterable[_Segment]) -> list[_Segment]:
    """Merge similar segments that alternate or are brief."""

    def is_variant(earlier: _Segment, later: _Segment) -> bool:
        if not earlier.is_adjacent(later) or earlier.get_similarity(later) < _MIN_SIMILARITY:
            return False
        return later.is_brief or earlier.get_gap(later) < 0

    merged: list[_Segment] = []
    recent: list[_Segment] = []
    for segment in segments:
        recent = [each for each in recent if each.get_gap(segment) <= _MAX_GAP_SECONDS]
        if earlier := next((each for each in reversed(recent) if is_variant(each, segment)), None):
            earlier.merge(segment)
        else:
            merged.append(segment)
            recent.append(segment)
    return merged


def _attach_segments(cues: list[_Segment], segments: Iterable[_Segment]) -> list[_Segment]:
    """Merge each segment into the most similar adjacent cue. Return those that have none."""
    cues_by_second: defaultdict[int, list[_Segment]] = defaultdict(list)
    for cue in cues:
        for second in range(int(cue.start) - 2, int(cue.end) + 3):
            cues_by_second[second].append(cue)
    unattached = []
    for segment in segments:
        adjacent = (cue for cue in cues_by_second[int(segment.start)] if cue.is_adjacent(segment))
        ranks = {cue: (cue.get_similarity(segment), -cue.get_gap(segment)) for cue in adjacent}
        if ranks and ranks[best := max(ranks, key=ranks.__getitem__)][0] >= _MIN_SIMILARITY:
            best.merge(segment)
        else:
            unattached.append(segment)
    return unattached


class CueBuilder:
    def __init__(self) -> None:
        self._segments: list[_Segment] = []
        self._open_segments: list[_Segment] = []

    def add_frame(self, frame: TrackedFrame) -> None:
        self._open_segments = [each for each in self._open_segments if frame.time - each.end <= _MAX_GAP_SECONDS]
        if frame.result.text_scores is None:
            return
        for block in frame.result[frame.result.text_scores > 0].blocks:
            assert block.text_scores is not None
            text, score = block.text, float(block.text_scores.mean())
            if score < _MIN_TEXT_SCORE or not (letters := "".join(filter(str.isalnum, text.casefold()))):
                continue
            bounds = ribbons.get_bounds(block.polygons.reshape(-1, 2))
            votes = defaultdict(float, {text: score * (frame.end - frame.time)})
            segment = _Segment(frame.time, frame.end, bounds, letters, votes)
            matches = (each for each in self._open_segments if each.letters == letters and each.is_adjacent(segment))
            if earlier := next(matches, None):
                earlier.merge(segment)
            else:
                self._segments.append(segment)
                self._open_segments.append(segment)

    def build_cues(self) -> list[Cue]:
        """Call it once, after the last frame."""
        brief = [segment for segment in self._segments if segment.is_brief]
        cues = _merge_variants([segment for segment in self._segments if not segment.is_brief])
        # A chain of brief segments may follow a cue, or precede it.
        unattached = _attach_segments(cues, reversed(_attach_segments(cues, brief)))
        return sorted(
            Cue(each.start, each.end, max(each.votes, key=each.votes.__getitem__))
            for each in cues + _merge_variants(reversed(unattached))
            if each.end - each.start >= _MIN_CUE_SECONDS
        )

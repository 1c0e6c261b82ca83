"""Reading each track when it appears, and again only when its text may have improved or changed."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from glyphspot.images import Pixels
from glyphspot.recognition.protocol import Recognizer
from glyphspot.recognition.reading import read_words
from glyphspot.result import Result
from glyphspot.stages.crop import rectify_words
from glyphspot.tracking.legibility import Legibility, score_legibility

_MIN_QUALITY_GAIN = 1.3
# A word whose aspect ratio changes by more was split, joined or uncovered.
_MAX_ASPECT_CHANGE = 1.3


class _View(NamedTuple):
    script: str
    aspect: float
    legibility: Legibility

    def supersedes(self, earlier: "_View", may_have_changed: bool) -> bool:
        is_unclipped, quality = earlier.legibility
        is_clearly_better = self.legibility > (is_unclipped, _MIN_QUALITY_GAIN * quality)
        is_reshaped = abs(math.log(self.aspect / earlier.aspect)) > math.log(_MAX_ASPECT_CHANGE)
        # A word that is leaving the frame keeps its complete text.
        is_as_complete = self.legibility.is_unclipped >= is_unclipped
        return is_clearly_better or (
            is_as_complete and (may_have_changed or is_reshaped or self.script != earlier.script)
        )


class TrackReader:
    """Holds the text of each active track."""

    def __init__(self) -> None:
        self._views: dict[int, _View] = {}
        self._texts: dict[int, tuple[str | None, float | None]] = {}
        self._stable_ids: set[int] = set()  # in the last detected frame, and unchanged since

    def read_frame(
        self, recognizer: Recognizer, pixels: Pixels, result: Result, is_detected: bool, changed_ids: set[int]
    ) -> Result:
        """Return `result` with texts. Outlines that were only propagated are not reread."""
        assert result.tracks is not None
        track_ids = result.tracks.tolist()
        candidates = result[[index for index, track in enumerate(track_ids) if is_detected or track not in self._views]]
        # The tracker may match a similar word in the same position, such as a subtitle's "17" after its "14".
        self._stable_ids -= changed_ids
        changed_lines = {word.line for word in candidates if word.track not in self._stable_ids}
        if is_detected:
            self._stable_ids = set(track_ids)
        new_views = {}
        for word, crop in zip(candidates, rectify_words(pixels, candidates.polygons), strict=True):
            assert word.track is not None
            legibility = score_legibility(word, crop, (result.width, result.height))
            view = _View(word.script, crop.shape[1] / crop.shape[0], legibility)
            earlier = self._views.get(word.track)
            if not earlier or view.supersedes(earlier, may_have_changed=word.line in changed_lines):
                new_views[word.track] = view
        for word in read_words(recognizer, pixels, result[np.isin(result.tracks, list(new_views))]):  # type: ignore[arg-type]
            assert word.track is not None
            self._views[word.track], self._texts[word.track] = new_views[word.track], (word.text, word.text_score)
        texts, scores = ([self._texts[track][column] for track in track_ids] for column in (0, 1))
        return replace(result, texts=np.array(texts, object), text_scores=np.array(scores, np.float32))

    def remove_tracks(self, track_ids: list[int]) -> None:
        for track_id in track_ids:
            self._views.pop(track_id, None)
            self._texts.pop(track_id, None)

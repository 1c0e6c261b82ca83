"""One record for each track: its time interval, its script, and its best crop."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from glyphspot import GlyphspotError
from glyphspot.images import Pixels
from glyphspot.stages.crop import rectify_word
from glyphspot.tracking.legibility import Legibility, score_legibility
from glyphspot_client.video.frames import TrackedFrame


@dataclass(frozen=True, eq=False)
class Track:
    track: int
    start: float
    end: float  # of the last frame that shows it
    frames: int  # the number of frames that show it
    script: str
    script_score: float
    best_time: float
    crop: Pixels = field(repr=False)
    text: str | None = None  # the last reading
    text_score: float | None = None

    def to_dict(self) -> dict[str, Any]:
        fields = {name: value for name, value in vars(self).items() if name != "crop"}
        if self.text_score is None:
            del fields["text"], fields["text_score"]
        elif self.text is None:
            fields["text_score"] = None
        return {name: round(value, 6) if isinstance(value, float) else value for name, value in fields.items()}


class TrackAggregator:
    """Aggregates frames into tracks, and holds only the active ones."""

    def __init__(self) -> None:
        self._active: dict[int, tuple[Track, Legibility]] = {}

    def add_frame(self, frame: TrackedFrame) -> list[Track]:
        """Return the tracks that ended with this frame."""
        for text in frame.result:
            assert text.track is not None
            crop = rectify_word(frame.pixels, text.polygon)
            legibility = score_legibility(text, crop, (frame.result.width, frame.result.height))
            track = Track(
                text.track,
                frame.time,
                frame.end,
                1,
                text.script,
                text.script_score,
                frame.time,
                crop,
                text.text,
                text.text_score,
            )
            if text.track in self._active:
                previous, best_legibility = self._active[text.track]
                track = replace(track, start=previous.start, frames=previous.frames + 1)
                if best_legibility >= legibility:
                    track, legibility = (
                        replace(track, best_time=previous.best_time, crop=previous.crop),
                        best_legibility,
                    )
            self._active[text.track] = track, legibility
        return [self._active.pop(track_id)[0] for track_id in frame.ended if track_id in self._active]

    def get_active_tracks(self) -> list[Track]:
        return [track for track, _ in self._active.values()]


def summarize(frames: Iterable[TrackedFrame]) -> Iterator[Track]:
    """Yield each track once, as soon as it has ended."""
    aggregator = TrackAggregator()
    try:
        for frame in frames:
            yield from aggregator.add_frame(frame)
    except GlyphspotError:
        yield from aggregator.get_active_tracks()
        raise
    yield from aggregator.get_active_tracks()

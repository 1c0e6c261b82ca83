"""A video frame, before and after tracking."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from glyphspot import Result
from glyphspot.images import Pixels
from glyphspot.tracking import Tracked


@dataclass(frozen=True, eq=False)
class Frame:
    index: int  # counts dropped frames too
    time: float  # seconds
    end: float
    pixels: Pixels = field(repr=False)  # RGB, upright
    dropped: int = field(default=0, kw_only=True)  # the number of stale frames skipped just before this one


@dataclass(frozen=True, eq=False)
class TrackedFrame(Frame):
    result: Result
    ended: list[int]  # the tracks that no later frame will show

    @classmethod
    def from_frame(cls, frame: Frame, tracked: Tracked) -> "TrackedFrame":
        return cls(frame.index, frame.time, frame.end, frame.pixels, *tracked, dropped=frame.dropped)

    def to_dict(self) -> dict[str, Any]:
        record = {"frame": self.index, "time": round(self.time, 6), "texts": [text.to_dict() for text in self.result]}
        return record | ({"dropped": self.dropped} if self.dropped else {})


class FrameJob(NamedTuple):
    frame: Frame
    run_detector: bool

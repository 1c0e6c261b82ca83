"""What a recognizer provides."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from glyphspot.images import Pixels


class Recognition(NamedTuple):
    text: str  # in logical order; empty if nothing was legible
    score: float  # from 0 to 1


class Recognizer(Protocol):
    def recognize_crops(self, crops: Sequence[Pixels], script: str) -> Sequence[tuple[str, float]] | None:
        """Return each crop's text and score, or None if there is no model for `script`, an ISO 15924 code.

        A crop is one straight, upright word in RGB. Several threads may call this at once.
        """


@runtime_checkable
class LineRecognizer(Recognizer, Protocol):
    """A recognizer that locates its characters, and so can read adjacent words together, which is more accurate."""

    def can_recognize_lines(self, script: str) -> bool: ...

    def recognize_lines(
        self, crops: Sequence[Pixels], boundaries: Sequence[Sequence[float]], script: str
    ) -> list[list[Recognition]]:
        """Return each crop's words from left to right. `boundaries` separate them, as fractions of its width."""

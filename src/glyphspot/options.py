"""The options of one detection request."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real

from glyphspot.errors import InputError
from glyphspot.geometry.tiles import Size

# A word's score is a geometric mean of its box score, its contour score and the text mask inside it.
DEFAULT_MIN_SCORE = 0.45


def check_min_score(min_score: object) -> float:
    if not isinstance(min_score, Real) or not 0 < float(min_score) <= 1:
        raise InputError(f"min_score must be above 0 and at most 1, got {min_score!r}")
    return float(min_score)


@dataclass(frozen=True, kw_only=True)
class DetectOptions:
    """The keyword arguments of `Predictor.detect`, as the one value that all internal code passes on."""

    size: Size = None
    allowed_scripts: Sequence[str] | None = None
    want_crops: bool = False
    min_score: float = DEFAULT_MIN_SCORE
    read: bool = False

    def __post_init__(self) -> None:
        check_min_score(self.min_score)

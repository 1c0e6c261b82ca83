"""One labeled word, independent of the file format."""

from dataclasses import dataclass

from glyphspot.errors import GlyphspotError
from glyphspot.geometry.ribbons import FloatArray

IGNORED = "###"
UNTRANSCRIBED = "?"


class LabelError(GlyphspotError, ValueError):
    pass


@dataclass(frozen=True, eq=False, slots=True)
class Label:
    outline: FloatArray
    text: str
    script: str | None = None  # if the file specifies it

"""Glyphspot finds text of any shape in photos, straightens it, and names each word's script."""

from glyphspot.errors import GlyphspotError, InputError, ServerError
from glyphspot.pipeline import Pipeline
from glyphspot.recognition import Recognizer
from glyphspot.redaction import redact_image
from glyphspot.result import Result, Script, Text
from glyphspot.scripts import SCRIPTS

__all__ = [
    "SCRIPTS",
    "GlyphspotError",
    "InputError",
    "Pipeline",
    "Recognizer",
    "Result",
    "Script",
    "ServerError",
    "Text",
    "redact_image",
]

"""Validation of network and training settings."""

from typing import Any

from glyphspot.errors import GlyphspotError


def require(condition: object, message: str) -> None:
    if not condition:
        raise GlyphspotError(f"invalid settings: {message}")


def require_positive(settings: Any, allow_zero: tuple[str, ...]) -> None:
    """Check that every integer field of the dataclass `settings` is at least 1, or 0 if in `allow_zero`."""
    for name, value in vars(settings).items():
        minimum = 0 if name in allow_zero else 1
        if any(type(part) is int and part < minimum for part in (value if isinstance(value, tuple) else (value,))):
            raise GlyphspotError(f"the setting {name} must be {minimum} or more, got {value}")

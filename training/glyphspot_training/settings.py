"""`NAME=VALUE` overrides from the command line, applied to a dataclass of settings."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args, get_type_hints

from glyphspot.errors import GlyphspotError


def _parse_value(name: str, text: str, field_type: Any) -> Any:
    if element_types := get_args(field_type):
        return tuple(_parse_value(name, part.strip(), element_types[0]) for part in text.split(",") if part)
    try:
        return {"true": True, "false": False}[text.lower()] if field_type is bool else field_type(text)
    except (KeyError, ValueError) as error:
        expected = {bool: "true or false", int: "an integer", float: "a number"}[field_type]
        raise GlyphspotError(f"the setting {name} takes {expected}, not {text!r}") from error


def apply_overrides[SettingsT](settings: SettingsT, overrides: Mapping[str, str]) -> SettingsT:
    """A copy of `settings` with those `overrides` that name its fields."""
    field_types = get_type_hints(type(settings))
    values = {
        name: _parse_value(name, text, field_types[name]) for name, text in overrides.items() if name in field_types
    }
    return replace(settings, **values)  # type: ignore[type-var]

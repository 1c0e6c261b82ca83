"""Errors whose message is meant for the user."""


class GlyphspotError(Exception):
    """The base class of all of Glyphspot's errors."""


class InputError(GlyphspotError, ValueError):
    """An invalid image or option. Other images are not affected."""


class ServerError(GlyphspotError):
    """A server failed, is unreachable or cannot be started."""

"""Sanitizing file names and URLs for display."""

import re

_URL = re.compile(r"([a-z][a-z0-9+.-]*://)(.*)", re.IGNORECASE | re.DOTALL)


def is_url(source: str) -> bool:
    return bool(_URL.fullmatch(source))


def strip_url_secrets(text: str) -> str:
    """Cut `text` after the host of its first URL. Cameras take passwords in the user info, the path and the query."""

    def keep_scheme_and_host(url: re.Match[str]) -> str:
        user_info, _, remainder = url[2].rpartition("@")
        host = re.split(r"[/?#;&\s]", remainder)[0]
        # With a delimiter before the last "@", the end of a password cannot be distinguished from a host.
        is_unambiguous = not re.search(r"[/?#]", user_info) and re.fullmatch(r"([\w.-]+|\[[\w:]+\])(:\d+)?", host)
        return url[1] + (host if is_unambiguous else "…")

    return _URL.sub(keep_scheme_and_host, text)


def escape_control_characters(text: str) -> str:
    """Prevent a file name from injecting terminal escape sequences or log lines. Undecodable bytes are escaped too."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", lambda match: repr(match[0])[1:-1], text)

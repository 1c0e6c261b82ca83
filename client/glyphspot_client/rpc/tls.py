"""A client's TLS settings."""

from os import PathLike
from typing import NamedTuple


class ClientTls(NamedTuple):
    """Paths of PEM files. Without an `authority`, the public certificate authorities are trusted."""

    authority: str | PathLike[str] | None = None
    # For mutual TLS.
    certificate: str | PathLike[str] | None = None
    key: str | PathLike[str] | None = None

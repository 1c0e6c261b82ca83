"""Stable error codes on the wire.

Triton drops an error's status on a gRPC stream and in a call between models, so a step puts a code in the message:
`[glyphspot:INVALID_INPUT] the file is empty`. Retries depend on the code, never on the wording.
"""

import re
from enum import StrEnum

from glyphspot.errors import InputError, ServerError


class ErrorCode(StrEnum):
    INVALID_INPUT = "INVALID_INPUT"
    QUEUE_FULL = "QUEUE_FULL"
    UNAVAILABLE = "UNAVAILABLE"  # the server is starting or stopping
    SEQUENCE_EXPIRED = "SEQUENCE_EXPIRED"  # a retry must start a new sequence
    INTERNAL = "INTERNAL"


RETRYABLE_ERROR_CODES = frozenset({ErrorCode.QUEUE_FULL, ErrorCode.UNAVAILABLE, ErrorCode.SEQUENCE_EXPIRED})

_ENSEMBLE_PREFIX = re.compile(r"(in ensemble '\w+', )+")
_CODE_PREFIX = re.compile(rf"\[glyphspot:({'|'.join(ErrorCode)})\] ")
# Errors raised by Triton and gRPC themselves carry no code. This is the only table of their wording.
_CODES_BY_LIBRARY_MESSAGE = {
    "maximum queue size": ErrorCode.QUEUE_FULL,
    "stopping": ErrorCode.UNAVAILABLE,
    "not ready": ErrorCode.UNAVAILABLE,
    "unknown model": ErrorCode.UNAVAILABLE,
    "START flag": ErrorCode.SEQUENCE_EXPIRED,
    "larger than max": ErrorCode.INVALID_INPUT,
}


class StepError(ServerError):
    """A failure inside the server, with the code that the client receives."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(message)
        self.code = code


def get_error_code(error: Exception) -> ErrorCode:
    if isinstance(error, StepError):
        return error.code
    return ErrorCode.INVALID_INPUT if isinstance(error, InputError) else ErrorCode.INTERNAL


def format_error(error: Exception) -> str:
    """Return the wire message for an exception that a step raised."""
    message = str(error) if isinstance(error, InputError | StepError) else repr(error)
    return f"[glyphspot:{get_error_code(error)}] {message}"


def parse_error(wire_message: str) -> tuple[ErrorCode | None, str]:
    """Return the code, or None if it is unknown, and the message without its prefixes."""
    if match := _CODE_PREFIX.search(wire_message):
        return ErrorCode(match[1]), wire_message[match.end() :]
    message = _ENSEMBLE_PREFIX.sub("", wire_message)
    return next((code for text, code in _CODES_BY_LIBRARY_MESSAGE.items() if text in message), None), message

import pytest

from glyphspot import InputError
from glyphspot.serving.error_codes import ErrorCode, StepError, format_error, parse_error

ENSEMBLE_PREFIX = "in ensemble 'glyphspot_video', in ensemble 'glyphspot', "


@pytest.mark.parametrize("prefix", ["", ENSEMBLE_PREFIX])
@pytest.mark.parametrize("code", ErrorCode)
@pytest.mark.parametrize("message", ["got ['maximum queue size']", "got ['[glyphspot:UNAVAILABLE] ']", ""])
def test_code_does_not_depend_on_message(prefix, code, message):
    assert parse_error(prefix + format_error(StepError(code, message))) == (code, message)


def test_exception_type_sets_code():
    assert parse_error(format_error(InputError("empty"))) == (ErrorCode.INVALID_INPUT, "empty")
    assert parse_error(format_error(KeyError("not ready"))) == (ErrorCode.INTERNAL, "KeyError('not ready')")


@pytest.mark.parametrize(
    ("message", "expected"), [("Exceeds maximum queue size", ErrorCode.QUEUE_FULL), ("unexpected shape", None)]
)
def test_triton_messages(message, expected):
    assert parse_error(ENSEMBLE_PREFIX + message) == (expected, message)

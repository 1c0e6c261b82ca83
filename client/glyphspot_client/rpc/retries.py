"""Which failed calls are retried, with what backoff, and for how long."""

import time
from typing import Any, NoReturn

from grpc import RpcError, StatusCode
from tenacity import RetryCallState, retry_if_exception, wait_random_exponential

from glyphspot import InputError, ServerError
from glyphspot.serving.error_codes import RETRYABLE_ERROR_CODES, ErrorCode, parse_error
from glyphspot_client.rpc.connection import Connection

# With jitter, so that clients that were rejected together do not retry together.
_BACKOFF = wait_random_exponential(multiplier=0.05, min=0.025, max=2)
# A server that has never responded is more likely mistyped than restarting.
_FIRST_CONTACT_TIMEOUT_SECONDS = 2.0
# For errors whose message has no code. A Triton that is loading or unloading an ensemble responds NOT_FOUND.
_ERROR_CODES_BY_STATUS = {
    StatusCode.INVALID_ARGUMENT: ErrorCode.INVALID_INPUT,
    StatusCode.NOT_FOUND: ErrorCode.UNAVAILABLE,
    StatusCode.UNAVAILABLE: ErrorCode.UNAVAILABLE,
    StatusCode.CANCELLED: ErrorCode.UNAVAILABLE,
    StatusCode.RESOURCE_EXHAUSTED: ErrorCode.QUEUE_FULL,
}


def _parse_rpc_error(error: Any) -> tuple[ErrorCode, str]:
    code, message = parse_error(error.details() or "")
    return code or _ERROR_CODES_BY_STATUS.get(error.code(), ErrorCode.INTERNAL), message


class RetryPolicy:
    """The policy for one image or frame, whose attempts share one deadline."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._deadline = time.monotonic() + connection.timeout
        self._first_failure_time: float | None = None

    @property
    def remaining_seconds(self) -> float:
        return self._deadline - time.monotonic()

    def get_tenacity_arguments(self) -> dict[str, Any]:
        """Return the arguments for `Retrying` or `AsyncRetrying`, which then raise `InputError` or `ServerError`."""
        return {
            "retry": retry_if_exception(lambda error: isinstance(error, RpcError)),
            "wait": _BACKOFF,
            "stop": self._should_stop,
            "retry_error_callback": self._raise_final_error,
        }

    def _should_stop(self, state: RetryCallState) -> bool:
        error = _get_error(state)
        code, message = _parse_rpc_error(error)
        # Only the server adds the prefixes that parsing removes.
        self._connection.has_responded |= message != (error.details() or "")
        now = time.monotonic()
        self._first_failure_time = self._first_failure_time or now
        is_unreachable = (
            not self._connection.has_responded and now - self._first_failure_time > _FIRST_CONTACT_TIMEOUT_SECONDS
        )
        return code not in RETRYABLE_ERROR_CODES or is_unreachable or state.upcoming_sleep > self.remaining_seconds

    def _raise_final_error(self, state: RetryCallState) -> NoReturn:
        error = _get_error(state)
        code, message = _parse_rpc_error(error)
        if code == ErrorCode.INVALID_INPUT:
            raise InputError(message) from error
        if error.code() == StatusCode.DEADLINE_EXCEEDED or self.remaining_seconds <= 0:
            message = f"the deadline of {self._connection.timeout:g} seconds was exceeded"
        raise ServerError(f"the request to the server at {self._connection.address} failed: {message}") from error


def _get_error(state: RetryCallState) -> Any:
    assert state.outcome
    return state.outcome.exception()

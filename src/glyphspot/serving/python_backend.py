"""Named arrays to and from the API of Triton's Python backend. This module imports only inside that backend."""

from typing import Any

import numpy as np
import triton_python_backend_utils as pb_utils

from glyphspot.serving.error_codes import ErrorCode, StepError, format_error, get_error_code, parse_error
from glyphspot.serving.tensors import Tensors

# By name, because Triton adds its classes to `pb_utils` only after importing the model.
_STATUS_BY_CODE = {
    ErrorCode.INVALID_INPUT: "INVALID_ARG",
    ErrorCode.SEQUENCE_EXPIRED: "INVALID_ARG",
    ErrorCode.QUEUE_FULL: "UNAVAILABLE",
    ErrorCode.UNAVAILABLE: "UNAVAILABLE",
    ErrorCode.INTERNAL: "INTERNAL",
}


def _to_triton_tensors(tensors: Tensors) -> list[Any]:
    return [pb_utils.Tensor(name, np.ascontiguousarray(array)) for name, array in tensors.items()]


def get_request_inputs(request: Any) -> Tensors:
    """The arrays share the request's memory, which is freed when `execute` returns."""
    return {tensor.name(): tensor.as_numpy() for tensor in request.inputs()}


def create_response(outcome: Tensors | Exception) -> Any:
    if isinstance(outcome, Exception):
        status = getattr(pb_utils.TritonError, _STATUS_BY_CODE[get_error_code(outcome)])
        return pb_utils.InferenceResponse(error=pb_utils.TritonError(format_error(outcome), status))
    return pb_utils.InferenceResponse(_to_triton_tensors(outcome))


def call_model(model: str, inputs: Tensors, output_names: list[str]) -> Tensors:
    """Run another model of this server, and return its outputs in the order of `output_names`."""
    response = pb_utils.InferenceRequest(
        model_name=model,
        inputs=_to_triton_tensors(inputs),
        requested_output_names=output_names,
        # Otherwise a plan's outputs stay on the GPU, where NumPy cannot read them.
        preferred_memory=pb_utils.PreferredMemory(pb_utils.TRITONSERVER_MEMORY_CPU, 0),
    ).exec()
    if response.has_error():
        code, message = parse_error(response.error().message())
        raise StepError(code or ErrorCode.INTERNAL, message)
    return {name: pb_utils.get_output_tensor_by_name(response, name).as_numpy().copy() for name in output_names}

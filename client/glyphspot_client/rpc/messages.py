"""Conversion between Triton's gRPC messages and named arrays."""

import os
from typing import Any

from tritonclient.grpc import InferResult, service_pb2
from tritonclient.utils import np_to_triton_dtype, serialize_byte_tensor

from glyphspot import Result
from glyphspot.images import ImageInput, Pixels, check_file_size, read_file, read_image
from glyphspot.images.pdf import is_pdf
from glyphspot.options import DetectOptions
from glyphspot.serving.tensors import ENSEMBLE, Tensors, pack_detect_request, unpack_result


def build_request(model_name: str, tensors: Tensors) -> Any:
    request = service_pb2.ModelInferRequest(model_name=model_name)
    for name, array in tensors.items():
        request.inputs.add(name=name, datatype=np_to_triton_dtype(array.dtype), shape=array.shape)
        is_bytes = array.dtype == object and array.size
        request.raw_input_contents.append(serialize_byte_tensor(array).item() if is_bytes else array.tobytes())
    return request


def parse_response(response: Any) -> Tensors:
    infer_result = InferResult(response)
    return {output.name: infer_result.as_numpy(output.name) for output in response.outputs}


def _load_payload(image: ImageInput) -> bytes | Pixels:
    """Files are sent encoded, except PDFs, which the server cannot render."""
    if isinstance(image, str | os.PathLike):
        image = read_file(image)
    if isinstance(image, bytes) and not is_pdf(image):
        check_file_size(len(image))
        return image
    return read_image(image)


def build_detect_request(image: ImageInput, options: DetectOptions) -> Any:
    return build_request(ENSEMBLE, pack_detect_request(_load_payload(image), options))


def parse_detect_response(response: Any, image: ImageInput, options: DetectOptions) -> Result:
    return unpack_result(parse_response(response), options.want_crops, options.read).attach_source(image)

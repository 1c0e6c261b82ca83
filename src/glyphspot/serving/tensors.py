"""The image ensemble's inputs and outputs, which the server and its clients share."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glyphspot.errors import InputError
from glyphspot.geometry.tiles import Size, check_size
from glyphspot.images import ImageInput, Pixels, read_image
from glyphspot.images.encoding import encode_png
from glyphspot.options import DEFAULT_MIN_SCORE, DetectOptions
from glyphspot.recognition.default import report_missing_recognizer
from glyphspot.result import Result

Tensors = dict[str, NDArray[Any]]

ENSEMBLE = "glyphspot"
_SPECIAL_SIZES: dict[int, Size] = {0: None, -1: "native"}
# JSON over HTTP cannot hold NaN.
_UNREAD_SCORE = -1


def _encode_strings(values: Iterable[str]) -> NDArray[Any]:
    return np.array([value.encode() for value in values], dtype=object)


def _decode_strings(tensor: NDArray[Any]) -> list[str]:
    return [value.decode(errors="replace") for value in tensor]


def pack_detect_request(image: bytes | Pixels, options: DetectOptions) -> Tensors:
    """An option that has its default value is omitted."""
    tensors: Tensors = {"image": np.array([image], dtype=object)} if isinstance(image, bytes) else {"pixels": image}
    if options.size is not None:
        tensors["size"] = np.array([-1 if options.size == "native" else check_size(options.size)], np.int32)
    if options.allowed_scripts is not None:
        tensors["allowed_scripts"] = _encode_strings(options.allowed_scripts)
    if options.want_crops:
        tensors["want_crops"] = np.array([True])
    if options.min_score != DEFAULT_MIN_SCORE:
        tensors["min_score"] = np.array([options.min_score], np.float32)
    if options.read:
        tensors["read"] = np.array([True])
    return tensors


def unpack_image(tensors: Tensors) -> ImageInput:
    if ("image" in tensors) == ("pixels" in tensors):
        raise InputError("expected exactly one of the inputs 'image' and 'pixels'")
    # Never a string, which would be opened as a path.
    return bytes(tensors["image"][0]) if "image" in tensors else tensors["pixels"]


def unpack_options(tensors: Tensors) -> DetectOptions:
    """An option that is not among a step's inputs has its default value."""
    size = int(tensors["size"][0]) if "size" in tensors else 0
    return DetectOptions(
        size=_SPECIAL_SIZES.get(size, size),
        allowed_scripts=_decode_strings(tensors["allowed_scripts"]) if "allowed_scripts" in tensors else None,
        want_crops="want_crops" in tensors and bool(tensors["want_crops"][0]),
        min_score=float(tensors["min_score"][0]) if "min_score" in tensors else DEFAULT_MIN_SCORE,
        read="read" in tensors and bool(tensors["read"][0]),
    )


def pack_result(result: Result) -> Tensors:
    no_ids = np.zeros(0, np.int32)
    texts, text_scores = (np.zeros(0) if column is None else column for column in (result.texts, result.text_scores))
    return {
        "texts": _encode_strings(str(text or "") for text in texts),
        "text_scores": np.nan_to_num(np.array(text_scores, np.float32), nan=_UNREAD_SCORE),
        "lines": no_ids if result.line_ids is None else result.line_ids,
        "blocks": no_ids if result.block_ids is None else result.block_ids,
        "polygons": result.polygons,
        "scores": result.scores,
        "scripts": _encode_strings(result.scripts),
        "script_scores": result.script_scores,
        "image_size": np.array([result.width, result.height], np.int32),
        "crops": np.array([encode_png(crop) for crop in result.crops or []], dtype=object),
    }


def unpack_result(tensors: Tensors, want_crops: bool, read: bool = False) -> Result:
    width, height = tensors["image_size"].tolist()
    scripts = np.array(_decode_strings(tensors["scripts"]), np.str_)
    crops = [read_image(encoded) for encoded in tensors["crops"]] if want_crops else None
    polygons, scores, script_scores = (tensors[name].copy() for name in ("polygons", "scores", "script_scores"))
    line_ids, block_ids = (tensors[name].copy() if name in tensors else None for name in ("lines", "blocks"))
    result = Result(
        width, height, polygons, scores, scripts, script_scores, crops, line_ids=line_ids, block_ids=block_ids
    )
    if not len(text_scores := tensors.get("text_scores", np.zeros(0))) and not read:
        return result
    texts, is_unread = np.array(_decode_strings(tensors["texts"]), object), text_scores == _UNREAD_SCORE
    texts[is_unread] = None
    for script in np.unique(scripts[is_unread]).tolist():
        report_missing_recognizer(script, is_remote=True)
    return replace(result, texts=texts, text_scores=np.where(is_unread, np.float32("nan"), text_scores))

"""Building TensorRT plans from ONNX graphs."""

import importlib
import sys
from contextlib import suppress
from types import ModuleType
from typing import Any

from onnx import ModelProto
from tqdm import tqdm

from glyphspot.backends.tensorrt.graphs import get_shape
from glyphspot.backends.tensorrt.profiles import Profile, resolve_shape
from glyphspot.errors import GlyphspotError
from glyphspot.files import get_cache_directory, write_atomically

_MIN_VERSION = (10, 12)


def import_tensorrt(rtx: bool) -> ModuleType:
    try:
        if rtx:
            importlib.import_module("tensorrt_rtx_libs")
        tensorrt = importlib.import_module("tensorrt_rtx_bindings" if rtx else "tensorrt")
    except ImportError as error:
        if sys.version_info >= (3, 15):
            raise GlyphspotError(f"{error}; TensorRT's bindings have no build for Python 3.15, so use 3.14") from error
        raise GlyphspotError(f"{error}; install Glyphspot's extra '{'rtx' if rtx else 'tensorrt'}'") from error
    if not rtx and tuple(map(int, tensorrt.__version__.split(".")[:2])) < _MIN_VERSION:
        raise GlyphspotError(f"TensorRT {tensorrt.__version__} is too old; Glyphspot needs 10.12 or later")
    return tensorrt


def _create_logger(tensorrt: Any, rtx: bool) -> Any:
    class StderrLogger(tensorrt.ILogger):
        def log(self, severity: Any, message: str) -> None:
            # TensorRT-RTX builds without a GPU, but logs CUDA errors.
            if int(severity) <= int(tensorrt.ILogger.ERROR) and not (rtx and "Cuda Runtime" in message):
                tqdm.write(f"TensorRT: {message}", sys.stderr)

    return StderrLogger()


class PlanBuilder:
    def __init__(self, rtx: bool) -> None:
        self._tensorrt = import_tensorrt(rtx)
        self.version: str = self._tensorrt.__version__
        self._logger = _create_logger(self._tensorrt, rtx)
        try:
            self._builder = self._tensorrt.Builder(self._logger)
        except (RuntimeError, TypeError) as error:
            raise GlyphspotError(f"TensorRT cannot start; it needs an NVIDIA GPU and its driver: {error}") from error
        self._timing_cache_path = get_cache_directory() / f"tensorrt{'-rtx' * rtx}-{self.version}.timings"

    def parse_graph(self, model: ModelProto) -> Any:
        # The graph sets each tensor's precision. TensorRT 11 has no other mode, and may remove the flag.
        flag = getattr(self._tensorrt.NetworkDefinitionCreationFlag, "STRONGLY_TYPED", None)
        network = self._builder.create_network(0 if flag is None else 1 << int(flag))
        # The parser owns the network's weights, so it must outlive this call.
        self._parser = self._tensorrt.OnnxParser(network, self._logger)
        if not self._parser.parse(model.SerializeToString()):
            raise GlyphspotError(f"TensorRT cannot parse the graph: {self._parser.get_error(0)}")
        return network

    def build_plan(self, model: ModelProto, profile: Profile) -> bytes:
        config, trt_profile = self._builder.create_builder_config(), self._builder.create_optimization_profile()
        for value in model.graph.input:
            shapes = (
                resolve_shape(get_shape(value), sizes)
                for sizes in (profile.min_sizes, profile.optimal_sizes, profile.max_sizes)
            )
            trt_profile.set_shape(value.name, *shapes)
        config.add_optimization_profile(trt_profile)
        # TF32 has 10 mantissa bits, too few for the coordinates in the FP32 parts.
        config.clear_flag(self._tensorrt.BuilderFlag.TF32)
        timing_cache = config.create_timing_cache(
            self._timing_cache_path.read_bytes() if self._timing_cache_path.exists() else b""
        )
        if not config.set_timing_cache(timing_cache, False):  # the cache is from another GPU
            config.set_timing_cache(timing_cache := config.create_timing_cache(b""), False)
        plan = self._builder.build_serialized_network(self.parse_graph(model), config)
        if plan is None:
            raise GlyphspotError(f"TensorRT could not build the {profile.graph}; see its log above")
        with suppress(OSError):
            self._timing_cache_path.parent.mkdir(parents=True, exist_ok=True)
            with write_atomically(self._timing_cache_path) as temporary_path:
                temporary_path.write_bytes(bytes(timing_cache.serialize()))
        return bytes(plan)

"""Compiling a graph for this CPU, with a cache on disk."""

import hashlib
import os
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from glyphspot.errors import GlyphspotError
from glyphspot.files import get_cache_directory, write_atomically
from glyphspot.telemetry import import_without_telemetry

_MAX_CACHE_ENTRIES = 12
# An entry is the SHA-256 digest of the exported model, followed by that model.
_CACHE_FORMAT = 2
_core_lock = threading.Lock()


@cache
def _get_core() -> Any:
    openvino = import_without_telemetry("openvino")
    # The binding deadlocks if two threads convert their first arrays concurrently.
    openvino.Tensor(np.zeros(1, np.uint8), shared_memory=True).data  # noqa: B018
    return openvino.Core()


def _get_cache_path(core: Any, graph: Path, batch_size: int) -> Path:
    """The file name hashes all that a compiled graph depends on: the graph, OpenVINO's version and the CPU."""
    cpu = [core.get_property("CPU", name) for name in ("FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES")]
    digest = hashlib.sha256(
        repr([core.get_versions("CPU")["CPU"].build_number, cpu, batch_size, _CACHE_FORMAT]).encode()
    )
    for path in (graph, graph.with_suffix(".bin")) if graph.suffix == ".xml" else (graph,):
        digest.update(path.read_bytes())
    return get_cache_directory() / f"{graph.stem}-{digest.hexdigest()[:32]}.compiled"


def _read_cache_entry(path: Path) -> bytes | None:
    """OpenVINO imports a corrupt model without an error, and then crashes or computes wrong results."""
    with path.open("rb", buffering=0) as file:
        digest, exported = file.read(hashlib.sha256().digest_size), file.read()
    return exported if hashlib.sha256(exported).digest() == digest else None


def _write_cache_entry(path: Path, compiled: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    exported = compiled.export_model().getvalue()
    # OpenVINO's built-in cache writes in place, so another process could read a partial file.
    with write_atomically(path) as temporary_path:
        temporary_path.write_bytes(hashlib.sha256(exported).digest() + exported)
    for stale_path in sorted(path.parent.glob("[!.]*.compiled"), key=os.path.getmtime)[:-_MAX_CACHE_ENTRIES]:
        stale_path.unlink()


def compile_graph(graph: Path, batch_size: int, config: dict[str, Any]) -> Any:
    """`batch_size` fixes axis 0 of the first input, unless it is 0. Compilation dominates a short command's time."""
    with _core_lock:
        core = _get_core()
    with suppress(OSError, RuntimeError):
        if exported := _read_cache_entry(_get_cache_path(core, graph, batch_size)):
            return core.import_model(exported, "CPU", config)
    try:
        model = core.read_model(graph)
        if batch_size:
            ports = enumerate(model.inputs)
            model.reshape({index: [1 if index else batch_size, *port.partial_shape[1:]] for index, port in ports})
        compiled = core.compile_model(model, "CPU", config)
    except RuntimeError as error:
        raise GlyphspotError(f"cannot load {graph}: {' '.join(str(error).split())}") from error
    with suppress(OSError, RuntimeError):
        _write_cache_entry(_get_cache_path(core, graph, batch_size), compiled)
    return compiled

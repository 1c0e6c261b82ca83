"""Importing OpenVINO and NNCF without their telemetry."""

import importlib
import sys
from types import ModuleType

_TELEMETRY_MODULE = "openvino_telemetry"


def import_without_telemetry(name: str) -> ModuleType:
    """Both libraries use a stub if their telemetry module fails to import, which None in `sys.modules` forces."""
    sys.modules.setdefault(_TELEMETRY_MODULE, None)  # type: ignore[arg-type]
    return importlib.import_module(name)

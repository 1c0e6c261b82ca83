import numpy as np
import pytest

from glyphspot.backends.openvino import compilation
from glyphspot.models import SHIPPED_MODELS, get_graph_path

GRAPH = get_graph_path(SHIPPED_MODELS, "refiner", "int8")


def overwrite(entry, offset):
    return entry[:offset] + bytes(byte ^ 0x55 for byte in entry[offset : offset + 512]) + entry[offset + 512 :]


@pytest.fixture
def imported_models(monkeypatch, tmp_path):
    """Use an empty cache, and record each model that OpenVINO imports from it."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    core, models = compilation._get_core(), []
    import_model = core.import_model
    monkeypatch.setattr(core, "import_model", lambda model, *rest: models.append(model) or import_model(model, *rest))
    return models


def test_corrupt_entry_is_never_imported_and_is_replaced(imported_models, tmp_path):
    compilation.compile_graph(GRAPH, 8, {})
    [path] = tmp_path.glob("glyphspot/*.compiled")
    entry = path.read_bytes()
    offsets = np.linspace(0, len(entry) - 512, 3, dtype=int)
    for corrupt_entry in [b"", entry[:-1], *(overwrite(entry, offset) for offset in offsets)]:
        path.write_bytes(corrupt_entry)
        assert compilation.compile_graph(GRAPH, 8, {}).outputs
        assert not imported_models
    compilation.compile_graph(GRAPH, 8, {})
    assert len(imported_models) == 1

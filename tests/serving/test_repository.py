import pytest

from glyphspot.models import SHIPPED_MODELS
from glyphspot.serving.repository import read_config, write_repository

STEPS = ["detector", "contour_refiner", "crop", "script_classifier", "assemble"]
CPU_MODELS = {"glyphspot", "glyphspot_video", "tracker", *STEPS}
TORCH_MODELS = {"ca_std", "ca_std_dense", "fas_res2net"}


@pytest.mark.parametrize(("device", "expected"), [("cpu", CPU_MODELS), ("cuda:1", CPU_MODELS | TORCH_MODELS)])
def test_every_device_has_the_same_stage_graph(tmp_path, device, expected):
    write_repository(tmp_path, None, SHIPPED_MODELS, device)
    assert {path.name for path in tmp_path.iterdir() if path.is_dir()} == expected
    assert [step.model_name for step in read_config(tmp_path, "glyphspot").ensemble_scheduling.step] == STEPS
    for model in expected & TORCH_MODELS:
        assert read_config(tmp_path, model).parameters["device"].string_value == device

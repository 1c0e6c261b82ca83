"""The `large` preset, distillation, synthetic crops and starting weights."""

import json
from dataclasses import replace

import numpy as np
import pytest
import torch

from glyphspot.networks.fas_res2net.config import CHARACTER_CLASS_COUNT, PRESETS
from glyphspot.networks.fas_res2net.model import FasRes2Net
from glyphspot.networks.weights import load_weights, save_weights
from glyphspot_training import cli
from glyphspot_training.tasks import create_task


def create_classifier_task(directories, start, **options):
    return create_task("classifier", "fast", str(start), [directories["classifier"]], None, 4, "cpu", 0, **options)


def test_large_preset_has_own_files_and_teaches_fast_preset(directories, tmp_path, capsys):
    command = ["classifier", f"--data={directories['classifier']}", "--batch=2", "--steps=1", "--device=cpu"]
    teacher = tmp_path / "large_classifier.safetensors"
    assert cli.main([*command, f"--out={tmp_path}", "--preset=large"]) == 0
    assert load_weights(teacher, FasRes2Net).config == PRESETS["large"]
    assert cli.main([*command, f"--out={tmp_path}", f"--teacher={teacher}"]) == 0
    assert json.loads((tmp_path / "classifier.log.jsonl").read_text())["distillation"] > 0
    assert cli.main([*command, f"--out={tmp_path / 'other'}", f"--teacher={teacher}", "--set", "scripts=Latn"]) == 1
    assert "must have the same scripts" in capsys.readouterr().err


def test_distillation_loss_is_zero_for_identical_networks(directories, tmp_path):
    save_weights(FasRes2Net(PRESETS["fast"]), path := tmp_path / "start.safetensors")
    task = create_classifier_task(directories, path, teacher_path=path)
    losses = task.compute_losses(task.sample_batch(np.random.default_rng(0)))
    assert losses["distillation"].item() == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize("class_count", [1024, CHARACTER_CLASS_COUNT])
def test_letter_head_of_another_alphabet_passes_no_gradient(directories, tmp_path, class_count):
    save_weights(FasRes2Net(replace(PRESETS["fast"], letters=class_count)), path := tmp_path / "start.safetensors")
    task = create_classifier_task(directories, path)
    pixels = (batch := task.sample_batch(np.random.default_rng(0))).pixels
    torch.testing.assert_close(task.model(pixels), load_weights(path, FasRes2Net)(pixels))
    one_letter = {"letter_windows": [0], "letter_classes": [20], "letter_positions": [0.5]}
    batch = batch._replace(**{name: torch.tensor(values) for name, values in one_letter.items()})
    task.compute_losses(batch)["letters"].backward()
    assert task.model.spell.weight.grad.any()
    assert next(task.model.parameters()).grad.any() == (class_count == CHARACTER_CLASS_COUNT)

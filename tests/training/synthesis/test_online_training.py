"""Synthesis during training."""

import numpy as np
import pytest
import torch

from glyphspot_training import cli
from glyphspot_training.tasks import create_task


def test_synthetic_crops_have_their_share_and_own_logit_offsets(directories, synthesizer):
    settings = {"synthetic_share": "0.6", "synthetic_reuse": "2", "soft_targets": "false"}
    data = [directories["classifier"]]
    task = create_task("classifier", "fast", "random", data, None, 60, "cpu", 0, None, settings, None, synthesizer)
    batch, scripts = task.sample_batch(np.random.default_rng(0)), np.array(task.model.config.scripts)
    is_real = (batch.logit_offsets == batch.logit_offsets[0]).all(1).numpy()
    labels = scripts[batch.script_targets.argmax(1).numpy()]
    assert 0.25 < is_real.mean() < 0.55
    assert set(labels[is_real]) == {"Latn", "Zyyy"}
    assert len(set(labels[~is_real])) > 5
    real_offset, synthetic_offset = batch.logit_offsets[[0, -1], scripts.tolist().index("Thai")]
    assert real_offset < synthetic_offset - 1


@pytest.mark.parametrize("name", ["detector", "classifier"])
def test_weights_depend_on_synthesis_but_not_on_worker_count(name, directories, font_directory, tmp_path):
    def train_weights(run_name, *options):
        command = [name, f"--data={directories[name]}", f"--out={tmp_path / run_name}", "--start=random", "--steps=2"]
        assert cli.main([*command, "--batch=2", "--device=cpu", *options, "--set", "crop_size=128,96"]) == 0
        weights = torch.load(tmp_path / run_name / f"{name}.checkpoint")["model"].values()
        return torch.cat([weight.flatten() for weight in weights])

    synthesis = f"--lettering={font_directory}", "--synthetic-share=0.9"
    expected = train_weights("in-process", *synthesis)
    torch.testing.assert_close(train_weights("workers", *synthesis, "--workers=2"), expected)
    assert not torch.allclose(train_weights("no-synthesis"), expected)

import json
import os
import signal
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from glyphspot import GlyphspotError, InputError
from glyphspot_training import cli
from glyphspot_training.detector.augment import CropLabels
from glyphspot_training.detector.losses import compute_detector_losses
from glyphspot_training.detector.targets import collate_crops
from glyphspot_training.loop import Schedule, train
from glyphspot_training.tasks import create_task
from networks.small_configs import SMALL_SETTINGS

NETWORKS = ["detector", "classifier"]
PRESETS = ["fast", "paper"]


def create_test_task(name, directories, preset="fast", batch=2, seed=0, **settings):
    settings = (SMALL_SETTINGS[name] if preset == "paper" else {}) | {"crop_size": "128,96"} | settings
    return create_task(name, preset, "random", [directories[name]], None, batch, "cpu", seed, settings=settings)


def with_sigterm(task):
    def compute_losses(batch):
        signal.raise_signal(signal.SIGTERM)
        return task.compute_losses(batch)

    return replace(task, compute_losses=compute_losses)


def read_scalars(directory, name):
    return {event.step: event.value for event in EventAccumulator(str(directory)).Reload().Scalars(name)}


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("name", NETWORKS)
def test_interrupted_run_resumes_to_same_weights_and_losses(name, preset, directories, tmp_path):
    uninterrupted, stopped, resumed = (create_test_task(name, directories, preset) for _ in range(3))
    schedule = Schedule(3, 0.01)
    assert train(uninterrupted, schedule, tmp_path / "uninterrupted")
    assert not train(with_sigterm(stopped), schedule, tmp_path / "interrupted")
    time.sleep(1)  # TensorBoard orders its files by the second
    assert train(resumed, schedule, tmp_path / "interrupted", worker_count=2)
    torch.testing.assert_close(resumed.model.state_dict(), uninterrupted.model.state_dict())
    expected_losses, resumed_losses = (
        read_scalars(tmp_path / run / f"{name}.tensorboard", "loss/total") for run in ("uninterrupted", "interrupted")
    )
    assert list(expected_losses) == [1, 2, 3]
    assert resumed_losses == pytest.approx(expected_losses)


def test_different_seed_changes_losses(directories, tmp_path):
    for seed in (0, 1):
        train(create_test_task("classifier", directories), Schedule(1, 0.01, seed), tmp_path / str(seed))
    assert (tmp_path / "0/classifier.log.jsonl").read_text() != (tmp_path / "1/classifier.log.jsonl").read_text()


@pytest.mark.parametrize(
    ("name", "preset", "batch", "schedule"),
    [
        ("detector", "fast", 2, Schedule(25, 0.02)),
        ("classifier", "fast", 8, Schedule(25, 0.02)),
        ("detector", "paper", 2, Schedule(25, 0.002, warm_up_steps=0)),
        ("classifier", "paper", 8, Schedule(15, 0.01, warm_up_steps=0)),
    ],
)
def test_loss_decreases(name, preset, batch, schedule, directories, tmp_path):
    task = create_test_task(name, directories, preset, batch)
    train(replace(task, sample_batch=lambda _: task.sample_batch(np.random.default_rng(0))), schedule, tmp_path)
    losses = read_scalars(tmp_path / f"{name}.tensorboard", "loss/total")
    assert losses[schedule.steps] < 0.7 * losses[1]


@pytest.mark.parametrize("precision", ["bf16", "fp16"])
@pytest.mark.parametrize(("name", "preset"), [("detector", "fast"), ("detector", "paper"), ("classifier", "paper")])
def test_mixed_precision_loss_is_close_to_fp32(name, preset, precision, directories):
    def compute_total_loss(precision):
        task = create_test_task(
            name, directories, preset, mixed_precision=precision, augment="false", crop_size="96,64"
        )
        losses = task.compute_losses(task.sample_batch(np.random.default_rng(0)))
        assert {part.dtype for part in losses.values()} == {torch.float32}
        return sum(losses.values()).item()

    mixed, full = compute_total_loss(precision), compute_total_loss("off")
    assert mixed != full
    assert mixed == pytest.approx(full, rel=0.1)


def test_overflow_skips_step_in_fp16_and_raises_in_fp32(directories, tmp_path):
    def with_overflow(task):
        return replace(task, compute_losses=lambda batch: {"loss": task.compute_losses(batch)["script"] * 1e38 * 1e38})

    task = create_test_task("classifier", directories, mixed_precision="fp16")
    before = [weight.detach().clone() for weight in task.model.parameters()]
    assert train(with_overflow(task), Schedule(1, 0.01), tmp_path)
    torch.testing.assert_close(list(task.model.parameters()), before)
    assert torch.load(tmp_path / "classifier.checkpoint")["scaler"]["scale"] == 2**15
    with pytest.raises(GlyphspotError, match="diverged at step 1"):
        train(with_overflow(create_test_task("classifier", directories)), Schedule(1, 0.01), tmp_path / "float")


class TouchesWhenUnpickled:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return Path.touch, (self.path,)


def test_incompatible_checkpoint_is_rejected_without_executing_code(directories, tmp_path):
    def assert_rejected(message, **settings):
        with pytest.raises(GlyphspotError, match=message):
            train(create_test_task("classifier", directories, **settings), Schedule(2, 0.01), tmp_path)

    train(create_test_task("classifier", directories), Schedule(1, 0.01), tmp_path)
    assert_rejected("another swin_blocks, optimizer", swin_blocks="1", optimizer="sgd")
    torch.save({"format": 1}, tmp_path / "classifier.checkpoint")
    assert_rejected("resume it once with Glyphspot 0.3.0")
    torch.save({"format": 99}, tmp_path / "classifier.checkpoint")
    assert_rejected("newer Glyphspot")
    torch.save({"format": 2, "step": TouchesWhenUnpickled(tmp_path / "ran")}, tmp_path / "classifier.checkpoint")
    assert_rejected("damaged")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("worker_count", [0, 1])
def test_unreadable_image_saves_completed_steps(directories, tmp_path, worker_count):
    task, calls = create_test_task("classifier", directories), []

    def fail_on_third_step(rng):
        calls.append(rng)
        if len(calls) == 3:
            raise InputError("cut.jpg: damaged")
        return task.sample_batch(rng)

    with pytest.raises(InputError, match=r"^cut\.jpg: damaged$"):
        train(replace(task, sample_batch=fail_on_third_step), Schedule(5, 0.01), tmp_path, worker_count)
    assert torch.load(tmp_path / "classifier.checkpoint")["step"] == 2


def test_distributed_step_averages_per_rank_gradients(directories, tmp_path):
    # Plain SGD without clipping makes the step a known multiple of the gradient.
    settings = SMALL_SETTINGS["detector"] | {"crop_size": "128,96", "optimizer": "sgd", "gradient_limit": "1e9"}
    launcher = ["torch.distributed.run", "--standalone", "--local-addr=127.0.0.1", "--nproc-per-node=2"]
    command = ["glyphspot_training", "detector", "--preset=paper", "--start=random", "--device=cpu", "--batch=2"]
    options = [
        f"--data={directories['detector']}",
        f"--out={tmp_path}",
        "--epochs=4",
        "--workers=1",
        "--learning-rate=0.01",
        "--set",
    ]
    process = subprocess.run(
        [sys.executable, "-m", *launcher, "-m", "--", *command, *options, *map("=".join, settings.items())],
        env=os.environ | ({"GLOO_SOCKET_IFNAME": "lo"} if sys.platform == "linux" else {}),
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert process.returncode == 0, process.stderr
    assert [json.loads(line)["step"] for line in (tmp_path / "detector.log.jsonl").read_text().splitlines()] == [1]

    task = create_test_task("detector", directories, "paper", **settings)
    for module in task.frozen:
        module.eval()
    for rank in (0, 1):
        rng = np.random.default_rng([0, 0, rank])
        torch.manual_seed(int(rng.integers(2**62)))
        (sum(task.compute_losses(task.sample_batch(rng)).values()) / 2).backward()
    trained = torch.load(tmp_path / "detector.checkpoint")["model"]
    for name, weight in task.model.named_parameters():
        if "backbone" not in name:
            torch.testing.assert_close(trained[name], weight - 0.01 * weight.grad, atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--set widht=3", "no setting widht; it has allow_for_sets"),
        ("--set optimizer=adam", "muon, adamw or sgd"),
        ("--start shipped --set swin_blocks=1", "fixes the network's settings"),
        ("--start shipped --preset paper", "no weights of the paper preset"),
        ("--workers -1", "--workers >= 0"),
        ("--synthetic-share 0.5", "need --lettering"),
        ("--labels a b", "one path for each"),
        ("--learning-rate 0", "above 0"),
        ("--device gpu", "--device takes"),
    ],
)
def test_invalid_option_error_message(directories, tmp_path, capsys, options, message):
    assert cli.main(["classifier", f"--data={directories['classifier']}", f"--out={tmp_path}", *options.split()]) == 1
    assert message in capsys.readouterr().err


def test_batch_without_words_has_finite_loss(directories):
    empty = np.zeros((64, 64, 3), np.uint8), CropLabels((64, 64), np.zeros((0, 24, 2), np.float32), [])
    losses = compute_detector_losses(create_test_task("detector", directories).model, collate_crops([empty] * 2))
    assert sum(losses.values()).isfinite()

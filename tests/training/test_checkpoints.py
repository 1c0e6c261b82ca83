"""Resuming through the command line, and the files that a run must not overwrite."""

import resource
import shutil
import subprocess
import sys

import pytest
import torch

from glyphspot_training import cli
from networks.small_configs import FORMAT_2_DIRECTORY

START = FORMAT_2_DIRECTORY / "classifier-swin.safetensors"


@pytest.fixture
def crops(directories, tmp_path):
    return shutil.copytree(directories["classifier"], tmp_path / "crops")


@pytest.fixture
def run_directory(tmp_path):
    (tmp_path / "run").mkdir()
    return tmp_path / "run"


@pytest.fixture
def command(crops, run_directory):
    return ["classifier", f"--data={crops}", f"--out={run_directory}", "--batch=2", "--device=cpu", "--steps=2"]


def read_run_files(run_directory):
    return [(run_directory / f"classifier.{suffix}").read_bytes() for suffix in ("checkpoint", "safetensors")]


@pytest.mark.parametrize("preset", ["fast", "paper"])
def test_format_2_checkpoint_resumes_with_its_own_architecture(command, run_directory, preset):
    path = shutil.copy(FORMAT_2_DIRECTORY / f"classifier-{preset}.checkpoint", run_directory / "classifier.checkpoint")
    stored = torch.load(path)
    assert cli.main([*command, f"--preset={preset}", "--learning-rate=1e-9"]) == 0
    resumed = torch.load(path)
    assert (stored["step"], resumed["step"]) == (1, 2)
    assert stored["settings"].items() <= resumed["settings"].items()
    assert resumed["model"].keys() == stored["model"].keys()
    for name in (name for name in stored["model"] if name.endswith(("weight", "bias"))):
        torch.testing.assert_close(resumed["model"][name], stored["model"][name])


def test_finished_run_rejects_changed_options(command, crops, run_directory, capsys):
    command.append(f"--start={START}")
    assert cli.main(command) == 0
    weights = read_run_files(run_directory)[1]
    assert cli.main(command) == 0
    assert "Already finished at step 2" in capsys.readouterr().err
    expected = read_run_files(run_directory)
    assert expected[1] == weights
    for options, name in (
        ("--learning-rate=0.1", "learning_rate"),
        ("--batch=3", "batch"),
        ("--seed=1", "seed"),
        ("--steps=1", "steps"),
        ("--set wear=0.5", "wear"),
        ("--start=random", "--start"),
        ("--preset=paper", "--preset"),
    ):
        assert cli.main([*command, *options.split()]) == 1
        assert f"another {name}" in capsys.readouterr().err
    next(crops.glob("Latn/*")).unlink()
    assert cli.main(command) == 1
    assert "another data" in capsys.readouterr().err
    assert read_run_files(run_directory) == expected


def test_changed_options_apply_to_remaining_steps(command, run_directory):
    assert cli.main([*command, f"--start={START}"]) == 0
    assert cli.main([*command, "--steps=3", "--set", "wear=0.3"]) == 0
    stored = torch.load(run_directory / "classifier.checkpoint")
    assert (stored["step"], stored["options"]["wear"]) == (3, 0.3)


def test_resuming_keeps_scripts_added_from_class_directories(command, run_directory):
    command += ["--start=random", "--set", "scripts=Cyrl"]
    assert cli.main(command) == cli.main([*command, "--steps=3"]) == 0
    assert torch.load(run_directory / "classifier.checkpoint")["settings"]["scripts"] == ("Cyrl", "Latn", "Zyyy")


@pytest.mark.parametrize("has_checkpoint", [False, True])
def test_start_weights_are_not_overwritten(command, run_directory, tmp_path, capsys, has_checkpoint):
    weights = shutil.copy(START, run_directory / "classifier.safetensors")
    if has_checkpoint:
        shutil.copy(FORMAT_2_DIRECTORY / "classifier-fast.checkpoint", run_directory / "classifier.checkpoint")
    (tmp_path / "link").symlink_to(weights)
    for start in (weights, tmp_path / "link", *([] if has_checkpoint else ["random"])):
        assert cli.main([*command, f"--start={start}"]) == 1
        assert "would overwrite" in capsys.readouterr().err
    assert weights.read_bytes() == START.read_bytes()


@pytest.mark.parametrize("size_limit", [300, 50_000], ids=["logs too", "checkpoint only"])
def test_failed_save_reports_cause_and_preserves_previous_checkpoint(command, run_directory, size_limit):
    assert cli.main([*command, f"--start={START}"]) == 0
    expected = read_run_files(run_directory)
    process = subprocess.run(
        [sys.executable, "-B", "-m", "glyphspot_training", *command, "--steps=3"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size_limit, size_limit)),
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert process.returncode == 1
    assert "File too large" in process.stderr and "Traceback" not in process.stderr, process.stderr
    assert read_run_files(run_directory) == expected
    assert not list(run_directory.glob(".*"))

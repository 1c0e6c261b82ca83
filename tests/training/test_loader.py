"""Worker processes must end with their run, and must not prevent its last checkpoint."""

import os
import signal
import subprocess
import sys
import time

import pytest
import torch

from glyphspot_training import cli

TIMEOUT_SECONDS = 240


@pytest.mark.parametrize(
    ("send_signal", "signal_number", "expected_status"),
    [(os.kill, signal.SIGKILL, -signal.SIGKILL), (os.killpg, signal.SIGTERM, 130)],
    ids=["trainer killed", "group terminated"],
)
def test_no_worker_outlives_its_run(directories, tmp_path, send_signal, signal_number, expected_status):
    options = [f"--data={directories['classifier']}", f"--out={tmp_path}", "--batch=2", "--workers=2", "--device=cpu"]
    process = subprocess.Popen(
        [sys.executable, "-m", "glyphspot_training", "classifier", *options],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    try:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not any(b"loss/total" in path.read_bytes() for path in tmp_path.glob("*.tensorboard/*")):
            assert process.poll() is None and time.monotonic() < deadline, "training did not start"
            time.sleep(0.1)
        send_signal(process.pid, signal_number)
        # The workers inherit the pipe, so it closes only after all of them have exited.
        errors = process.communicate(timeout=TIMEOUT_SECONDS)[1]
    finally:
        process.kill()
    assert process.returncode == expected_status, errors
    if signal_number == signal.SIGTERM:
        assert "Traceback" not in errors
        assert torch.load(tmp_path / "classifier.checkpoint")["step"] > 0


def test_damaged_image_is_reported_without_traceback(tmp_path, capsys):
    (tmp_path / "cut.jpg").write_bytes(b"\xff\xd8\xff")
    (tmp_path / "cut.txt").touch()
    assert (
        cli.main(["detector", f"--data={tmp_path}", f"--out={tmp_path / 'run'}", "--start=random", "--workers=1"]) == 1
    )
    errors = capsys.readouterr().err
    assert "cut.jpg" in errors and "Traceback" not in errors

"""Glyphspot outside its checkout."""

import os
import subprocess
import sys
import zipfile

import pytest

from clips import require_program
from glyphspot import Result
from glyphspot_client.demo import SAMPLE
from helpers import ROOT, assert_same_words, run_command, start_serve_command


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    output_directory = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", output_directory]
    subprocess.run(command, cwd=ROOT, check=True)
    return next(output_directory.glob("*.whl"))


def test_wheel_contains_models_and_repository(wheel, tmp_path):
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    package = tmp_path / "glyphspot"
    paths = [
        path.relative_to(ROOT) for path in (ROOT / "model_repository").rglob("*") if "__pycache__" not in path.parts
    ]
    assert all((package / path).exists() for path in paths)
    assert sum(path.stat().st_size for path in (package / "models").iterdir()) <= 20e6
    process, [line] = run_command("detect", SAMPLE, "--models", package / "models", cwd=tmp_path)
    assert line["texts"], process.stderr


@pytest.mark.soak
@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.parametrize("python_version", ["3.14", "3.15"])
def test_detect_and_serve_in_new_environment(python_version, source, wheel, triton, tmp_path, monkeypatch):
    for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE"):
        monkeypatch.delenv(name, raising=False)
    # Outside the checkout, where .python-version does not restrict a version manager.
    monkeypatch.chdir(tmp_path)
    python = require_program(f"python{python_version}", "install that version of Python")
    subprocess.run([python, "-m", "venv", "venv"], check=True)
    url = wheel.as_uri() if source == "wheel" else f"git+file://localhost{ROOT}"
    # Only Glyphspot may be built from source, so no compiler is needed.
    pip = ["venv/bin/pip", "install", "-q", "--no-compile", "--only-binary=:all:", "--no-binary=glyphspot"]
    subprocess.run([*pip, f"glyphspot[serve,video] @ {url}"], check=True)
    command = [tmp_path / "venv/bin/glyphspot"]
    _, [embedded] = run_command("detect", SAMPLE, command=command)
    with start_serve_command(command=command, env=os.environ | {"PATH": os.defpath}) as (_, address):
        _, [served] = run_command("detect", SAMPLE, "--server", address, command=command)
    assert len(embedded["texts"]) > 8
    assert_same_words(Result.from_dict(served), Result.from_dict(embedded))

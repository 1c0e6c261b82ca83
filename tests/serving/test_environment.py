"""The private environment of Triton's Python backend."""

import json
import os
import shutil
import socket
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

import glyphspot
from glyphspot import ServerError
from glyphspot.serving import environment
from glyphspot.serving.installation import prepare_installation
from glyphspot.serving.server import Server
from glyphspot_client import Client
from glyphspot_client.demo import SAMPLE
from helpers import ROOT, assert_same_words

# Replaces only the downloads, and blocks in the middle of the build until standard input is closed.
PREPARE_WITH_BLOCKING_INSTALLER = """
import sys
from glyphspot.serving import environment

def install_packages(build_directory, *_):
    (build_directory / "prefix").mkdir()
    print("building", flush=True)
    sys.stdin.read()
    (build_directory / "prefix" / "complete").touch()
    return environment.PrivateEnvironment(build_directory / "prefix")

environment._install_packages = install_packages
assert (environment.prepare_environment([]).prefix / "complete").exists()
"""

REPORT_IMPORTS = """
import json, sys, importlib.metadata, importlib.util, glyphspot
packages = ("numpy", "opencv-python-headless", "openvino", "pillow", "pillow-heif")
report = {
    "python": list(sys.version_info[:2]),
    "source": glyphspot.__file__,
    "versions": {name: importlib.metadata.version(name) for name in packages},
    "importable": [name for name in ("pytest", "glyphspot_client", "user_module") if importlib.util.find_spec(name)],
}
with open(%r, "w") as file:
    json.dump(report, file)
"""


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("GLYPHSPOT_TRITON_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def start_blocking_build():
    command = [sys.executable, "-c", PREPARE_WITH_BLOCKING_INSTALLER]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def list_directories(cache_directory):
    return [path for path in cache_directory.iterdir() if path.is_dir()]


def test_steps_import_callers_source_and_none_of_its_packages(triton, pipeline, tmp_path, monkeypatch):
    # A cache at another path, whose name is not ASCII.
    (tmp_path / "кэш = 1").symlink_to(triton.environment.prefix.parent)
    monkeypatch.setenv("GLYPHSPOT_TRITON_CACHE", str(tmp_path / "кэш = 1"))
    (tmp_path / "user_module.py").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    repository = shutil.copytree(ROOT / "model_repository", tmp_path / "repository")
    with (repository / "crop/1/model.py").open("a") as file:
        file.write(REPORT_IMPORTS % str(tmp_path / "report.json"))
    with Server(repository=repository) as server, Client(server.address) as client:
        assert_same_words(client.detect(SAMPLE), pipeline.detect(SAMPLE))
        report = json.loads((tmp_path / "report.json").read_text())
        assert Path(report["source"]).samefile(glyphspot.__file__)
    assert report["python"] == [3, 12] and report["importable"] == []
    assert report["versions"]["numpy"].startswith("1.")
    for name in ("opencv-python-headless", "openvino", "pillow", "pillow-heif"):
        assert report["versions"][name] == metadata.version(name)


def test_prefix_changes_with_package_version(monkeypatch):
    prefix = environment.get_prefix(environment.get_requirements())
    get_version = metadata.version
    monkeypatch.setattr(metadata, "version", lambda name: "2030.1+cpu" if name == "openvino" else get_version(name))
    assert "openvino<=2030.1" in environment.get_requirements()
    assert environment.get_prefix(environment.get_requirements()) != prefix


def test_concurrent_first_starts_build_once(empty_cache):
    with start_blocking_build() as first:
        assert first.stdout.readline() == "building\n"
        with start_blocking_build() as second:
            assert "preparing" in second.stderr.readline()
            first.communicate()
            assert second.communicate()[0] == ""
    assert first.returncode == second.returncode == 0
    assert list_directories(empty_cache) == [environment.get_prefix([])]


def test_build_after_killed_build_removes_partial_files(empty_cache):
    with start_blocking_build() as killed:
        assert killed.stdout.readline() == "building\n"
        killed.kill()
    assert list_directories(empty_cache) and not environment.get_prefix([]).exists()
    with start_blocking_build() as process:
        assert process.communicate()[0] == "building\n"
    assert process.returncode == 0
    assert list_directories(empty_cache) == [environment.get_prefix([])]


def test_network_failure_is_reported_and_caches_nothing(triton, empty_cache, monkeypatch, capfd):
    with socket.socket() as closed_proxy:
        closed_proxy.bind(("127.0.0.1", 0))
        for name in ("HTTPS_PROXY", "https_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{closed_proxy.getsockname()[1]}")
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        with pytest.raises(ServerError, match=r"installing Python 3\.12 from conda-forge failed.*--prepare"):
            prepare_installation()
    assert "Traceback" not in capfd.readouterr().err
    assert list_directories(empty_cache) == []


def test_unwritable_cache_error_names_variable(empty_cache):
    empty_cache.touch()
    with pytest.raises(ServerError, match="set GLYPHSPOT_TRITON_CACHE"):
        environment.prepare_environment([])


def test_installed_triton_with_unsupported_python_is_rejected(triton, tmp_path):
    (tmp_path / "bin").symlink_to(triton.root / "bin")
    with pytest.raises(ServerError, match="it has no backends/python"):
        prepare_installation(triton=tmp_path)
    (tmp_path / "backends").mkdir()
    (tmp_path / "backends/python").symlink_to(triton.root / "python_backend_stubs/3.10")
    with pytest.raises(ServerError, match=r"embeds Python 3\.10; expected 3\.12"):
        prepare_installation(triton=tmp_path)


@pytest.mark.soak
def test_real_build_after_killed_build_serves_from_moved_cache(triton, pipeline, empty_cache, tmp_path, monkeypatch):
    command = [sys.executable, "-c", "from glyphspot.serving.installation import *; prepare_installation()"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as killed:
        assert any(line.startswith("Collecting") for line in killed.stderr)
        killed.kill()
        concurrent_builds = [subprocess.Popen(command) for _ in range(2)]
        killed.stderr.read()  # until its orphaned pip has exited
    assert [process.wait() for process in concurrent_builds] == [0, 0]
    monkeypatch.setenv("GLYPHSPOT_TRITON_CACHE", str(empty_cache.rename(tmp_path / "moved")))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with Server() as server, Client(server.address) as client:
        assert_same_words(client.detect(SAMPLE), pipeline.detect(SAMPLE))


def test_only_portable_cuda_packages_are_linked(tmp_path, monkeypatch):
    source, target = tmp_path / "source", tmp_path / "target"
    for name, tag in (("nvidia_portable", "py3-none"), ("nvidia_native", "cp314-cp314"), ("other", "py3-none")):
        (information := source / f"{name}-1.dist-info").mkdir(parents=True)
        (source / f"{name}.so").touch()
        (information / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
        (information / "WHEEL").write_text(f"Tag: {tag}-linux_x86_64\n")
        (information / "RECORD").write_text(f"{name}.so,,\n{information.name}/METADATA,,\n")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "path", [str(source), *(path for path in sys.path if "site-packages" not in path)])
        environment.link_cuda_packages(target)
    assert {path.name for path in target.iterdir()} == {"nvidia_portable.so", "nvidia_portable-1.dist-info"}
    assert (target / "nvidia_portable.so").samefile(source / "nvidia_portable.so")

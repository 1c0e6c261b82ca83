"""The files in deploy/, against their schemas and against the command that they start."""

import os
import re
import subprocess
import sys
import urllib.request
from pathlib import Path

import kubernetes_validate
import pytest
import yaml

from glyphspot_client import cli
from helpers import ROOT

DEPLOY = ROOT / "deploy"


@pytest.mark.parametrize("path", sorted(DEPLOY.glob("kubernetes/*.yaml")), ids=lambda path: path.name)
def test_manifests_follow_kubernetes_schema(path):
    for manifest in yaml.safe_load_all(path.read_text()):
        assert kubernetes_validate.validate(manifest, "1.34", strict=True)


def test_compose_file_follows_its_schema():
    command = [
        sys.executable,
        "-m",
        "check_jsonschema",
        "--builtin-schema=vendor.compose-spec",
        DEPLOY / "compose.yaml",
    ]
    assert subprocess.run(command).returncode == 0


def test_autoscaler_query_uses_metrics_that_server_exports(server):
    [rule] = yaml.safe_load((DEPLOY / "prometheus-adapter.yaml").read_text())["rules"]["custom"]
    autoscaler = yaml.safe_load((DEPLOY / "kubernetes/autoscaler.yaml").read_text())
    assert autoscaler["spec"]["metrics"][0]["pods"]["metric"]["name"] == rule["name"]["as"]
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"http://127.0.0.1:{server.ports.metrics}/metrics") as response:
        metrics = response.read().decode()
    exported = set(re.findall(r"^\w+", metrics, re.MULTILINE))
    assert set() < set(re.findall(r"(?:nv|glyphspot)_\w+", rule["seriesQuery"] + rule["metricsQuery"])) <= exported


def test_start_script_builds_once_per_tensorrt_version_then_serves(tmp_path):
    """The real script, with stub programs that print their arguments."""
    for name, body in (("nvidia-smi", "echo H100"), ("glyphspot", 'echo "$@"; [ $1 = serve ] || mkdir $2')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    path = os.pathsep.join([str(tmp_path), str(Path(sys.executable).parent), os.environ["PATH"]])

    def run_start_script(version):
        environment = os.environ | {"PATH": path, "XDG_CACHE_HOME": str(tmp_path), "TRT_VERSION": version}
        output = subprocess.check_output([DEPLOY / "start.sh", "--queue", "9"], env=environment, text=True)
        return [cli.parse_arguments(line.split()) for line in output.splitlines()]

    (_, first), [cached], (_, upgraded) = map(run_start_script, ["10.13", "10.13", "11.0"])
    assert first["repository"] == cached["repository"] != upgraded["repository"]
    assert Path(first["repository"]).is_dir() and first["queue"] == 9

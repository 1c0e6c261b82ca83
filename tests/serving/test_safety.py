"""The ports and APIs that a server exposes, and the hosts that a run connects to."""

import re
import subprocess
import sys
import urllib.error
import urllib.request

import psutil
import pytest

from clips import require_program
from glyphspot_client.demo import SAMPLE


def get_triton_process(server):
    [process] = [child for child in psutil.Process(server.process.pid).children() if child.name() == "tritonserver"]
    return process


def test_server_listens_only_on_loopback(server):
    processes = psutil.Process(server.process.pid).children(recursive=True)
    connections = [connection for process in processes for connection in process.net_connections()]
    addresses = [connection.laddr for connection in connections if connection.status == psutil.CONN_LISTEN]
    assert {address.port for address in addresses} == set(server.ports)
    assert {address.ip.removeprefix("::ffff:") for address in addresses} == {"127.0.0.1"}
    assert not get_triton_process(server).net_connections(), "only the front end can reach Triton"


@pytest.mark.parametrize("path", ["repository/index", "logging", "trace/setting", "systemsharedmemory/unregister"])
def test_restricted_http_api_rejects_key_from_command_line(server, path):
    [key] = re.findall(r"--http-restricted-api=\S*key=(\w+)", " ".join(get_triton_process(server).cmdline()))
    request = urllib.request.Request(f"http://127.0.0.1:{server.ports.http}/v2/{path}", b"{}", {"key": key})
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request)


def test_prepared_demo_connects_only_to_loopback_and_writes_only_its_cache(triton, tmp_path, monkeypatch):
    require_program("strace", "it is a package of that name")
    (home := tmp_path / "home").mkdir()
    # OpenVINO's telemetry is disabled in CI, which would hide a fault here.
    for name in ("CI", "XDG_CACHE_HOME", "GITHUB_ACTIONS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("GLYPHSPOT_TRITON_CACHE", str(triton.environment.prefix.parent))
    strace = ["strace", "-f", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmmsg", "-o", tmp_path / "calls"]
    subprocess.run([*strace, sys.executable, "-m", "glyphspot_client.demo", SAMPLE], cwd=tmp_path, check=True)
    addresses = re.findall(r'(?:inet_addr\(|AF_INET6, )"([^"]+)"', (tmp_path / "calls").read_text())
    assert addresses and {address.removeprefix("::ffff:") for address in addresses} <= {"127.0.0.1", "::1"}
    assert {(path.parent, path.suffix) for path in home.rglob("*.*") if path.is_file()} == {
        (home / ".cache/glyphspot", ".compiled")
    }

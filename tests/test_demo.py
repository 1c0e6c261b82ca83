import platform

import pytest

from glyphspot_client import demo


@pytest.mark.parametrize(("system", "machine"), [("Darwin", "arm64"), ("Linux", "riscv64")])
def test_demo_runs_embedded_on_platform_without_triton(system, machine, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(platform, "system", lambda: system)
    monkeypatch.setattr(platform, "machine", lambda: machine)
    assert demo.main(demo.SAMPLE, tmp_path) == 0
    assert f"Triton has no build for {system} on {machine}\nRunning embedded" in capsys.readouterr().out
    assert (tmp_path / "sample.drawn.jpg").exists()


@pytest.mark.parametrize(("glibc_version", "cause"), [("2.31", "needs glibc 2.35"), ("2.36", "cannot create")])
def test_demo_fails_with_cause_on_linux_x86_64(glibc_version, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(platform, "libc_ver", lambda: ("glibc", glibc_version))
    (tmp_path / "file").touch()
    monkeypatch.setenv("GLYPHSPOT_TRITON_CACHE", str(tmp_path / "file"))
    assert demo.main(demo.SAMPLE, tmp_path / "out") == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "out").exists()

"""Help, usage errors and refusals."""

import json
import os
import shlex
import subprocess
import sys

import pytest

from clips import (
    WORD_FRAME,
    write_clip,
)
from glyphspot_client import cli
from glyphspot_client.demo import SAMPLE


def test_file_name_cannot_inject_terminal_escapes(capsys):
    assert cli.main(["detect", "a\x1b[2J\nb.png"]) == 1
    printed = capsys.readouterr()
    assert json.loads(printed.out)["source"] == "a\x1b[2J\nb.png"
    assert r"glyphspot: a\x1b[2J\nb.png: cannot read" in printed.err and "\x1b" not in printed.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("track a.mp4 --draw ./a.mp4", "is an input"),
        ("track a.mp4 --summary link", "is an input"),
        ("detect a.mp4 --coco a.mp4", "is an input"),
        ("detect b.png --resume a.mp4", "not a line of glyphspot detect"),
        ("track a.mp4 --vtt x --summary ./x", "two outputs"),
        ("track a.mp4 --vtt .", "not a regular file"),
        ("track a.mp4 --vtt x --draw drawn", "must end in"),
        ("track a.mp4 --vtt x --scripts Klingon", "allowed scripts"),
        ("detect a.mp4 --tls", "need --server"),
    ],
)
def test_rejected_arguments_name_the_cause_and_change_nothing(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    before = write_clip(tmp_path / "a.mp4", [WORD_FRAME]).read_bytes()
    (tmp_path / "link").symlink_to("a.mp4")
    assert cli.main(arguments.split()) == 1
    assert cause in capsys.readouterr().err
    assert (sorted(os.listdir()), (tmp_path / "a.mp4").read_bytes()) == (["a.mp4", "link"], before)


@pytest.mark.parametrize("command", [[], *([name] for name in cli.COMMAND_NAMES)])
def test_help_examples_parse(capsys, command):
    assert cli.main([*command, "--help"]) == 0
    for example in capsys.readouterr().out.split("Examples:\n")[1].splitlines():
        assert cli.parse_arguments(shlex.split(example.split(" > ")[0])[1:])


@pytest.mark.parametrize(
    ("arguments", "expected_levels", "expected_paths"),
    [
        ("a --concurrency 1 2 4 --size 320 b", [1, 2, 4], ["a", "b"]),
        ("--concurrency=3 a", [3], ["a"]),
        ("--concurrency 1 2 -- --concurrency b c", [1, 2], ["--concurrency", "b", "c"]),
        ("a", [1, 2, 4, 8, 16, 32, 64], ["a"]),
    ],
)
def test_option_takes_several_values(arguments, expected_levels, expected_paths):
    parameters = cli.parse_arguments(["benchmark", *arguments.split()])
    assert (parameters["concurrency"], parameters["paths"]) == (expected_levels, expected_paths)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "Missing command"),
        ("detcet a", "detect"),
        ("detect", "PATH"),
        ("detect a --size 5", "--size"),
        ("detect a --timeout nan", "--timeout"),
        ("detect a --server 127.0.0.1:0 --device cuda", "cannot be combined"),
        ("track a --every 0", "positive integer"),
        ("serve --grpc-port x", "--grpc-port"),
    ],
)
def test_usage_error_exits_with_status_2(capsys, arguments, cause):
    assert cli.main(arguments.split()) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(("typed", "expected"), [("cla", "classify"), ("detect --geo", "--geojson")])
def test_shell_completion(monkeypatch, capsys, typed, expected):
    monkeypatch.setenv("_GLYPHSPOT_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"glyphspot {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    with pytest.raises(SystemExit):
        cli.main([])
    assert capsys.readouterr().out.split() == [expected]


def test_detect_imports_no_library_that_it_does_not_use():
    code = "import sys; from glyphspot_client.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code, "detect", SAMPLE, "--size=320"], text=True)
    assert not {"pydantic", "rich", "grpc", "av", "tenacity", "tqdm", "torch"} & set(output.split())


def test_version_is_that_of_installed_package(tmp_path, monkeypatch, capsys):
    (tmp_path / "glyphspot-9.8.7.dist-info").mkdir()
    (tmp_path / "glyphspot-9.8.7.dist-info/METADATA").write_text("Name: glyphspot\nVersion: 9.8.7\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert cli.main(["--version"]) == 0
    assert capsys.readouterr().out == "glyphspot 9.8.7\n"

"""`glyphspot detect`: its output is complete, overwrites no input, and survives a kill."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from clips import (
    create_image_directory,
    render_sliding_frames,
    wait_until,
    write_clip,
)
from glyphspot_client import demo
from glyphspot_client.exports.manifest import MANIFEST_NAME
from glyphspot_client.journal import read_records
from helpers import (
    COMMAND,
    render_sign,
    run_command,
)


@pytest.mark.parametrize("use_server", [False, True])
def test_invalid_file_gets_error_line_and_others_succeed(tmp_path, request, use_server):
    render_sign()[0].save(tmp_path / "sign.png")
    (tmp_path / "notes.jpg").write_text("not an image")
    server_options = ["--server", request.getfixturevalue("server").address] if use_server else []
    process, lines = run_command(
        "detect", "sign.png", "notes.jpg", "missing.png", demo.SAMPLE, *server_options, cwd=tmp_path
    )
    assert process.returncode == 1
    assert [line["source"] for line in lines] == ["sign.png", "notes.jpg", "missing.png", str(demo.SAMPLE)]
    assert [list(line) for line in lines] == [
        ["source", "width", "height", "texts"],
        *[["source", "error"]] * 2,
        list(lines[0]),
    ]
    assert "in a known format" in lines[1]["error"]
    assert "No such file" in lines[2]["error"]
    assert [list(text) for text in lines[0]["texts"]] == [
        ["polygon", "score", "script", "script_score", "line", "block"]
    ] * 3


def test_drawings_and_crops_of_files_with_same_name(tmp_path):
    for directory in ("a", "b"):
        (tmp_path / directory).mkdir()
        render_sign()[0].save(tmp_path / directory / "вывеска 1.PNG")
        (tmp_path / directory / "notes.txt").write_text("skipped")
    process, lines = run_command("detect", "a", "b", "--draw", "out", "--crops", "out", "--size", 480, cwd=tmp_path)
    assert (process.returncode, len(lines)) == (0, 2)
    suffixes = ["drawn.jpg", "word000.png", "word001.png", "word002.png"]
    assert {path.name for path in (tmp_path / "out").iterdir()} - {MANIFEST_NAME} == {
        f"{stem}.{end}" for stem in ("вывеска 1", "вывеска 1-2") for end in suffixes
    }
    drawn = np.asarray(Image.open(tmp_path / "out/вывеска 1.drawn.jpg"))
    assert drawn.shape == (320, 480, 3)
    assert np.ptp(drawn, axis=2).max() > 100, "the black and white sign is drawn in color"


def test_directory_with_unusual_names_and_other_files(tmp_path):
    names = ["a.JPG", "a.png", "no extension", "=1+1, <b>.webp", "two\nlines.png", "-x.png", "ж" * 125 + ".png"]
    names.append(os.fsdecode(b"caf\xe9.png"))
    create_image_directory(tmp_path / "in", names)
    others = {"a.txt": "1,2,3,4,5,6,label", "Thumbs.db": "\0", "._a.JPG": "fork", "clip.mp4": "", "notes": "P1 is due"}
    for name, content in others.items():
        (tmp_path / "in" / name).write_text(content)
    (tmp_path / "in/inner.png").mkdir()
    os.mkfifo(tmp_path / "in/pipe.png")

    exports = [f"--{name}=in" for name in ("draw", "crops", "icdar", "geojson")]
    process, lines = run_command("detect", "in", *exports, "--coco", "new/all.json", cwd=tmp_path)
    assert process.returncode == 0, process.stderr
    sources = [f"in/{name}" for name in sorted(names)]
    assert [(line["source"], len(line["texts"])) for line in lines] == [(source, 1) for source in sources]
    coco_images = json.loads((tmp_path / "new/all.json").read_text())["images"]
    assert [image["file_name"] for image in coco_images] == [f"../{source}" for source in sources]
    for pattern in ("*.drawn.jpg", "*.word000.png", "res_*.txt", "*.geojson"):
        assert len(list((tmp_path / "in").glob(pattern))) == len(names)
    assert (tmp_path / "in/a.txt").read_text() == others["a.txt"]


def limit_file_size(size):
    """A write that would take a file past `size` is a short write and then fails, as on a full disk."""
    return ["prlimit", f"--fsize={size}", *COMMAND]


@pytest.mark.parametrize(
    "arguments", ["detect in --draw out", "detect in --coco out/a", "track a.mp4 --draw out/a.mp4"]
)
def test_full_disk_leaves_no_partial_file(tmp_path, arguments):
    create_image_directory(tmp_path / "in", [f"{index}.png" for index in range(8)])
    write_clip(tmp_path / "a.mp4", (frame.pixels for frame in render_sliding_frames(8)))
    process, _ = run_command(*arguments.split(), cwd=tmp_path, command=limit_file_size(2000))
    assert process.returncode == 1
    assert "File too large" in process.stderr
    assert "Traceback" not in process.stderr
    assert set(os.listdir(tmp_path / "out")) <= {MANIFEST_NAME}


def test_full_disk_leaves_complete_lines_and_existing_content(tmp_path):
    create_image_directory(tmp_path / "in", [f"{index}.png" for index in range(8)])
    (tmp_path / "words").write_text("{}\n")
    with (tmp_path / "words").open("a") as file:
        process = subprocess.run([*limit_file_size(2000), "detect", "in"], cwd=tmp_path, stdout=file)
    lines = [json.loads(line) for line in (tmp_path / "words").read_text().splitlines()]
    assert (process.returncode, lines[0]) == (1, {})
    assert 1 < len(lines) < 9


def test_killed_job_resumes_without_lost_or_duplicate_images(tmp_path):
    names = [f"{index:03}.{suffix}" for index in range(60) for suffix in ("jpg", "png")]
    create_image_directory(tmp_path / "in", names)
    (tmp_path / "in/000.jpg").write_text("broken")
    journal, options = tmp_path / "words.jsonl", ["--resume=words.jsonl", "--icdar=out", "--coco=all.json"]
    with subprocess.Popen([*COMMAND, "detect", "in", *options], cwd=tmp_path) as process:
        wait_until(lambda: journal.exists() and journal.read_text().count("\n") >= 5)
        process.kill()
    complete_lines = journal.read_text()
    assert complete_lines.count("\n") < len(names)
    journal.write_text(complete_lines + '{"source": "in/0')

    process, _ = run_command("detect", "./in/", *options, cwd=tmp_path)
    assert process.returncode == 1, "the first run's invalid image still counts"
    assert journal.read_text().startswith(complete_lines)
    assert [Path(line["source"]).name for line in read_records(journal)] == names
    assert len(list((tmp_path / "out").glob("res_*"))) == len(names) - 1
    assert len(json.loads((tmp_path / "all.json").read_text())["images"]) == len(names) - 1


def test_mistyped_script_leaves_journal_empty(tmp_path):
    create_image_directory(tmp_path / "in", ["a.png"])
    process, _ = run_command("detect", "in", "--scripts=Latin", "--resume=words", cwd=tmp_path)
    assert (process.returncode, (tmp_path / "words").read_text()) == (1, "")
    assert "allowed scripts" in process.stderr


def test_stale_crops_of_earlier_run_are_removed(tmp_path):
    create_image_directory(tmp_path / "in", ["a.png"])
    run_command("detect", "in", "--crops=out", cwd=tmp_path)
    create_image_directory(tmp_path / "out", [*(f"a.word{index:03}.png" for index in range(9)), "b.word000.png"])
    _, [line] = run_command("detect", "in", "--crops=out", cwd=tmp_path)
    assert len(list((tmp_path / "out").glob("*.png"))) == len(line["texts"]) + 1 < 9

"""`glyphspot detect` across runs, subdirectories, lists and pipes."""

import json
import os
import select
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from clips import WORD_FRAME, create_image_directory, render_frame, write_clip
from glyphspot import Result
from glyphspot.images.encoding import encode_png
from glyphspot_client import cli
from glyphspot_client.cli import options
from glyphspot_client.journal import read_records
from helpers import COMMAND

TWO_WORD_FRAME = render_frame(("north", 30, 10), ("HOTEL", 90, 76))
ALL_EXPORTS = "--draw out --crops out --icdar out --geojson out"


@pytest.fixture
def run_cli(tmp_path, monkeypatch, capsys, pipeline):
    """Run the command in this process, with the session's pipeline, and return its JSON lines."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(options, "Pipeline", lambda *_, **__: pipeline)

    def run_and_parse(arguments, expected_status=0):
        exit_status, output = cli.main(arguments.split()), capsys.readouterr()
        assert exit_status == expected_status, output.err
        return [json.loads(line) for line in output.out.splitlines()]

    return run_and_parse


def read_output_files(directory):
    return {str(path.relative_to(directory)): path.read_bytes() for path in Path(directory).rglob("[!.]*.*")}


def get_sources(records):
    return [record["source"] for record in records]


@pytest.mark.parametrize("second_directory", ["day2", "day1"], ids=["another path", "same path"])
def test_second_run_keeps_outputs_of_another_image_with_same_name(run_cli, second_directory):
    create_image_directory(Path("day1"), ["IMG_0001.jpg"], TWO_WORD_FRAME)
    run_cli(f"detect day1 {ALL_EXPORTS}")
    first_outputs = read_output_files("out")
    create_image_directory(Path(second_directory), ["IMG_0001.jpg"])
    [record] = run_cli(f"detect {second_directory} {ALL_EXPORTS}")
    all_outputs = read_output_files("out")
    assert first_outputs.items() <= all_outputs.items()
    assert (len(first_outputs), len(all_outputs)) == (5, 9)
    assert [text["crop_path"] for text in record["texts"]] == ["out/IMG_0001-2.word000.png"]
    run_cli(f"detect ./{second_directory}/IMG_0001.jpg {ALL_EXPORTS}")
    assert read_output_files("out") == all_outputs


def test_track_keeps_crops_of_another_video_with_same_name(run_cli, tmp_path):
    for directory, pixels in (("a", TWO_WORD_FRAME), ("b", WORD_FRAME)):
        os.mkdir(directory)
        write_clip(tmp_path / directory / "clip.mp4", [pixels] * 2)
    for directory in ("a", "b", "a"):
        run_cli(f"track {directory}/clip.mp4 --crops out")
    assert set(read_output_files("out")) == {"clip.track0001.png", "clip.track0002.png", "clip-2.track0001.png"}


def test_subdirectories_are_included_and_mirrored(run_cli, pipeline):
    create_image_directory(Path("in"), ["a.png", "b/a.png", "b/c/a.png", "d.png", ".hidden/a.png"], TWO_WORD_FRAME)
    os.symlink("..", "in/b/cycle")
    records = run_cli(f"detect in {ALL_EXPORTS}")
    assert get_sources(records) == ["in/a.png", "in/b/a.png", "in/b/c/a.png", "in/d.png"]
    assert sorted(os.path.dirname(name) for name in read_output_files("out")) == [""] * 10 + ["b"] * 5 + ["b/c"] * 5
    expected = pipeline.detect(TWO_WORD_FRAME, want_crops=True)
    for index, (text, crop) in enumerate(zip(records[2]["texts"], expected.crops, strict=True)):
        assert text["crop_path"] == f"out/b/c/a.word{index:03}.png"
        np.testing.assert_allclose(Image.open(text["crop_path"]), crop, atol=1)
    assert len(Result.from_dict(records[2])) == 2
    assert len(run_cli("classify out/b")) == 6


def test_dangling_symlink_and_empty_directory_get_error_lines(run_cli):
    create_image_directory(Path("in"), ["b.png"])
    os.symlink("missing.png", "in/a.png")
    os.makedirs("empty/inner")
    link, image, empty = run_cli("detect in empty", expected_status=1)
    assert (link["source"], image["source"], empty["source"]) == ("in/a.png", "in/b.png", "empty")
    assert "No such file" in link["error"] and "no images" in empty["error"] and image["texts"]


@pytest.mark.parametrize("output_directory", ["in", "in/out"])
def test_outputs_inside_input_directory_are_not_inputs(run_cli, output_directory):
    create_image_directory(Path("in"), ["a.png", "b/a.png"])
    exports = f"--draw {output_directory} --crops {output_directory}"
    for _ in range(2):
        run_cli(f"detect in {exports} --resume words")
    assert get_sources(read_records(Path("words"))) == ["in/a.png", "in/b/a.png"]
    for arguments in (exports, ""):
        assert get_sources(run_cli(f"detect in {arguments}")) == ["in/a.png", "in/b/a.png"]
    assert len(read_output_files("in")) == 6
    assert len(run_cli(f"detect {output_directory}/a.word000.png")) == 1


def test_crop_directory_can_be_input_of_another_run(run_cli):
    create_image_directory(Path("in"), ["a.png"])
    run_cli("detect in --crops crops")
    assert get_sources(run_cli("detect crops --crops .")) == ["crops/a.word000.png"]


def test_resume_identifies_files_independently_of_working_directory(run_cli, monkeypatch, tmp_path):
    for directory in ("day1", "day2", "day1"):
        create_image_directory(tmp_path / "job" / directory, ["IMG_0001.jpg"])
        monkeypatch.chdir(tmp_path / "job" / directory)
        run_cli("detect . --resume ../all.jsonl")
    # A copy has other paths and modification times.
    shutil.copytree(tmp_path / "job", tmp_path / "copy", copy_function=shutil.copy)
    monkeypatch.chdir(tmp_path)
    run_cli("detect copy --resume copy/all.jsonl --coco copy/all.json")
    expected_paths = ["day1/IMG_0001.jpg", "day2/IMG_0001.jpg"]
    assert [record["file"]["path"] for record in read_records(Path("copy/all.jsonl"))] == expected_paths
    assert [image["file_name"] for image in json.loads(Path("copy/all.json").read_text())["images"]] == expected_paths


def test_resume_processes_another_image_at_same_path(run_cli):
    for pixels in (WORD_FRAME, TWO_WORD_FRAME, WORD_FRAME):
        create_image_directory(Path("card"), ["IMG_0001.jpg"], pixels)
        run_cli("detect card --resume words")
    assert [len(record["texts"]) for record in read_records(Path("words"))] == [1, 2]


def test_resume_retries_failed_file_and_replaces_its_error_line(run_cli):
    create_image_directory(Path("in"), ["a.png", "b.png"])
    Path("in/a.png").write_text("corrupt")
    for _ in range(2):
        run_cli("detect in --resume words", expected_status=1)
        assert ["error" in record for record in read_records(Path("words"))] == [True, False]
    create_image_directory(Path("in"), ["a.png"])
    run_cli("detect in --resume words")
    records = list(read_records(Path("words")))
    assert [(record["source"], len(record["texts"])) for record in records] == [("in/b.png", 1), ("in/a.png", 1)]


def test_resume_accepts_lines_without_file_field(run_cli):
    """Version 0.3.0 wrote such lines, and no manifest."""
    create_image_directory(Path("in"), ["a.png", "a.drawn.jpg", "b.png", "c.png"])
    finished_line = '{"source": "in/a.png", "width": 256, "height": 128, "texts": []}\n'
    Path("words").write_text(finished_line + '{"source": "in/b.png", "error": "the file is empty"}\n{"source": "in/c')
    run_cli("detect ./in --resume words --draw in --coco all.json")
    assert Path("words").read_text().startswith(finished_line)
    assert get_sources(read_records(Path("words"))) == ["in/a.png", "./in/b.png", "./in/c.png"]
    assert len(json.loads(Path("all.json").read_text())["images"]) == 3


def test_coco_file_names_resolve_and_results_load_in_pycocotools(run_cli, tmp_path):
    create_image_directory(Path("in"), ["a.png", "b/a.png"], TWO_WORD_FRAME)
    run_cli(f"detect {tmp_path}/in --coco labels/all.json --coco-results results.json")
    data_set = json.loads(Path("labels/all.json").read_text())
    assert [image["file_name"] for image in data_set["images"]] == ["../in/a.png", "../in/b/a.png"]

    # Another tool's data set has its own IDs, one category, and names relative to the image directory.
    for image in data_set["images"]:
        image.update(id=100 - image["id"], file_name=image["file_name"].removeprefix("../in/"))
    for annotation in data_set["annotations"]:
        annotation.update(image_id=100 - annotation["image_id"], category_id=7)
    Path("other.json").write_text(json.dumps(data_set | {"categories": [{"id": 7, "name": "word"}]}))
    create_image_directory(Path("in"), ["unlabeled.png"])
    run_cli("detect in --coco-results other-results.json --coco-ids other.json", expected_status=1)

    for labels, results in (("labels/all.json", "results.json"), ("other.json", "other-results.json")):
        ground_truth = COCO(labels)
        evaluation = COCOeval(ground_truth, ground_truth.loadRes(results), "segm")
        evaluation.evaluate()
        evaluation.accumulate()
        evaluation.summarize()
        assert evaluation.stats[0] == pytest.approx(1)


@pytest.mark.parametrize("command", ["detect", "classify"])
def test_list_file_is_expanded_in_order(run_cli, command):
    create_image_directory(Path(), ["a b.png", "in/c.png", "@2x.png", "вывеска.png"])
    Path("list").write_bytes("\n".join(["\ufeffa b.png\r", "", "missing.png", "in", "вывеска.png"]).encode())
    records = run_cli(f"{command} @list @2x.png @no-list @in/c.png", expected_status=1)
    expected_sources = ["a b.png", "missing.png", "in/c.png", "вывеска.png", "@2x.png", "@no-list"]
    assert get_sources(records)[:6] == expected_sources
    assert ["error" in record for record in records[:6]] == [False, True, False, False, False, True]
    assert "is not a path" in records[-1]["error"]


@pytest.mark.parametrize("output", ["list", "a.png"])
def test_output_overwrites_neither_list_nor_listed_file(run_cli, output):
    create_image_directory(Path(), ["a.png"])
    Path("list").write_text("a.png\n")
    run_cli(f"detect @list --coco {output}", expected_status=1)
    assert (Path("list").read_text(), Path("a.png").read_bytes()) == ("a.png\n", encode_png(WORD_FRAME))


@pytest.mark.parametrize("arguments", ["detect @- --crops out", "classify @-"])
def test_results_arrive_before_standard_input_ends(tmp_path, arguments):
    create_image_directory(tmp_path, ["a.png", "b.png"])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*COMMAND, *arguments.split()], cwd=tmp_path, **pipes) as process:
        for name in ("a.png", "b.png"):
            process.stdin.write(f"{name}\n".encode())
            assert select.select([process.stdout], [], [], 120)[0]
            assert json.loads(process.stdout.readline())["source"] == name
        process.stdin.close()
        assert process.wait(120) == 0


def test_piped_image_is_drawn_like_file(tmp_path):
    create_image_directory(tmp_path, ["a.png"])
    command = [*COMMAND, "detect", "/dev/stdin", "a.png", "--draw=out"]
    output = subprocess.check_output(command, input=encode_png(WORD_FRAME), cwd=tmp_path)
    piped, stored = map(json.loads, output.splitlines())
    assert piped["texts"] == stored["texts"] != []
    assert (tmp_path / "out/stdin.drawn.jpg").read_bytes() == (tmp_path / "out/a.drawn.jpg").read_bytes()


def test_endless_device_under_memory_limit_gets_error_line(tmp_path):
    create_image_directory(tmp_path, ["a.png"])
    command = ["prlimit", f"--data={800 * 2**20}", *COMMAND, "detect", "/dev/zero", "a.png"]
    process = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert process.returncode == 1 and "Traceback" not in process.stderr
    device, image = map(json.loads, process.stdout.splitlines())
    assert "memory" in device["error"] and image["texts"]


def write_pages(path, frames):
    first, *others = map(Image.fromarray, frames)
    first.save(path, save_all=True, append_images=others, resolution=200)


@pytest.mark.parametrize("suffix", ["tiff", "pdf", "heic"])
def test_each_page_has_a_line_and_its_own_outputs(run_cli, suffix):
    Path("scans").mkdir()
    write_pages(f"scans/a.{suffix}", [WORD_FRAME, TWO_WORD_FRAME])
    for _ in range(2):
        records = run_cli(f"detect scans {ALL_EXPORTS} --coco coco.json")
        assert [(record["page"], len(record["texts"])) for record in records] == [(1, 1), (2, 2)]
        assert records[1]["texts"][1]["crop_path"] == "out/a.page002.word001.png"
        assert len(read_output_files("out")) == 9
    assert [image["page"] for image in COCO("coco.json").dataset["images"]] == [1, 2]
    assert Result.from_dict(records[1]).page == 2


def test_resume_continues_at_next_page_and_replaces_error_of_whole_file(run_cli):
    journal, command = Path("job.jsonl"), "detect a.tiff --resume job.jsonl --coco coco.json"
    Path("a.tiff").write_bytes(b"damaged")
    run_cli(command, expected_status=1)
    write_pages("a.tiff", [WORD_FRAME, TWO_WORD_FRAME, WORD_FRAME])
    run_cli(command)
    lines = journal.read_text().splitlines(keepends=True)
    assert [json.loads(line)["page"] for line in lines] == [1, 2, 3]
    journal.write_text(lines[0])
    run_cli(command)
    assert journal.read_text().splitlines(keepends=True) == lines

    write_pages("a.tiff", [TWO_WORD_FRAME, WORD_FRAME])
    run_cli(command)
    assert [image["page"] for image in json.loads(Path("coco.json").read_text())["images"]] == [1, 2]
    Path("a.tiff").unlink()
    run_cli(command)


def test_pages_from_a_pipe(run_cli):
    write_pages("a.pdf", [WORD_FRAME, WORD_FRAME])
    read_descriptor, write_descriptor = os.pipe()
    with open(read_descriptor, "rb"):
        with open(write_descriptor, "wb") as pipe:
            pipe.write(Path("a.pdf").read_bytes())
        assert [record["page"] for record in run_cli(f"detect /dev/fd/{read_descriptor}")] == [1, 2]

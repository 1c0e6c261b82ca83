"""`glyphspot track` on files."""

import json
import os
import signal
import subprocess

import numpy as np
import pytest
from PIL import Image

from clips import (
    VARIABLE_TIMES_MS,
    WORD_FRAME,
    get_frame_numbers,
    read_frames,
    render_frame,
    render_sliding_frames,
    wait_until,
    write_clip,
)
from glyphspot import InputError
from glyphspot_client.video import track
from helpers import (
    COMMAND,
    run_command,
)


@pytest.mark.parametrize("drawn", ["drawn.mp4", "drawn.mkv"])
def test_all_outputs_with_odd_size_variable_frame_rate_and_unusual_name(tmp_path, drawn):
    name = "concat:<b>--> %d вывеска &.MP4"
    images = [render_frame(("Bakery", 30 + 3 * index, 40), size=(255, 131)) for index in range(len(VARIABLE_TIMES_MS))]
    write_clip(tmp_path / name, images, VARIABLE_TIMES_MS)
    outputs = ["--summary", "tracks.jsonl", "--vtt", "a.vtt", "--crops", "crops", "--draw", drawn]
    process, lines = run_command("track", name, *outputs, cwd=tmp_path)
    assert process.returncode == 0, process.stderr
    assert [(line["frame"], line["time"]) for line in lines] == [
        (index, ms / 1000) for index, ms in enumerate(VARIABLE_TIMES_MS)
    ]
    assert [list(line) for line in lines] == [["frame", "time", "texts"]] * len(VARIABLE_TIMES_MS)
    assert [[text["track"] for text in line["texts"]] for line in lines] == [[1]] * len(VARIABLE_TIMES_MS)

    word = json.loads((tmp_path / "tracks.jsonl").read_text())
    assert (word["track"], word["start"], word["script"], word["frames"]) == (1, 0, "Latn", len(VARIABLE_TIMES_MS))
    assert word["crop"] == "crops/concat:<b>--> %d вывеска &.track0001.png"
    assert 90 < Image.open(tmp_path / word["crop"]).width < 130
    assert (tmp_path / "a.vtt").read_text() == f"WEBVTT\n\n00:00:00.000 --> 00:00:{word['end']:06.3f}\n#1 Latn\n"

    shown = read_frames(tmp_path / drawn)
    assert [frame.time * 1000 for frame in shown] == pytest.approx(VARIABLE_TIMES_MS)
    assert shown[-1].end == pytest.approx(word["end"])
    assert shown[0].pixels.shape == (132, 256, 3)
    assert np.ptp(shown[-1].pixels, axis=2).max() > 100, "the black and white clip is drawn in color"


def test_truncated_file_keeps_decoded_frames_in_outputs(tmp_path):
    clip = write_clip(tmp_path / "cut.mkv", (frame.pixels for frame in render_sliding_frames(30)))
    os.truncate(clip, clip.stat().st_size * 2 // 3)
    process, lines = run_command("track", clip, "--every=2", "--vtt", "a.vtt", "--draw", "a.mp4", cwd=tmp_path)
    assert process.returncode == 1
    assert "cut.mkv: the video is truncated" in process.stderr
    assert len(read_frames(tmp_path / "a.mp4")) == len(lines) > 5
    assert "#1 Latn" in (tmp_path / "a.vtt").read_text()


@pytest.mark.parametrize("interrupt", [signal.SIGINT, signal.SIGTERM])
def test_interrupt_leaves_no_partial_output(tmp_path, interrupt):
    clip, out = write_clip(tmp_path / "long.mp4", [WORD_FRAME] * 600), tmp_path / "out"
    outputs = ["--draw", out / "a.mp4", "--vtt", out / "a.vtt", "--summary", out / "a.jsonl"]
    # A shell's background jobs ignore SIGINT, and so would their children.
    with subprocess.Popen(
        ["env", "--default-signal=INT", *COMMAND, "track", clip, *outputs], stdout=subprocess.PIPE
    ) as process:
        assert process.stdout.readline()
        wait_until(lambda: any(out.iterdir()))
        process.send_signal(interrupt)
        process.communicate(timeout=120)
    assert (process.returncode, list(out.iterdir())) == (130, [])


def test_track_through_server_matches_embedded(server, pipeline, tmp_path):
    clip = write_clip(tmp_path / "a.mp4", (frame.pixels for frame in render_sliding_frames(12)))
    process, lines = run_command("track", clip, "--server", server.address)
    assert process.returncode == 0, process.stderr
    assert [[text["track"] for text in line["texts"]] for line in lines] == get_frame_numbers(track(clip, pipeline))


def test_subtitles_in_a_region(tmp_path):
    logo = ("HOTEL", 60, 10)
    first, second = [("Take", 30, 100), ("north", 112, 100), ("road", 70, 138)], [("Bakery", 70, 138)]
    shown = [[], first, first, first, second, second, second, []]
    images = [render_frame(logo, *words, size=(256, 192)) for words in shown]
    write_clip(tmp_path / "a.mp4", images, range(0, 1600, 200))
    arguments = ["--read", "--region=0,80,256,200", "--srt=a.srt", "--vtt=a.vtt", "--summary=a.jsonl"]
    process, lines = run_command("track", "a.mp4", *arguments, cwd=tmp_path)
    assert process.returncode == 0, process.stderr
    expected = "1\n00:00:00,200 --> 00:00:00,800\nTake north\nroad\n\n2\n00:00:00,800 --> 00:00:01,400\nBakery\n"
    assert (tmp_path / "a.srt").read_text() == expected
    assert "00:00:00.200 --> 00:00:00.800\nTake north\nroad\n" in (tmp_path / "a.vtt").read_text()
    assert lines[4]["texts"][0]["polygon"][0] == pytest.approx([70, 145], abs=10)
    assert "Bakery" in [json.loads(line)["text"] for line in (tmp_path / "a.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("region", [(0, 0, 0, 5), (-1, 0, 5, 5), (0, 0, 5), (0.5, 0, 5, 5), (300, 0, 5, 5)])
def test_invalid_region_is_rejected(pipeline, region):
    with pytest.raises(InputError, match="region"):
        list(track(render_sliding_frames(1), pipeline, region=region))

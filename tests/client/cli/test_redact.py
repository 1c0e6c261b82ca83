"""`glyphspot redact`."""

import json
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest
from PIL import Image

from clips import VARIABLE_TIMES_MS, WORD_FRAME, create_image_directory, read_frames, render_frame, write_clip
from glyphspot import InputError, Result, Text, redact_image
from glyphspot.images import list_pages, read_image
from glyphspot.options import DetectOptions
from glyphspot_client import cli
from glyphspot_client.cli import options
from glyphspot_client.video import Frame
from glyphspot_client.video import redaction as video_redaction
from helpers import create_box_ribbon, render_sign


@pytest.fixture
def run_redact(tmp_path, monkeypatch, capsys, pipeline):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(options, "Pipeline", lambda *_, **__: pipeline)

    def run_and_parse(arguments, expected_status=0):
        exit_status, output = cli.main(["redact", *arguments.split()]), capsys.readouterr()
        assert exit_status == expected_status, output.err
        return [json.loads(line) for line in output.out.splitlines()]

    return run_and_parse


def assert_ink_is_covered(redacted, original):
    """Each inked pixel and its neighbors are black, so no letter's shape is left."""
    rows, columns = np.nonzero(original[..., 0] < 128)
    assert len(rows)
    for row_shift, column_shift in [(0, 0), (2, 2), (-2, -2), (2, -2), (-2, 2)]:
        assert redacted[rows + row_shift, columns + column_shift].max() < 60
    assert (redacted > 200).mean() > 0.4


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "heic"])
def test_rotated_photo_is_covered_and_loses_its_metadata(run_redact, suffix):
    upright, exif = render_sign()[0], Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "secret description"
    upright.rotate(90, expand=True).save("a.jpg", exif=exif, comment="secret comment", xmp=b"<x>secret</x>")
    [record] = run_redact(f"a.jpg --out out/b.{suffix}")
    assert record["words"] >= 3
    assert b"secret" not in Path(record["output"]).read_bytes()
    assert_ink_is_covered(read_image(record["output"]), np.asarray(upright))


@pytest.mark.parametrize("suffix", ["pdf", "tiff"])
def test_every_page_is_covered(run_redact, suffix):
    frames = [render_frame((word, 40, 40), size=(250, 125)) for word in ("Bakery", "market", "north")]
    first, *others = map(Image.fromarray, frames)
    first.save(f"a.{suffix}", save_all=True, append_images=others, resolution=200)
    run_redact(f"a.{suffix} --out b.{suffix}")
    for page, frame in zip(list_pages(f"b.{suffix}"), frames, strict=True):
        assert_ink_is_covered(read_image(page), frame)
    assert ".pdf" in run_redact(f"a.{suffix} --out b.jpg", expected_status=1)[0]["error"]


def test_directory_is_mirrored_and_nothing_is_replaced(run_redact):
    create_image_directory(Path("in"), ["a.png", "sub/a.jpg", "unnamed"])
    Path("in/damaged.jpg").write_bytes(b"x")
    records = run_redact("in --out in/out", expected_status=1)
    outputs = [record.get("output") for record in records]
    assert outputs == ["in/out/a.png", None, "in/out/sub/a.jpg", "in/out/unnamed.tiff"]
    assert_ink_is_covered(read_image("in/out/a.png"), WORD_FRAME)
    assert ["exists" in record["error"] for record in run_redact("in --out in/out", 1)] == [True, False, True, True]
    run_redact("in --out in", expected_status=1)
    run_redact("in/a.png --out in/a.png", expected_status=1)
    np.testing.assert_array_equal(read_image("in/a.png"), WORD_FRAME)


def test_only_scripts(run_redact):
    create_image_directory(Path(), ["a.png"])
    run_redact("a.png --out b.png --only-scripts Arab,Thai")
    np.testing.assert_array_equal(read_image("b.png"), WORD_FRAME)
    run_redact("a.png --out c.png --only-scripts Latn")
    assert_ink_is_covered(read_image("c.png"), WORD_FRAME)
    run_redact("a.png --out d.png --only-scripts Latin", expected_status=1)
    assert not Path("d.png").exists()


def test_result_of_another_image_is_rejected():
    with pytest.raises(InputError, match="size"):
        redact_image(WORD_FRAME, Result.from_texts(10, 10, []))


def add_audio(video_path, output_path):
    with av.open(video_path) as source, av.open(output_path, "w") as output:
        output.metadata["title"] = "secret"
        video, audio = output.add_stream_from_template(source.streams.video[0]), output.add_stream("aac", 16_000)
        tone = av.AudioFrame.from_ndarray(np.sin(np.arange(20_000, dtype=np.float32) / 9)[None], "fltp", "mono")
        tone.sample_rate, tone.pts, tone.time_base = 16_000, 0, Fraction(1, 16_000)
        output.mux([*audio.encode(tone), *audio.encode(None)])
        for packet in source.demux():
            if packet.size:
                packet.stream = video
                output.mux(packet)


def read_audio_packets(path):
    with av.open(path) as container:
        return [(packet.pts * packet.time_base, bytes(packet)) for packet in container.demux(audio=0) if packet.size]


def test_video_keeps_sound_and_timing(run_redact):
    images = [render_frame(("Bakery", 30 + 3 * index, 40)) for index in range(len(VARIABLE_TIMES_MS))]
    add_audio(write_clip(Path("silent.mp4"), images, VARIABLE_TIMES_MS), "a.mp4")
    assert run_redact("a.mp4 --out b.mp4")[0]["frames"] == len(images)
    frames = read_frames("b.mp4")
    assert [frame.time * 1000 for frame in frames] == pytest.approx(VARIABLE_TIMES_MS)
    for frame, image in zip(frames, images, strict=True):
        assert_ink_is_covered(frame.pixels, image)
    assert read_audio_packets("b.mp4") == read_audio_packets("a.mp4")
    assert b"secret" not in Path("b.mp4").read_bytes()


def test_word_is_covered_before_between_and_after_its_detections(monkeypatch):
    class IntermittentPredictor:
        def predict_images(self, images, _):
            for index, _ in enumerate(images):
                box = create_box_ribbon(18 + 3 * index, 44, 126 + 3 * index, 80)
                yield Result.from_texts(256, 128, [Text(box, 0.9, "Latn", 0.9)] * (index in (7, 20)))

    monkeypatch.setattr(video_redaction, "_MAX_BUFFERED_FRAMES", 16)
    images = [render_frame(("Bakery", 20 + 3 * index, 40)) for index in range(30)] + [render_frame()] * 40
    frames = [Frame(index, index / 25, (index + 1) / 25, pixels) for index, pixels in enumerate(images)]
    redacted = [pixels for _, pixels in video_redaction.redact_frames(frames, IntermittentPredictor(), DetectOptions())]
    for pixels, image in zip(redacted[:30], images, strict=False):
        assert_ink_is_covered(pixels, image)
    assert (len(redacted), redacted[-1].min()) == (len(images), 255)


def test_truncated_video_keeps_its_decoded_frames(run_redact):
    clip = write_clip(Path("a.mkv"), [render_frame(("Bakery", 30 + 5 * index, 40)) for index in range(12)])
    clip.write_bytes(clip.read_bytes()[: clip.stat().st_size * 2 // 3])
    assert "truncated" in run_redact("a.mkv --out b.mkv", expected_status=1)[0]["error"]
    assert 0 < len(read_frames("b.mkv")) < 12

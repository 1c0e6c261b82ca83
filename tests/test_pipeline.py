import gc
import os
import subprocess
import sys
import weakref
from collections import Counter

import cv2
import numpy as np
import pytest
from PIL import Image

from glyphspot import InputError, Pipeline
from glyphspot.geometry import ribbons
from glyphspot.stages.detect import detect_boxes
from glyphspot_client.demo import SAMPLE
from helpers import WORDS, assert_same_words, count_matched, encode_image, render_sign, render_text_image


def test_sign_words_and_scripts(pipeline):
    image, outlines = render_sign()
    result = pipeline.detect(image)
    assert len(result) == count_matched(result.polygons, outlines) == 3
    assert result.scripts.tolist() == ["Latn"] * 3


@pytest.mark.parametrize("size", [(1, 1), (640, 480), (5000, 3), (3, 5000), (2500, 2500)])
@pytest.mark.parametrize("color", ["white", "black"])
def test_blank_image_has_no_words(pipeline, size, color):
    result = pipeline.detect(Image.new("RGB", size, color), want_crops=True)
    assert (len(result), result.crops, result.polygons.shape) == (0, [], (0, ribbons.POINT_COUNT, 2))


def test_sample_scripts_curves_and_rectified_crops(pipeline):
    result = pipeline.detect(SAMPLE, want_crops=True)
    truth = ["Arab", "Latn", "Latn", "Hani", "Zyyy", "Deva", "Cyrl", "Thai", "Kore", "Hebr", "Taml"]
    assert Counter(result.scripts) == Counter(truth)
    assert all(shape.is_valid for shape in result.to_shapely())
    arches = result[~ribbons.are_straight(result.polygons)]
    assert len(arches) == 2
    assert all(text.crop.shape[1] > 3.5 * text.crop.shape[0] for text in arches)
    [column] = result[result.scripts == "Hani"]
    assert column.crop.shape[0] > 2.5 * column.crop.shape[1]
    assert column.polygon.sum(1).argmin() == 0


@pytest.mark.parametrize("quarter_turns", range(4))
def test_rotated_word_starts_at_its_top_left(pipeline, quarter_turns):
    image, [outline] = render_text_image((400, 400), [("Bakery", 90, 160)], 64)
    [text] = pipeline.detect(np.rot90(image, quarter_turns), want_crops=True)
    x, y = outline[0]
    for _ in range(quarter_turns):
        x, y = y, 400 - x
    assert np.hypot(*(text.polygon[0] - (x, y))) < 20
    [upright] = pipeline.detect(image, want_crops=True)
    thumbnails = [np.ravel(Image.fromarray(each.crop).resize((16, 5))) for each in (text, upright)]
    assert np.corrcoef(*thumbnails)[0, 1] > 0.6


def test_words_on_seams_are_detected_once(pipeline):
    # A diagonal of words crosses every seam, wherever the tiles are cut.
    placements = [(WORDS[index % len(WORDS)], 20 + 35 * index, 20 + 36 * index) for index in range(64)]
    image, outlines = render_text_image((2400, 2400), placements, 24)
    result = pipeline.detect(image, size="native")
    assert len(result) == count_matched(result.polygons, outlines) == 64


def test_word_larger_than_tile(pipeline):
    image, outlines = render_text_image((3000, 2000), [("HOTEL", 500, 600)], 600)
    result = pipeline.detect(image, size="native")
    assert len(result) == count_matched(result.polygons, outlines) == 1


def test_map_preserves_order_and_continues_after_invalid_image(pipeline):
    image = render_sign()[0]
    first, invalid, last = pipeline.map([SAMPLE, b"nonsense", encode_image(image)])
    assert isinstance(invalid, InputError)
    assert_same_words(first, pipeline.detect(SAMPLE))
    assert_same_words(last, pipeline.detect(image))


def test_batched_images_get_their_own_results():
    pipeline, large = Pipeline(cores=1), render_sign()[0].resize((2700, 1800))
    inputs = [
        SAMPLE,
        b"nonsense",
        SAMPLE.read_bytes()[:3000],  # opens, and fails only inside its batch
        encode_image(render_sign()[0]),
        np.zeros((90, 90, 3), np.uint8),
        encode_image(large, "JPEG"),
    ]
    expected = [next(pipeline.map([index], want_crops=True)) for index in inputs]
    indices = np.random.default_rng(0).integers(len(inputs), size=32)
    for index, result in zip(indices, pipeline.map([inputs[index] for index in indices], want_crops=True), strict=True):
        if isinstance(expected[index], InputError):
            assert str(result) == str(expected[index])
        else:
            assert_same_words(result, expected[index])
            assert [crop.shape for crop in result.crops] == [crop.shape for crop in expected[index].crops]


@pytest.mark.parametrize("buffer_type", ["array", "Pillow image"])
def test_map_over_refilled_buffer_gives_each_frame_its_result(pipeline, buffer_type):
    frames = [render_text_image((256, 160), [("Bakery", 30, top)], 36) for top in (10, 60, 110)] * 4

    def generate_frames():
        array, image = np.array(frames[0][0]), frames[0][0].copy()
        for frame, _ in frames:
            array[:] = frame
            image.paste(frame)
            yield array if buffer_type == "array" else image

    for result, (_, outlines) in zip(pipeline.map(generate_frames()), frames, strict=True):
        assert len(result) == count_matched(result.polygons, outlines) == 1


def inject_failure(monkeypatch, width, error_type):
    def detect_or_fail(detector, image, options):
        if image.width == width:
            raise error_type
        return detect_boxes(detector, image, options)

    monkeypatch.setattr("glyphspot.pipeline.detect_boxes", detect_or_fail)


class FailingPath(os.PathLike):
    def __fspath__(self):
        raise ZeroDivisionError


@pytest.mark.parametrize("origin", ["stage", "input"])
def test_unexpected_exception_is_raised_after_all_earlier_results(monkeypatch, origin):
    # With one worker, widths 13 to 16 are one group.
    images, widths = [np.zeros((4, width), np.uint8) for width in range(1, 19)], []
    if origin == "stage":
        inject_failure(monkeypatch, 15, ZeroDivisionError)
    else:
        images[14] = FailingPath()
    with pytest.raises(ZeroDivisionError):
        widths.extend(result.width for result in Pipeline(cores=1).map(images))
    assert widths == list(range(1, 15))


def test_memory_error_fails_only_its_image(pipeline, monkeypatch):
    inject_failure(monkeypatch, 2, MemoryError)
    first, error, last = pipeline.map(np.zeros((4, width), np.uint8) for width in (1, 2, 3))
    assert (first.width, last.width) == (1, 3)
    assert isinstance(error, InputError) and "not enough memory" in str(error)


def test_returned_errors_do_not_retain_images(pipeline):
    images = [np.zeros((40, 40, 3 if number % 4 else 2), np.uint8) for number in range(40)]
    references = [weakref.ref(image) for image in images]
    results = list(pipeline.map(images))
    del images
    gc.collect()
    assert sum(isinstance(result, InputError) for result in results) == 10
    assert not any(image() is not None for image in references)


@pytest.mark.parametrize(
    "continuation", ["os.wait() if os.fork() else print_word_count()", "threading.Timer(0.3, print_word_count).start()"]
)
def test_pipeline_works_after_fork_and_main_thread_exit(pipeline, continuation):
    code = f"""
import os, signal, threading
from glyphspot import Pipeline
pipeline = Pipeline(cores=2)
def print_word_count():
    signal.alarm(60)
    print(len(pipeline.detect({str(SAMPLE)!r})), flush=True)
print_word_count()
{continuation}
"""
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"%d" % len(pipeline.detect(SAMPLE))] * 2


def test_opencv_thread_count_is_restored(pipeline):
    cv2.setNumThreads(3)
    list(pipeline.map([SAMPLE, b"", SAMPLE]))
    assert cv2.getNumThreads() == 3
    cv2.setNumThreads(-1)


def test_allowed_scripts_limit_the_choice(pipeline):
    assert set(pipeline.detect(SAMPLE, allowed_scripts=["Latn", "Arab"]).scripts) == {"Latn", "Arab"}


@pytest.mark.parametrize(
    "options",
    [{"size": 0}, {"size": "big"}, {"size": 60_000}, {"allowed_scripts": ["Latin"]}, {"allowed_scripts": "Latn"}],
)
def test_invalid_options_raise(pipeline, options):
    with pytest.raises(InputError, match=r"size|allowed scripts"):
        pipeline.detect(SAMPLE, **options)


def test_detect_imports_no_pytorch_opens_no_socket_and_repairs_cache(tmp_path):
    program = """
import os, sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and os._exit(7))
import glyphspot
assert len(glyphspot.Pipeline().detect(sys.argv[1]))
assert not [name for name in ("torch", "openvino_telemetry", "onnxruntime") if sys.modules.get(name)]
"""
    # OpenVINO disables its telemetry when CI is set, which would mask a failure here.
    environment = {name: value for name, value in os.environ.items() if name != "CI"}
    for _ in range(2):
        command = [sys.executable, "-c", program, SAMPLE]
        subprocess.run(command, env=environment | {"XDG_CACHE_HOME": str(tmp_path)}, check=True, timeout=120)
        graphs = list(tmp_path.glob("glyphspot/*.compiled"))
        assert len(graphs) == 3 and all(graph.stat().st_size > 1000 for graph in graphs)
        for graph in graphs:
            os.truncate(graph, 1000)


def test_min_score_adds_or_removes_words(pipeline, data):
    path = sorted((data / "photos/icdar2015/val").glob("*.[jw]*"))[0]
    low, default, high = (pipeline.detect(path, size=640, min_score=score) for score in (0.1, 0.45, 0.7))
    assert len(low) > len(default) >= len(high)
    assert 0.1 < low.scores.min() < 0.45
    assert (high.scores > 0.7).all()


@pytest.mark.parametrize("min_score", [0, -1, 1.5, float("nan"), "0.5", None])
def test_invalid_min_score_is_rejected(pipeline, min_score):
    with pytest.raises(InputError, match="min_score"):
        pipeline.detect(b"", min_score=min_score)

import pickle

import cv2
import numpy as np
import pytest
import shapely

from glyphspot import SCRIPTS
from glyphspot.geometry import ribbons
from glyphspot_training.cli import main
from glyphspot_training.dataset import read_labeled_images
from glyphspot_training.readers.class_directories import list_class_images, read_transcriptions
from glyphspot_training.synthesis.layout import Block
from glyphspot_training.synthesis.paint import WHITE
from glyphspot_training.synthesis.scenes.canvas import Box, Canvas
from glyphspot_training.synthesis.scenes.kinds import SCENE_KINDS
from glyphspot_training.synthesis.vocabulary import identifies_script
from helpers import count_matched


def run_synthesize(kind, lettering_directory, output_directory, count, *options):
    arguments = ["--lettering", lettering_directory, "--out", output_directory, "--count", count, "--seed", 5, *options]
    return main(["synthesize", kind, *map(str, arguments)])


def test_every_script_has_crops_whose_text_identifies_it(synthesizer):
    for script in SCRIPTS:
        for seed in range(8):
            crop = synthesizer.generate_crop(np.random.default_rng(seed), [script])
            assert crop.script == script and identifies_script(crop.text, script)
            assert crop.image.dtype == np.uint8 and crop.image.shape[2] == 3 and np.ptp(crop.image) > 20


def test_scene_depends_only_on_its_seed(synthesizer):
    scenes = {kind: synthesizer.generate_scene(np.random.default_rng(1), kind) for kind in SCENE_KINDS}
    worker = pickle.loads(pickle.dumps(synthesizer))
    for kind, expected in reversed(scenes.items()):
        scene = worker.generate_scene(np.random.default_rng(1), kind)
        assert np.array_equal(scene.image, expected.image) and np.array_equal(scene.ribbons, expected.ribbons)
        assert scene.texts == expected.texts


def test_labels_of_every_kind_are_valid_polygons_around_ink(synthesizer):
    for kind in SCENE_KINDS:
        scenes = [synthesizer.generate_scene(np.random.default_rng(seed), kind) for seed in range(2, 5)]
        assert any(scene.texts for scene in scenes) == (kind != "negative")
        for scene in scenes:
            assert scene.ribbons.dtype == np.float32 and len(scene.ribbons) == len(scene.texts)
            assert shapely.is_valid(shapely.polygons(scene.ribbons)).all()
            assert (ribbons.get_signed_areas(scene.ribbons) > 0).all()
            gray = cv2.cvtColor(scene.image, cv2.COLOR_RGB2GRAY)
            for left, top, right, bottom in ribbons.get_bounds(scene.ribbons).clip(0).round().astype(int):
                assert np.ptp(gray[top:bottom, left:right]) > 10, kind


@pytest.mark.parametrize(
    ("x", "height", "expected_texts", "ignored_count"),
    [(50, 20, ["word"], 0), (-30, 20, ["?"], 0), (-85, 20, [], 1), (-150, 20, [], 0), (50, 4, [], 1)],
)
def test_label_is_trimmed_or_ignored_at_image_border(x, height, expected_texts, ignored_count):
    canvas = Canvas.create_solid(200, 100, WHITE)
    outline = ribbons.from_quads(Box(0, 0, 100, height).quad[None])
    canvas.add_labels(Block(np.zeros((height, 100), np.uint8), outline, ["word"]), x, 10)
    scene = canvas.to_scene("test")
    assert (scene.texts, len(scene.ignored)) == (expected_texts, ignored_count)
    if expected_texts:
        assert ribbons.get_bounds(scene.ribbons)[0] == pytest.approx([max(x, 0), 10, x + 100, 30], abs=3.5)


def test_written_crops_are_seeded_and_readable(font_directory, tmp_path):
    for name in ("first", "second"):
        assert run_synthesize("crops", font_directory, tmp_path / name, 2 * len(SCRIPTS)) == 0
    first, second = (
        [(path.read_bytes(), script) for path, script in list_class_images(tmp_path / name)]
        for name in ("first", "second")
    )
    assert first == second
    assert {script for _, script in first} == set(SCRIPTS)
    assert len(read_transcriptions(tmp_path / "first")) == len(first)


def test_held_out_crops_name_skipped_scripts(font_directory, tmp_path, capsys):
    assert run_synthesize("crops", font_directory, tmp_path, 12, "--held-out-fonts") == 0
    written = {script for _, script in list_class_images(tmp_path)}
    skipped = capsys.readouterr().err.partition("held-out font:")[2].splitlines()[0].split()
    assert written and skipped and written.isdisjoint(skipped)


@pytest.mark.parametrize("size", [None, 1024])
def test_detector_finds_words_of_written_scenes(font_directory, pipeline, tmp_path, size):
    assert run_synthesize("scenes", font_directory, tmp_path, 6) == 0
    images = read_labeled_images(tmp_path)
    match_count = sum(count_matched(pipeline.detect(image.path, size=size).polygons, image.ribbons) for image in images)
    assert match_count > 0.5 * sum(len(image.words) for image in images) > 0

"""The files of `glyphspot detect --coco` and `--icdar` as training labels."""

import json
import shutil

import numpy as np
import pytest
from PIL import ExifTags, Image

from glyphspot import SCRIPTS
from glyphspot_client.demo import SAMPLE
from glyphspot_training.classifier.data import read_examples
from glyphspot_training.dataset import read_labeled_images
from glyphspot_training.labels import LabelError
from helpers import count_matched, run_command

QUAD = "10,20,70,20,70,40,10,40"


def write_image(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (200, 100)).save(path)


def list_scripts_and_texts(images):
    return [[(label.script, label.text) for label in image.labels] for image in images]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """A working directory with the exports of an image that is stored upside down, and the command's result."""
    directory, exif = tmp_path_factory.mktemp("exported"), Image.Exif()
    (directory / "images").mkdir()
    exif[ExifTags.Base.Orientation] = 3
    Image.open(SAMPLE).rotate(180).save(directory / "images/sign.png", exif=exif)
    process, [result] = run_command("detect", "images", "--coco=out/coco.json", "--icdar=icdar", cwd=directory)
    assert process.returncode == 0, process.stderr
    return directory, result["texts"]


@pytest.mark.parametrize("labels", ["out/coco.json", "icdar", "renamed"])
def test_export_round_trip(exported, labels):
    directory, texts = exported
    if labels == "renamed":
        (directory / labels).mkdir()
        shutil.copy(directory / "icdar/res_sign.txt", directory / "renamed/sign.txt")
    [image] = read_labeled_images(directory / "images", directory / labels)
    assert list_scripts_and_texts([image]) == [[(text["script"], "?") for text in texts]]
    assert count_matched(image.ribbons, np.float32([text["polygon"] for text in texts])) >= len(texts) - 2 > 5
    np.testing.assert_array_equal(image.read(), Image.open(SAMPLE))
    examples = read_examples(directory / "images", SCRIPTS, labels=directory / labels)
    assert {"Arab", "Latn"} <= {example.script for example in examples} <= {text["script"] for text in texts}
    assert not any(example.text for example in examples)


@pytest.mark.parametrize("file_name", ["a.jpg", "../data/a.jpg", "home/data/a.jpg", "/moved/a.jpg", r"C:\data\a.jpg"])
def test_coco_file_name_is_resolved(tmp_path, file_name):
    write_image(tmp_path / "data/a.jpg")
    (tmp_path / "out").mkdir()
    images = [{"id": 1, "file_name": file_name, "width": 200, "height": 100}]
    (path := tmp_path / "out/coco.json").write_text(json.dumps({"images": images, "annotations": []}))
    assert read_labeled_images(tmp_path / "data", path)[0].path.samefile(tmp_path / "data/a.jpg")
    path.write_text(
        json.dumps({"images": [*images, images[0] | {"id": 2, "file_name": "day2/a.jpg"}], "annotations": []})
    )
    with pytest.raises(LabelError, match="both match"):
        read_labeled_images(tmp_path / "data", path)


def test_result_files_in_subdirectories_and_after_name_collisions(tmp_path):
    (tmp_path / "out/day").mkdir(parents=True)
    for name, stem, script in (("a.jpg", "a", "Arab"), ("a.png", "a-2", "Hani"), ("day/a.jpg", "a", "Zyyy")):
        write_image(tmp_path / "data" / name)
        (tmp_path / "out" / name).with_name(f"res_{stem}.txt").write_text(f"{QUAD},{script}\n")
    with pytest.raises(LabelError, match="matches both"):
        read_labeled_images(tmp_path / "data", tmp_path / "out")
    entry = {"export": "icdar", "stem": "a-2", "path": "../data/a.png"}
    (tmp_path / "out/.glyphspot-manifest.jsonl").write_text(json.dumps(entry))
    images = read_labeled_images(tmp_path / "data", tmp_path / "out")
    assert list_scripts_and_texts(images) == [[("Arab", "?")], [("Hani", "?")], [("Zyyy", "?")]]
    assert len(read_examples(tmp_path / "data", SCRIPTS, labels=tmp_path / "out")) == 3


def test_transcriptions_take_precedence_and_may_equal_a_script_code(tmp_path):
    for name, text in (("a", "Thai"), ("b", "shop")):
        write_image(tmp_path / f"{name}.jpg")
        (tmp_path / f"{name}.txt").write_text(f"{QUAD},{text}\n")
        (tmp_path / f"res_{name}.txt").write_text(f"{QUAD},Latn\n")
    assert list_scripts_and_texts(read_labeled_images(tmp_path)) == [[(None, "Thai")], [(None, "shop")]]

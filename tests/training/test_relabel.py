import numpy as np
from PIL import ExifTags, Image

from glyphspot.geometry import ribbons
from glyphspot_client.demo import SAMPLE
from glyphspot_training import cli
from glyphspot_training.dataset import LabeledImage, read_labeled_images
from glyphspot_training.labels import Label
from glyphspot_training.readers.plain import write_labels
from glyphspot_training.relabel import merge_punctuation


def create_label(text, left, right, top=0, bottom=20):
    return Label(ribbons.get_box_corners(np.float32([left, top, right, bottom])), text)


def test_punctuation_merges_with_adjacent_words_on_same_line():
    labels = [
        create_label("555", 0, 40),
        create_label("-", 42, 48, 8, 12),
        create_label("0100", 50, 100),
        create_label("next", 102, 150),
    ]
    labels += [create_label("below", 0, 100, 22, 42), create_label("!", 300, 305), create_label("###", 400, 420)]
    merged = {each.text: each for each in merge_punctuation(LabeledImage(SAMPLE, labels))}
    assert set(merged) == {"555-0100", "next", "below", "###"}
    assert ribbons.get_bounds(merged["555-0100"].outline).tolist() == [0, 0, 100, 20]


def test_only_lines_in_unspaced_scripts_are_kept(pipeline, tmp_path):
    result = pipeline.detect(SAMPLE, allowed_scripts=["Latn", "Hani", "Thai", "Arab", "Deva", "Taml"])
    Image.open(SAMPLE).save(tmp_path / "a.png")
    write_labels(
        tmp_path / "a.txt",
        [
            Label(result[result.scripts == "Thai"].polygons[0], "?"),
            Label(result[result.scripts == "Arab"].polygons[0], "?"),
        ],
    )
    command = ["relabel", "lines", "--data", str(tmp_path), "--out", str(tmp_path / "out")]
    assert cli.main(command) == 0
    assert [each.text for each in read_labeled_images(tmp_path / "out")[0].labels] == ["?", "###"]
    assert cli.main(command) == 1, "a non-empty output directory is rejected"


def test_stated_scripts_are_kept(tmp_path):
    Image.new("RGB", (200, 60)).save(tmp_path / "a.png")
    lines = ["0,0,40,0,40,20,0,20,Japanese,東京", "42,8,48,8,48,12,42,12,Symbols,!", "0,30,90,30,90,50,0,50,None,###"]
    (tmp_path / "gt_a.txt").write_text("\n".join(lines), "utf-8")
    assert cli.main(["relabel", "signs", f"--data={tmp_path}", f"--out={tmp_path / 'out'}"]) == 0
    [image] = read_labeled_images(tmp_path / "out")
    assert {label.text: label.script for label in image.labels} == {"東京!": "Jpan", "###": None}


def test_exported_labels_of_rotated_photo_stay_on_their_pixels(tmp_path):
    pixels, exif = np.zeros((48, 96, 3), np.uint8), Image.Exif()
    pixels[32:, 48:], exif[ExifTags.Base.Orientation] = 255, 3
    Image.fromarray(pixels).save(tmp_path / "a.jpg", exif=exif)
    (tmp_path / "res_a.txt").write_text("0,0,48,0,48,16,0,16,Cyrl")
    assert cli.main(["relabel", "signs", f"--data={tmp_path}", f"--out={tmp_path / 'out'}"]) == 0
    [image] = read_labeled_images(tmp_path / "out")
    assert [(word.script, *word.outline.max(0)) for word in image.words] == [("Cyrl", 48, 16)]
    assert image.read()[:16, :48].min() > 200

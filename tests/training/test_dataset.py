"""Glyphspot's own label format, EXIF orientation, and the script of a transcription."""

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from glyphspot import InputError
from glyphspot_training.dataset import read_labeled_images
from glyphspot_training.labels import Label, LabelError
from glyphspot_training.readers.label_files import read_labels
from glyphspot_training.readers.plain import write_labels
from glyphspot_training.text_scripts import get_text_script, is_script_identifiable, parse_script_name
from helpers import create_box_ribbon, create_random_ribbon

QUAD = "1,2,30.5,2,30.5,12,-1,12,"
NUMBERS = ["2027", "1,000", "1,000,000", "1,200,000", "1,250,500", "12,345,678.90", "1,200,000 won", "3,500,250,125"]


def parse_labels(tmp_path, content):
    (tmp_path / "labels.txt").write_bytes(content.encode())
    return read_labels(tmp_path / "labels.txt")


@pytest.mark.parametrize("text", ["shop", "###", "a,b", ",", "회생", "12,ab", "", "10,200,30", *NUMBERS])
def test_transcription_is_parsed_verbatim(tmp_path, text):
    [label] = parse_labels(tmp_path, f"\ufeff{QUAD}{text}\r\n\r\n5,5,dot\r\n5,5,1,000\r\n")
    assert (label.outline.tolist(), label.text) == ([[1, 2], [30.5, 2], [30.5, 12], [-1, 12]], text)


def test_grouped_number_is_text_even_if_point_lies_on_box(tmp_path):
    [label] = parse_labels(tmp_path, "1,100,400,100,400,300,1,300,1,200,000")
    assert (len(label.outline), label.text) == (4, "1,200,000")


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("text", ["000", "125", "1,200,000"])
def test_integer_outline_keeps_all_points_before_numeric_text(tmp_path, seed, text):
    outline = create_random_ribbon(np.random.default_rng(seed)).round().astype(int)
    [label] = parse_labels(tmp_path, ",".join([*map(str, outline.ravel()), text]))
    assert (label.outline.tolist(), label.text) == (outline.tolist(), text)


@pytest.mark.parametrize("seed", range(20))
def test_labels_round_trip(tmp_path, seed):
    rng = np.random.default_rng(seed)
    texts = ["w" + "".join(rng.choice(list("a,1.я#"), 6)), f"{rng.integers(10**9):,}"]
    labels = [Label(rng.uniform(-20, 900, (rng.integers(4, 25), 2)).round(1), text) for text in texts]
    write_labels(tmp_path / "labels.txt", labels)
    for actual, label in zip(read_labels(tmp_path / "labels.txt"), labels, strict=True):
        np.testing.assert_allclose(actual.outline, label.outline, atol=1e-3)
        assert actual.text == label.text


@pytest.mark.parametrize(
    "line",
    ["nonsense", "1,2,3O,2,30,12,1,12,typo", "1,2,30,2,30,12,1,short", "1,2,30,2,30,12,1,12", "1;2;30;2;30;12;1;12;a"],
)
def test_invalid_line_error_names_file_and_line(tmp_path, line):
    with pytest.raises(LabelError, match=r"labels\.txt, line 3"):
        parse_labels(tmp_path, f"{QUAD}shop\n\n{line}\n")


def test_non_utf8_error_names_file_and_line(tmp_path):
    (tmp_path / "labels.txt").write_bytes(f"{QUAD}shop\n{QUAD}café\n".encode("cp1252"))
    with pytest.raises(LabelError, match=r"labels\.txt, line 2: .*UTF-8"):
        read_labels(tmp_path / "labels.txt")


def test_each_image_is_paired_with_its_label_file(tmp_path):
    for name, labels in (("1.JPG", "1.TXT"), ("01.png", "01.txt"), ("가게 v1.2.jpeg", "가게 v1.2.txt")):
        Image.new("RGB", (40, 20)).save(tmp_path / name)
        (tmp_path / labels).write_text(QUAD + name, "utf-8")
    assert [image.words[0].text == image.path.name for image in read_labeled_images(tmp_path)] == [True] * 3
    (tmp_path / "01.txt").unlink()
    with pytest.raises(LabelError, match=r"01\.png has no label file"):
        read_labeled_images(tmp_path)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_labels_refer_to_stored_pixels(tmp_path, orientation):
    pixels = np.zeros((48, 96, 3), np.uint8)
    pixels[8:16, 16:40] = 255
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    Image.fromarray(pixels).save(tmp_path / "bar.JPG", exif=exif, quality=100)
    write_labels(tmp_path / "bar.txt", [Label(create_box_ribbon(16, 8, 40, 16), "bar")])
    [labeled_image] = read_labeled_images(tmp_path)
    np.testing.assert_array_equal(labeled_image.read() > 128, pixels > 128)
    displayed = ImageOps.exif_transpose(Image.open(labeled_image.path)).point(lambda value: 255 * (value > 128))
    [stored] = labeled_image.to_label_coordinates([create_box_ribbon(*displayed.getbbox())])
    assert [*stored.min(0), *stored.max(0)] == pytest.approx([16, 8, 40, 16])


def test_damaged_image_error_names_file(tmp_path):
    (tmp_path / "cut.jpg").write_bytes(b"\xff\xd8\xff")
    (tmp_path / "cut.txt").touch()
    with pytest.raises(InputError, match=r"cut\.jpg"):
        read_labeled_images(tmp_path)[0].read()


@pytest.mark.parametrize(
    ("text", "script", "is_identifiable"),
    [
        ("Café-2", "Latn", True),
        ("A4-b", "Latn", False),
        ("12:30", "Zyyy", False),
        ("東京", "Hani", True),
        ("東京へ", "Jpan", True),
        ("서울", "Kore", True),
        ("2층", "Kore", False),
        ("abcд", None, True),
        ("Հայ", "Armn", True),
        ("ⵜⵉⴼ", None, True),
    ],
)
def test_get_text_script(text, script, is_identifiable):
    assert (get_text_script(text), is_script_identifiable(text)) == (script, is_identifiable)


def test_parse_script_name():
    assert [parse_script_name(name) for name in ("latn", "Armenian", "Armn", "train")] == ["Latn", "Armn", "Armn", None]


def test_pdf_beside_images_is_not_a_sample(tmp_path):
    for name in ("a.png", "paper.pdf"):
        Image.new("RGB", (40, 20)).save(tmp_path / name)
    (tmp_path / "a.txt").touch()
    assert [image.path.name for image in read_labeled_images(tmp_path)] == ["a.png"]

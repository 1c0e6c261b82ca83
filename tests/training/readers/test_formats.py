"""Each public label format, on small files written to its specification."""

import json

import numpy as np
import pytest
from PIL import ExifTags, Image
from scipy.io import savemat

from glyphspot import SCRIPTS
from glyphspot_training.dataset import read_labeled_images
from glyphspot_training.labels import LabelError
from glyphspot_training.readers.class_directories import list_class_images

QUAD = [[10, 20], [70, 22], [70, 40], [10, 38]]
CURVE = [[100 + 10 * step, 50 + step] for step in range(7)] + [[160 - 10 * step, 76 - step] for step in range(7)]
SIW_13 = "Arabic Cambodian Chinese English Greek Hebrew Japanese Kannada Korean Mongolian Russian Thai Tibetan"
CVSI_2015 = "Arabic Bengali English Gujrathi Hindi Kannada Oriya Punjabi Tamil Telegu"


def join_coordinates(points):
    return ",".join(map(str, np.ravel(points)))


def create_cell_array(rows):
    table = np.empty((len(rows), len(rows[0])), object)
    for row, column in np.ndindex(table.shape):
        table[row, column] = rows[row][column]
    return table


def write_image(path, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (200, 100)).save(path, **options)


def list_labels(image):
    return [(label.outline.tolist(), label.text) for label in image.labels]


OFFSETS = f"100,50,160,76,{join_coordinates(np.subtract(CURVE, [100, 50]))}\n"
TOTAL_TEXT = """x: [[10 70 70 10]], y: [[ 20  22
  40  38]], ornt: [u'h'], transcriptions: [u"Joe's, [1]"]
x: [[5]], y: [[5]], ornt: [u'#'], transcriptions: [u'#']
x: [[10 70 70 10]], y: [[20 22 40 38]], ornt: [], transcriptions: [u'caf\\xe9']
x: [[10 70 70 10]], y: [[20 22 40 38]], ornt: [u'#'], transcriptions: [u'#']
"""
CTW_XML = f"""<Annotations><image file="1001.jpg"><box height="26" left="100" top="50" width="60">
<label>FISH &amp; CHIPS</label><segs>{join_coordinates(CURVE)}</segs><pts x="110" y="60"/></box></image></Annotations>
"""
FILES = {
    "total-text": ("img7", "poly_gt_img7.txt", TOTAL_TEXT, [(QUAD, "Joe's, [1]"), (QUAD, "café"), (QUAD, "###")]),
    "icdar 2015": (
        "img_7",
        "gt_img_7.txt",
        f"{join_coordinates(QUAD)},12,30,ab\n{join_coordinates(QUAD)},###\n",
        [(QUAD, "12,30,ab"), (QUAD, "###")],
    ),
    "icdar mlt": (
        "tr_img_00007",
        "tr_img_00007.txt",
        f"{join_coordinates(QUAD)},Latin,1,200,000\n{join_coordinates(QUAD)},None,###\n",
        [(QUAD, "1,200,000"), (QUAD, "###")],
    ),
    "ctw1500 offsets": ("1001", "1001.txt", OFFSETS * 2, [(CURVE, "?")] * 2),
    "ctw1500 lines": (
        "1001",
        "0001001.txt",
        f"{join_coordinates(CURVE)},####NO. 1, MAIN ST\n{join_coordinates(CURVE)},#######\n",
        [(CURVE, "NO. 1, MAIN ST"), (CURVE, "###")],
    ),
    "ctw1500 quoted": (
        "1001",
        "1001.txt",
        f'{join_coordinates(CURVE)},"1,2, "A""\n{join_coordinates(CURVE)},"###"\n',
        [(CURVE, '1,2, "A"'), (CURVE, "###")],
    ),
    "ctw1500 xml": ("1001", "1001.xml", CTW_XML, [(CURVE, "FISH & CHIPS")]),
}


@pytest.mark.parametrize("label_format", FILES)
@pytest.mark.parametrize(
    "convert_text", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n")], ids=["clean", "windows"]
)
def test_per_image_label_file(tmp_path, label_format, convert_text):
    stem, name, content, expected = FILES[label_format]
    write_image(tmp_path / "images" / f"{stem}.JPG")
    (tmp_path / name).write_bytes(convert_text(content).encode())
    [image] = read_labeled_images(tmp_path / "images", tmp_path)
    assert list_labels(image) == expected


@pytest.mark.parametrize("label_format", FILES)
def test_invalid_line_error_names_file_and_line(tmp_path, label_format):
    stem, name, content, _ = FILES[label_format]
    write_image(tmp_path / f"{stem}.jpg")
    (tmp_path / name).write_text(content + ("x: [[1 2]]" if label_format == "total-text" else "10,20,70"), "utf-8")
    with pytest.raises(LabelError, match=f"{name}, line {len(content.splitlines()) + 1}:"):
        read_labeled_images(tmp_path)


def test_total_text_record_without_final_bracket(tmp_path):
    write_image(tmp_path / "img7.jpg")
    (tmp_path / "poly_gt_img7.txt").write_text(TOTAL_TEXT.replace("]\n", "\n"))
    assert list_labels(read_labeled_images(tmp_path)[0]) == FILES["total-text"][3]


@pytest.mark.parametrize("label_format", ["ctw1500 quoted", "ctw1500 offsets"])
def test_ctw1500_count_line(tmp_path, label_format):
    stem, name, content, expected = FILES[label_format]
    write_image(tmp_path / f"{stem}.jpg")
    (tmp_path / name).write_text(f"2\n{content}")
    assert list_labels(read_labeled_images(tmp_path)[0]) == expected
    (tmp_path / name).write_text(f"3\n{content}")
    with pytest.raises(LabelError, match="line 1: expected 3 labels, got 2"):
        read_labeled_images(tmp_path)


def test_mlt_script_field(tmp_path):
    write_image(tmp_path / "img_1.png")
    lines = [f"{join_coordinates(QUAD)},{rest}" for rest in ("Japanese,東京", "Bangla,ঢাকা", "Symbols,+", "Mixed,a東")]
    (tmp_path / "gt_img_1.txt").write_text("\n".join(lines), "utf-8")
    assert [label.script for label in read_labeled_images(tmp_path)[0].labels] == ["Jpan", "Beng", "Zyyy", None]


@pytest.mark.parametrize(("name", "table"), [("poly_gt_img7.mat", "polygt"), ("gt_img7.mat", "gt")])
def test_total_text_in_matlab_files(tmp_path, name, table):
    write_image(tmp_path / "img7.jpg")
    x, y = np.int16(QUAD).T
    savemat(
        tmp_path / name, {table: create_cell_array([["x:", x, "y:", y, "shop", "h"], ["x:", x, "y:", y, "#", "#"]])}
    )
    assert list_labels(read_labeled_images(tmp_path)[0]) == [(QUAD, "shop"), (QUAD, "###")]
    savemat(tmp_path / name, {table: create_cell_array([["x:", x, "y:", y[1:], "shop", "h"]])})
    with pytest.raises(LabelError, match=f"{name}, row 1: 4 values of x, but 3 of y"):
        read_labeled_images(tmp_path)
    (tmp_path / name).write_bytes(b"cut")
    with pytest.raises(LabelError, match=f"{name} cannot be read"):
        read_labeled_images(tmp_path)


def test_synthtext(tmp_path):
    names, quads = ["8/ballet_1.jpg", "9/ant_2.jpg"], np.float32([QUAD, np.add(QUAD, 5), np.add(QUAD, 9)])
    for name in names:
        write_image(tmp_path / name)
    tables = {"imnames": create_cell_array([names]), "wordBB": create_cell_array([[quads.T, quads[0].T]])}
    savemat(
        tmp_path / "gt.mat", tables | {"txt": create_cell_array([[np.array(["the\nold ", "mill"]), np.array(["one"])]])}
    )
    many, one = read_labeled_images(tmp_path)
    assert list_labels(many) == list(zip(quads.tolist(), ["the", "old", "mill"], strict=True))
    assert (one.path, list_labels(one)) == (tmp_path / names[1], [(QUAD, "one")])
    savemat(tmp_path / "gt.mat", tables | {"txt": create_cell_array([[np.array(["a b c"]), np.array(["two words"])]])})
    with pytest.raises(LabelError, match=r"gt\.mat, image 2: 2 words"):
        read_labeled_images(tmp_path)


def read_coco_annotations(directory, annotations, size=(200, 100)):
    images = [{"id": 7, "file_name": "images/a.jpg", "width": size[0], "height": size[1]}]
    content = {"images": images, "annotations": [{"image_id": 7} | each for each in annotations], "categories": []}
    (directory / "instances.json").write_text(json.dumps(content), "utf-8-sig")
    return read_labeled_images(directory)[0]


def test_coco(tmp_path):
    write_image(tmp_path / "images/a.jpg")
    flat, box = np.ravel(QUAD).tolist(), [[10, 20], [70, 20], [70, 40], [10, 40]]
    *labels, (hull, _) = list_labels(
        read_coco_annotations(
            tmp_path,
            [
                {"segmentation": [flat], "iscrowd": 0, "attributes": {"transcription": "shop"}},
                {"segmentation": [], "bbox": [10, 20, 60, 20]},
                {"segmentation": {"counts": [1], "size": [100, 200]}, "bbox": [10, 20, 60, 20], "iscrowd": 1},
                {"segmentation": [[10, 20, 30, 20, 30, 40, 10, 40], [50, 20, 70, 20, 70, 40, 50, 40]]},
            ],
        )
    )
    assert labels == [(QUAD, "shop"), (box, "?"), (box, "###")]
    assert sorted(hull) == sorted(box)


@pytest.mark.parametrize(
    ("annotation", "message"),
    [
        ({"segmentation": [[1, 2, 3]]}, "even coordinate count"),
        ({"segmentation": {"counts": "abc"}}, "list of polygons"),
        ({"image_id": 8}, "no image has the id 8"),
        ({}, "'bbox' is missing"),
    ],
)
def test_invalid_coco_annotation_error_names_position(tmp_path, annotation, message):
    with pytest.raises(LabelError, match=rf"instances\.json, annotation 1: .*{message}"):
        read_coco_annotations(tmp_path, [annotation])


def test_coco_size_selects_stored_or_rotated_pixels(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    write_image(tmp_path / "images/a.jpg", exif=exif)
    for size in ((200, 100), (100, 200)):
        assert read_coco_annotations(tmp_path, [], size).read().shape[1::-1] == size
    with pytest.raises(LabelError, match=r"a\.jpg is .* but its labels are for"):
        read_coco_annotations(tmp_path, [], (400, 200)).read()


def test_siw_13_and_cvsi_2015_classes_map_to_twenty_scripts(tmp_path):
    for name in {*SIW_13.split(), *CVSI_2015.split()}:
        write_image(tmp_path / name / "1.jpg")
    (tmp_path / "z_list").mkdir()
    assert sorted(script for _, script in list_class_images(tmp_path)) == list(SCRIPTS[: SCRIPTS.index("Zyyy")])
    write_image(tmp_path / "misc/1.jpg")
    with pytest.raises(LabelError, match="no known script: misc"):
        list_class_images(tmp_path)

"""Where the coordinates of a label line end and its transcription starts."""

import numpy as np
import pytest

from glyphspot_training.labels import LabelError
from glyphspot_training.readers.label_files import read_labels
from helpers import create_random_ribbon

TEXTS = [
    "shop",
    "2027",
    "31,000.00",
    "1.234,56",
    "12,50",
    "1,000",
    "1,50,000",
    "12,34,56,789",
    "1,234,567,890",
    "12,14,JALAN SAGU",
    "3,4,5,6,B",
]


@pytest.fixture
def parse_labels(tmp_path):
    def parse(*lines, name="labels.txt"):
        (tmp_path / name).write_text("\n".join(lines), "utf-8")
        return [(label.outline.tolist(), label.text) for label in read_labels(tmp_path / name)]

    return parse


def format_line(points, *text):
    return ",".join([*map(str, np.ravel(points)), *text])


@pytest.mark.parametrize("name", ["labels.txt", "gt_labels.txt"])
@pytest.mark.parametrize("text", TEXTS)
def test_two_corner_box(parse_labels, text, name):
    box = [[10, 20], [110, 20], [110, 50], [10, 50]]
    assert parse_labels("10,20,110,50,shop", f"10,20,110,50,{text}", name=name) == [(box, "shop"), (box, text)]
    # Without another line, four more numbers could be a quad's.
    if text != "3,4,5,6,B":
        assert parse_labels(f"10,20,110,50,{text}", name=name) == [(box, text)]


def test_box_file_variants(parse_labels):
    box = [[10, 20], [110, 20], [110, 50], [10, 50]]
    lines = ["10,20,110,50", '10, 20, 110, 50, "a, b"', format_line(box, "quad")]
    assert parse_labels(*lines) == [(box, "?"), (box, "a, b"), (box, "quad")]
    with pytest.raises(LabelError, match=r"line 4: .*left < right"):
        parse_labels(*lines, "200,20,100,30,width and height")


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize(
    "quad",
    [
        [[300, 200], [500, 200], [500, 240], [300, 240]],
        [[10, 10], [200, 10], [200, 40], [10, 40]],
        [[140, 130], [320, 145], [315, 210], [142, 160]],
        [[10.0, 10.0], [200.0, 10.0], [200.0, 40.0], [10.0, 40.0]],
    ],
)
def test_numbers_after_quad_are_transcription(parse_labels, quad, text):
    assert parse_labels(format_line(quad, text)) == [(quad, text)]


@pytest.mark.parametrize("text", [(), ("shop",)])
@pytest.mark.parametrize(
    "polygon",
    [
        [[10, 10], [200, 10], [200, 40], [10, 40]],
        [[20, 10], [200, 10], [200, 40], [20, 40], [8, 25]],
        [[20, 10], [200, 10], [200, 40], [20, 40], [20, 10]],
        [[100, 10], [200, 10], [200, 40], [100, 40], [10, 45], [10, 15]],
        [[110, 110], [200, 110], [300, 110], [300, 140], [200, 140], [110, 140]],
        [[200, 110], [300, 110], [300, 140], [200, 140], [110, 140], [110, 110]],
    ],
)
def test_polygon_keeps_every_point(parse_labels, polygon, text):
    assert parse_labels(format_line(polygon, *text)) == [(polygon, text[0] if text else "?")]


@pytest.mark.parametrize("seed", range(20))
def test_untranscribed_ribbon_keeps_every_point_from_any_start(parse_labels, seed):
    rng = np.random.default_rng(seed)
    polygon = np.roll(create_random_ribbon(rng).round().astype(int), rng.integers(24), axis=0).tolist()
    assert parse_labels(format_line(polygon), format_line(polygon, "shop")) == [(polygon, "?"), (polygon, "shop")]

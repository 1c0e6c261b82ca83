import json
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from glyphspot import Result
from helpers import create_box_ribbon


@pytest.fixture
def result():
    polygons = np.stack([create_box_ribbon(0, 0, 22, 10), create_box_ribbon(5, 20, 49, 30)])
    crops = [np.zeros((10, width, 3), np.uint8) for width in (22, 44)]
    return Result(60, 40, polygons, np.float32([0.9, 0.6]), np.array(["Latn", "Arab"]), np.float32([0.8, 0.7]), crops)


def test_mask_indexes_all_arrays(result):
    [text] = result[result.scripts == "Arab"]
    assert (text.script, text.score, text.crop.shape[1]) == ("Arab", pytest.approx(0.6), 44)
    assert text.polygon[0].tolist() == [5, 20]


def test_conversions(result):
    assert [shape.area for shape in result.to_shapely()] == pytest.approx([220, 440])
    table = result.to_numpy()
    assert table["script"].tolist() == ["Latn", "Arab"]
    np.testing.assert_array_equal(table["polygon"], result.polygons)
    first = json.loads(result.to_json())["texts"][0]
    assert first == {"polygon": first["polygon"], "score": 0.9, "script": "Latn", "script_score": 0.8}
    assert first["polygon"][:2] == [[0, 0], [2, 0]]


def test_empty_result_converts(result):
    empty = result[:0]
    assert (list(empty), empty.to_shapely(), len(empty.to_numpy())) == ([], [], 0)
    assert empty.to_dict() == {"width": 60, "height": 40, "texts": []}


def test_json_round_trip(result):
    for value in (result, result[:0]):
        assert Result.from_dict(json.loads(value.to_json())).to_dict() == value.to_dict()


def test_track_ids_follow_indexing(result):
    second = replace(result, tracks=np.int64([4, 9]))[1:]
    assert second.to_dict()["texts"][0]["track"] == second.to_numpy()["track"][0] == 9


def test_svg_shows_words_over_source_image(result, tmp_path):
    def get_svg_elements(value):
        return [
            (element.tag.rpartition("}")[2], element.text) for element in ElementTree.fromstring(value._repr_svg_())
        ]

    path = tmp_path / '<"&>.png'
    Image.new("RGB", (60, 40)).save(path)
    result = replace(result, scripts=np.array(["Latn", "<b>&"])).attach_source(path)
    words = [("polygon", None), ("text", "Latn"), ("polygon", None), ("text", "<b>&")]
    assert get_svg_elements(result) == [("image", None), *words]
    path.unlink()
    assert get_svg_elements(result) == [("rect", None), *words]
    assert get_svg_elements(result[:0]) == [("rect", None)]


def test_from_dict_ignores_unknown_keys(result):
    line = result.to_dict()
    line["texts"][0]["crop_path"] = "word000.png"
    assert Result.from_dict(line).to_dict() == result.to_dict()

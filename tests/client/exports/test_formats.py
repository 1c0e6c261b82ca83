import json

import numpy as np
import pytest
import shapely

from glyphspot import Result, Text
from glyphspot.geometry import ribbons
from glyphspot_client.exports import to_geojson, to_icdar, writing_coco
from glyphspot_training.readers.plain import parse_line
from helpers import (
    create_arc_ribbon,
    create_box_ribbon,
    create_random_ribbon,
)


def create_result(polygons, script="Thai"):
    return Result.from_texts(1000, 1000, [Text(polygon, 0.9, script, 0.5) for polygon in polygons])


def create_random_result(seed):
    rng = np.random.default_rng(seed)
    return create_result([create_random_ribbon(rng) for _ in range(20)])


def test_icdar_quads_start_at_upright_top_left():
    word = create_box_ribbon(10, 20, 110, 50)
    assert to_icdar(create_result([word, ribbons.rotate_start(word, 2), create_arc_ribbon(span=2)])).splitlines() == [
        "10,20,110,20,110,50,10,50,Thai",
        "110,50,10,50,10,20,110,20,Thai",
        "74,51,326,51,326,141,74,141,Thai",
    ]
    assert to_icdar(create_result([])) == ""


@pytest.mark.parametrize("seed", range(5))
def test_icdar_quads_are_clockwise_and_cover_words(seed):
    result = create_random_result(seed)
    for line, shape in zip(to_icdar(result).splitlines(), result.to_shapely(), strict=True):
        quad = parse_line(line).outline
        assert ribbons.get_signed_areas(quad) > 0
        assert shapely.Polygon(quad).intersection(shape).area > 0.75 * shape.area


@pytest.mark.parametrize("seed", range(5))
def test_geojson_parses_in_geos_and_follows_right_hand_rule(seed):
    result = create_random_result(seed)
    collection = to_geojson(result)
    for read, shape in zip(shapely.from_geojson(json.dumps(collection)).geoms, result.to_shapely(), strict=True):
        assert read.exterior.is_ccw
        assert read.equals_exact(shape, 0.01)
    assert collection["features"][0]["properties"] == {"score": 0.9, "script": "Thai", "script_score": 0.5}


def test_coco_data_set_fields(tmp_path):
    names = ['a "b",\n\\.jpg', "blank.jpg", "вывеска.jpg"]
    word = create_box_ribbon(10, 20, 110, 50)
    with writing_coco(tmp_path / "a.json") as add:
        for name, result in zip(
            names, (create_random_result(0), create_result([]), create_result([word], "Ethi")), strict=True
        ):
            add(name, result)
    coco = json.loads((tmp_path / "a.json").read_text())
    assert [(image["id"], image["file_name"]) for image in coco["images"]] == list(enumerate(names, 1))
    assert [one["id"] for one in coco["annotations"]] == list(range(1, 22))
    last, scripts = coco["annotations"][-1], {one["id"]: one["name"] for one in coco["categories"]}
    assert (last["image_id"], last["bbox"], last["area"]) == (3, [10, 20, 100, 30], 3000)
    assert [scripts[one["category_id"]] for one in coco["annotations"]] == ["Thai"] * 20 + ["Ethi"]
    np.testing.assert_allclose(last["segmentation"], word.reshape(1, -1), atol=0.01)

import json

import numpy as np
import pytest
from PIL import ExifTags, Image

from glyphspot_training import cli
from glyphspot_training.labels import Label
from glyphspot_training.readers.plain import write_labels
from helpers import create_box_ribbon, render_sign

BOXES = [create_box_ribbon(10, top, 90, top + 15) for top in (5, 30, 55, 80)]


@pytest.fixture
def evaluate(tmp_path, capsys):
    def run(directories, lines=None, *options):
        if lines is not None:
            (tmp_path / "predictions.jsonl").write_text("\r\n".join(map(json.dumps, lines)), "utf-8-sig")
            options = ("--predictions", tmp_path / "predictions.jsonl", *options)
        status = cli.main(["evaluate", "--data", *map(str, [*directories, *options])])
        out, errors = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], errors

    return run


def write_blank_image(path, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (200, 100), "white").save(path, **options)


def create_prediction(polygon, script="Latn", score=0.9):
    return {"polygon": polygon.tolist(), "score": score, "script": script, "script_score": 0.75}


@pytest.fixture
def image_directory(tmp_path):
    for name, words in (("$a_{$ 가", ["shop", "서울", "ab", "mill"]), ("other", ["far"])):
        write_blank_image(tmp_path / "photos" / f"{name}.png")
        write_labels(tmp_path / "photos" / f"{name}.txt", list(map(Label, BOXES, words)))
    return tmp_path / "photos"


def test_detection_metrics_and_report_from_predictions_file(evaluate, image_directory, tmp_path):
    texts = [
        create_prediction(BOXES[0]),
        create_prediction(BOXES[1], r"$\bad{$"),
        create_prediction(BOXES[2], "Grek"),
        create_prediction(BOXES[3] + [100, 0], score=0.5),
    ]
    lines = [{"source": r"C:\photos\$a_{$ 가.png", "texts": texts}, {"source": "other.png", "error": "failed"}]
    status, [scores], _ = evaluate([image_directory], lines, "--report", tmp_path / "report")
    assert (status, scores["word_precision"], scores["word_recall"], scores["unanswered"]) == (0, 75, 60, 1)
    assert (scores["script_words"], scores["script_accuracy"], scores["calibration_error"]) == (2, 50, 25)
    assert scores["by_script"] == {"Kore": 0, "Latn": 100}
    for name in ("precision-recall", "confusion", "worst"):
        assert np.asarray(Image.open(tmp_path / "report" / f"{name}.png")).std() > 5
    worst = json.loads((tmp_path / "report/worst.jsonl").read_text().splitlines()[0])
    assert worst == {"rank": 1, "source": str(image_directory / "$a_{$ 가.png"), "missed": 1, "false": 1}


def test_predictions_refer_to_exif_rotated_image(evaluate, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    write_blank_image(tmp_path / "photos/a.jpg", exif=exif)
    write_labels(tmp_path / "photos/a.txt", [Label(BOXES[0], "?")])
    lines = [{"source": "a.jpg", "texts": [{"polygon": create_box_ribbon(80, 10, 95, 90).tolist()}]}]
    assert evaluate([tmp_path / "photos"], lines)[1][0]["word_f"] == 100


def test_classification_metrics_from_predictions_file(evaluate, tmp_path):
    predictions = {"English/1.png": ("Latn", 0.9), "English/2.png": ("Cyrl", 0.9), "Russian/1.png": ("Cyrl", 0.6)}
    for name in [*predictions, "Russian/2.png"]:
        write_blank_image(tmp_path / "crops" / name)
    lines = [{"source": name, "script": script, "script_score": score} for name, (script, score) in predictions.items()]
    _, [scores], _ = evaluate([tmp_path / "crops"], lines, "--report", tmp_path / "report")
    assert (scores["accuracy"], scores["by_script"], scores["unanswered"]) == (50, {"Cyrl": 50, "Latn": 50}, 1)
    assert scores["calibration_error"] == 40
    assert json.loads((tmp_path / "report/worst.jsonl").read_text())["source"].endswith("English/2.png")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([{"texts": []}], "line 1: 'source' is missing"),
        ([{"source": "other.png", "texts": [{"polygon": [[1, 2]]}]}], "line 1: each text needs a polygon"),
        ([{"source": "other.png", "texts": []}] * 2, "lines 1 and 2"),
        ([{"source": "elsewhere.png", "texts": []}], "no record whose source"),
    ],
)
def test_invalid_prediction_error_names_line(evaluate, image_directory, lines, message):
    status, scores, errors = evaluate([image_directory], lines)
    assert (status, scores) == (1, [])
    assert message in errors


def test_unlabeled_images_are_evaluated_despite_missing_directory(evaluate, tmp_path):
    write_blank_image(tmp_path / "images/blank.png")
    render_sign()[0].save(tmp_path / "images/three words.png")
    status, [scores], errors = evaluate([tmp_path / "absent", tmp_path / "images"])
    assert (scores["pictures"], scores["false_detections_per_picture"]) == (2, 1.5)
    assert status == 1
    assert "absent" in errors

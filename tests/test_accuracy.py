"""The shipped weights' accuracy, through the public command."""

import numpy as np
import pytest

from glyphspot.models import SHIPPED_MODELS
from glyphspot_training.dataset import read_labeled_images
from glyphspot_training.evaluation import evaluate
from glyphspot_training.metrics import score_images, score_scripts
from glyphspot_training.readers.class_directories import list_class_images
from helpers import run_command


@pytest.fixture(scope="module")
def word_f(data):
    process, lines = run_command("detect", data / "photos/total-text/test")
    assert process.returncode == 0, process.stderr
    polygons = [[np.float32(text["polygon"]) for text in line["texts"]] for line in lines]
    return score_images(read_labeled_images(data / "photos/total-text/test"), polygons)["word_f"]


@pytest.fixture(scope="module")
def script_accuracy(data):
    paths, scripts = zip(*list_class_images(data / "crops/test"), strict=True)
    process, lines = run_command("classify", *paths)
    assert process.returncode == 0, process.stderr
    return score_scripts(scripts, [line["script"] for line in lines])["accuracy"]


def test_word_f(word_f):
    assert word_f >= 82.5


def test_script_accuracy(script_accuracy):
    assert script_accuracy >= 92


def test_int8_costs_the_detector_at_most_half_a_point(data, word_f):
    assert word_f >= evaluate(data / "photos/total-text/test", SHIPPED_MODELS, "float", None)["word_f"] - 0.5


def test_int8_costs_the_classifier_at_most_half_a_point(data, script_accuracy):
    assert script_accuracy >= evaluate(data / "crops/test", SHIPPED_MODELS, "float", None)["accuracy"] - 0.5

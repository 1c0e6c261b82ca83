"""Training, export, and inference through every interface."""

import json
import shutil

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from glyphspot import Pipeline
from glyphspot.serving.server import Server
from glyphspot_client import Client
from glyphspot_training import cli
from helpers import assert_same_words, count_matched, render_sign, run_command, start_serve_command
from networks.small_configs import SMALL_SETTINGS

# A script that the shipped classifier has no output for.
SYRIAC = ["ܡܕܝܢܬܐ", "ܟܬܒܐ", "ܫܘܩܐ", "ܡܕܪܫܬܐ", "ܡܠܬܐ", "ܫܠܡܐ", "ܓܫܪܐ", "ܒܝܬܐ"]


def run_cli(*arguments):
    assert cli.main(list(map(str, arguments))) == 0


def export_run(runs, directories):
    weights = [f"--{name}={runs / name}.safetensors" for name in directories]
    run_cli(
        "export",
        *weights,
        "--photos",
        directories["detector"],
        "--crops",
        directories["classifier"],
        "--out",
        runs / "models",
    )
    return runs / "models"


@pytest.fixture(scope="module")
def font(font_directory):
    return ImageFont.truetype(next(font_directory.rglob("NotoSansSyriac-Regular.ttf")), 44)


@pytest.fixture(scope="module")
def fine_tuned(directories, font, tmp_path_factory):
    """The shipped networks, fine-tuned on an additional script."""
    runs = tmp_path_factory.mktemp("runs")
    crops = shutil.copytree(directories["classifier"], runs / "crops")
    (crops / "Syriac").mkdir()
    for index, word in enumerate(SYRIAC):
        image = Image.new("RGB", (400, 100), "white")
        ImageDraw.Draw(image).text((20, 10), word, "black", font)
        image.crop(np.add(font.getbbox(word), [16, 6, 24, 14]).tolist()).save(crops / f"Syriac/{index}.png")
    common = ["--start=shipped", "--out", runs]
    run_cli("detector", "--preset=fast", "--data", directories["detector"], "--steps=1", "--batch=2", *common)
    run_cli("classifier", "--data", crops, "--steps=60", "--batch=16", "--set", "warm_up_steps=5", *common)
    return export_run(runs, directories | {"classifier": crops})


@pytest.fixture(scope="module")
def two_script_image(font, tmp_path_factory):
    image, path = render_sign()[0], tmp_path_factory.mktemp("images") / "sign.png"
    ImageDraw.Draw(image).text((20, 125), SYRIAC[1], "black", font)
    image.save(path)
    return path


def test_fine_tuned_models_run_embedded_and_evaluate(fine_tuned, two_script_image, directories, capsys):
    result = Pipeline(fine_tuned).detect(two_script_image)
    assert count_matched(result.polygons, render_sign()[1]) == 3
    assert sorted(result.scripts) == ["Latn", "Latn", "Latn", "Syrc"]
    _, [line] = run_command("detect", two_script_image, "--models", fine_tuned)
    assert [text["script"] for text in line["texts"]] == result.scripts.tolist()
    capsys.readouterr()
    run_cli("evaluate", "--models", fine_tuned, "--data", directories["detector"], fine_tuned.parent / "crops")
    image_scores, crops = map(json.loads, capsys.readouterr().out.splitlines())
    assert (image_scores["word_recall"], image_scores["script_accuracy"]) == (100, 100)
    assert min(crops["by_script"][script] for script in ("Syrc", "Latn", "Zyyy")) > 80


def test_fine_tuned_models_are_served(fine_tuned, two_script_image, triton):
    with start_serve_command("--models", fine_tuned) as (_, address), Client(address) as client:
        assert_same_words(client.detect(two_script_image), Pipeline(fine_tuned).detect(two_script_image))


def test_paper_presets_train_export_and_serve(directories, triton, tmp_path):
    # The detector overfits its one image, at the inference size.
    recipes = {
        "detector": ["--steps=120", "--learning-rate=2e-3", "--set", "augment=false", "crop_size=192,128"],
        "classifier": ["--steps=2"],
    }
    for name, recipe in recipes.items():
        small_options = [
            "--preset=paper",
            "--start=random",
            "--batch=2",
            "--set",
            *map("=".join, SMALL_SETTINGS[name].items()),
        ]
        run_cli(name, "--data", directories[name], "--out", tmp_path, *small_options, *recipe)
    models, image = export_run(tmp_path, directories), directories["detector"] / "sign.JPG"
    result = Pipeline(models).detect(image, size=192)
    assert count_matched(result.polygons, render_sign()[1]) == 3
    with Server(models=models) as server, Client(server.address) as client:
        assert_same_words(client.detect(image, size=192), result)

"""Realistic input files, through `Pipeline`, the command and the server alike, under default settings."""

import subprocess

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from glyphspot import InputError, Result
from glyphspot.geometry import ribbons
from glyphspot.images import MAX_BYTES
from glyphspot_client.demo import SAMPLE
from helpers import (
    COMMAND,
    WORDS,
    count_matched,
    create_png_with_declared_size,
    encode_image,
    render_page,
    render_sign,
    render_text_image,
    run_command,
)

SIGN, OUTLINES = render_sign()
GRAY = np.asarray(SIGN.convert("L"))
INVERSE_TRANSPOSES = {
    2: 0,
    3: 3,
    4: 1,
    5: 5,
    6: 2,
    7: 6,
    8: 4,
}  # each EXIF orientation's inverse, among Pillow's transposes


def encode_with_orientation(orientation, image_format="JPEG", image=SIGN):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return encode_image(
        image.transpose(INVERSE_TRANSPOSES[orientation]) if orientation > 1 else image,
        image_format,
        exif=exif.tobytes(),
    )


def encode_on_transparency(color):
    image = Image.new("RGB", SIGN.size, color)
    image.putalpha(Image.fromarray(255 - GRAY))
    return encode_image(image)


def encode_16_bit_color(gain, suffix):
    return cv2.imencode(suffix, np.asarray(SIGN).astype(np.uint16) * gain)[1].tobytes()


SIGNS = {
    **{f"exif {number}.jpg": encode_with_orientation(number) for number in range(1, 9)},
    **{
        f"exif.{image_format}": encode_with_orientation(6, image_format)
        for image_format in ("TIFF", "WEBP", "PNG", "HEIF")
    },
    **{f"{color} on clear.png": encode_on_transparency(color) for color in ("black", "white")},
    **{f"{mode}.png": encode_image(SIGN.convert(mode)) for mode in ("P", "1", "L")},
    **{f"plain.{image_format}": encode_image(SIGN, image_format) for image_format in ("WEBP", "TIFF", "BMP", "HEIF")},
    **{f"gray by {gain}.png": encode_image(Image.fromarray(GRAY.astype(np.uint16) * gain)) for gain in (1, 257)},
    **{
        f"color by {gain}{suffix}": encode_16_bit_color(gain, suffix)
        for gain in (1, 257)
        for suffix in (".png", ".tif")
    },
    "cmyk.jpg": encode_image(SIGN.convert("CMYK"), "JPEG"),
    "with preview.jpg": encode_image(SIGN, "MPO", save_all=True, append_images=[SIGN.resize((48, 32))]),
    "вывеска 看板.JPG": encode_image(SIGN),
}
LAYOUTS = {
    "line.png": ((3200, 40), 24, 1, 26),
    "subtitle.png": ((800, 40), 6, 1, 26),
    "12 megapixels.jpg": ((4000, 3000), 5, 4, 48),
    "300 words.png": ((1280, 1280), 10, 30, 16),
    "300 larger words.png": ((1000, 900), 10, 30, 20),
    "1500 words.png": ((2000, 2000), 20, 75, 18),
}
BLANKS = {
    "dot.png": encode_image(Image.new("RGB", (1, 1))),
    "blank.png": encode_image(Image.new("RGB", (640, 480), "white")),
}
RESOURCE_LIMITED_COMMAND = ["prlimit", "--data=2500000000", "--cpu=60", *COMMAND]
INVALID_FILES = {
    "empty": b"",
    "not an image": b"words\n",
    "truncated": encode_image(SIGN, "JPEG")[:2000],
    "more than 250,000,000 pixels": create_png_with_declared_size(60_000, 60_000),
    "animation": encode_image(SIGN, "GIF", save_all=True, append_images=[SIGN.rotate(9)]),
}


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("real files")
    for name, file in (SIGNS | BLANKS | {f"{cause}.png": file for cause, file in INVALID_FILES.items()}).items():
        (directory / name).write_bytes(file)
    for name, layout in LAYOUTS.items():
        render_page(*layout)[0].save(directory / name)
    return directory


@pytest.fixture(scope="module", params=["pipeline", "command", "client"])
def results(request, directory):
    paths = sorted(directory.iterdir())
    if request.param == "command":
        lines = run_command("detect", directory)[1]
        assert [line["source"] for line in lines] == list(map(str, paths))
        outputs = [InputError(line["error"]) if "error" in line else Result.from_dict(line) for line in lines]
    else:
        outputs = request.getfixturevalue(request.param).map(paths)
    return {path.name: result for path, result in zip(paths, outputs, strict=True)}


def test_every_encoding_of_sign_gives_its_words(results):
    for name in SIGNS:
        result = results[name]
        assert (result.width, result.height, result.scripts.tolist()) == (*SIGN.size, ["Latn"] * 3), name
        assert np.abs(ribbons.get_corners(result.polygons) - OUTLINES).max() < 14, name


@pytest.mark.parametrize("name", LAYOUTS)
def test_strips_pages_and_large_photos_give_all_their_words(results, name):
    outlines = render_page(*LAYOUTS[name])[1]
    # The detector splits about one small word in 500.
    error_count = max(len(outlines), len(results[name])) - count_matched(results[name].polygons, outlines)
    assert error_count <= len(outlines) // 200


def test_blank_images_are_empty_and_invalid_files_name_cause(results):
    assert [len(results[name]) for name in BLANKS] == [0, 0]
    for cause in INVALID_FILES:
        assert isinstance(results[f"{cause}.png"], InputError) and cause in str(results[f"{cause}.png"])


def test_single_result_call_on_several_pages_is_an_error(pipeline, client):
    for predictor in (pipeline, client):
        with pytest.raises(InputError, match="several pages"):
            predictor.detect(encode_image(SIGN, "TIFF", save_all=True, append_images=[SIGN]))


def test_semicircular_word_is_rectified_upright(pipeline):
    image, font, word = Image.new("L", (520, 360), 255), ImageFont.load_default(64), "RESTAURANTS"
    for letter, degrees in zip(word, np.linspace(82, -82, len(word)), strict=True):
        layer = Image.new("L", image.size)
        ImageDraw.Draw(layer).text((260, 290 - 165), letter, 255, font, "mm")
        image.paste(0, mask=layer.rotate(degrees, Image.BICUBIC, center=(260, 290)))
    [text] = pipeline.detect(image, want_crops=True)
    assert text.polygon[0, 0] < 100 and text.polygon[0, 1] > 240 and text.polygon[11, 0] > 420
    assert text.crop.shape[1] > 6 * text.crop.shape[0]
    inked_rows = (text.crop[..., 0] < 128).any(1)
    assert inked_rows.mean() > 0.5 and not inked_rows[[0, -1]].any()


@pytest.mark.soak
def test_6000_by_6000_with_small_words_on_every_seam(pipeline):
    placements = [(WORDS[index % len(WORDS)], 20 + 35 * index, 20 + 35 * index) for index in range(167)]
    image, outlines = render_text_image((6000, 6000), placements, 24)
    result = pipeline.detect(image, size="native")
    assert len(result) == count_matched(result.polygons, outlines) == 167


def test_small_print_in_corner_of_5000_by_5000_page_is_found(pipeline):
    image, (paragraph, outlines) = Image.new("RGB", (5000, 5000), "white"), render_page((600, 400), 8, 16, 14)
    image.paste(paragraph, (300, 400))
    result = pipeline.detect(image)
    assert len(result) == count_matched(result.polygons, outlines + np.float32([300, 400])) == len(outlines)


def test_oversized_inputs_are_rejected_within_memory_limit(tmp_path):
    (tmp_path / "bomb.png").write_bytes(create_png_with_declared_size(16_000, 16_000))
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    process, (bomb, huge, endless, good) = run_command(
        "detect", tmp_path, "/dev/zero", SAMPLE, command=RESOURCE_LIMITED_COMMAND
    )
    assert process.returncode == 1
    assert "250,000,000 pixels" in bomb["error"] and "1,000,000,000 bytes" in huge["error"] and good["texts"]
    assert "1,000,000,000 bytes" in endless["error"]


def test_200_megapixel_photo_within_memory_limit(tmp_path):
    SIGN.convert("L").resize((16_320, 12_240)).save(tmp_path / "phone.jpg", quality=60)
    process, [line] = run_command("detect", tmp_path / "phone.jpg", command=RESOURCE_LIMITED_COMMAND)
    assert process.returncode == 0, process.stderr
    assert count_matched(Result.from_dict(line).polygons, OUTLINES * (16_320 / 480, 12_240 / 320)) == 3


def test_too_many_words_are_rejected(pipeline, monkeypatch):
    monkeypatch.setattr("glyphspot.stages.detect.MAX_WORDS", 5)
    with pytest.raises(InputError, match="more than 5 words"):
        pipeline.detect(SAMPLE)


def test_image_from_pipe():
    command = [*COMMAND, "detect", "/dev/stdin"]
    assert subprocess.run(command, input=encode_image(SIGN), capture_output=True).stdout.count(b"Latn") == 3

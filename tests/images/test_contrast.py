"""Text stays visible in transparent and high-bit-depth images."""

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from glyphspot.images import read_image
from helpers import count_matched, encode_image, render_sign

SIGN, OUTLINES = render_sign()
GRAY = np.asarray(SIGN.convert("L"))
TEN_BIT = GRAY.astype(np.uint16) * 3 + 40
BILEVEL = np.where(GRAY < 128, 40, 916).astype(np.uint16)


def render_logo(colors, shape=None, **text_options):
    """Return words in `colors` on transparency, next to a large shape, and their outlines."""
    image, outlines = Image.new("RGBA", (720, 320)), []
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(44)
    if shape == "disk":
        draw.ellipse((10, 10, 310, 310), "gold")
    elif shape == "gradient":
        image.paste(Image.linear_gradient("L").resize((300, 300)), (10, 10))
    for index, (word, color) in enumerate(zip(("MARKET", "STATION", "GARDEN"), colors, strict=False)):
        position = 400, 30 + 95 * index
        draw.text(position, word, color, font, **text_options)
        left, top, right, bottom = draw.textbbox(position, word, font)
        outlines.append([(left, top), (right, top), (right, bottom), (left, bottom)])
    return image, np.array(outlines, np.float32)


LOGOS = {
    "black next to a light disk": render_logo(["black"] * 2, "disk"),
    "white and black": render_logo(["white", "black"]),
    "white, black and gray": render_logo(["white", "black", "gray"]),
    "white and black next to a gradient": render_logo(["white", "black"], "gradient"),
    "translucent next to a light disk": render_logo([(0, 0, 0, 110)] * 2, "disk"),
    "outlined": render_logo(["white"] * 2, stroke_width=3, stroke_fill="black"),
}


@pytest.mark.parametrize("name", LOGOS)
def test_every_word_on_transparency_is_detected(pipeline, name):
    image, outlines = LOGOS[name]
    result = pipeline.detect(encode_image(image))
    assert len(result) == count_matched(result.polygons, outlines) == len(outlines)


@pytest.mark.parametrize("alpha", [0, 3, 254])
def test_uniform_alpha_is_ignored(alpha):
    assert np.array_equal(read_image(np.dstack([SIGN, np.full_like(GRAY, alpha)])), SIGN)


def replace_samples(samples, *replacements, dtype=None):
    samples = samples.astype(dtype or samples.dtype)
    for index, value in replacements:
        samples[index] = value
    return samples


def encode_samples(samples):
    return cv2.imencode(".png" if samples.dtype == np.uint16 else ".tif", samples)[1].tobytes()


@pytest.mark.parametrize(
    "samples",
    [
        replace_samples(TEN_BIT, (np.s_[0, 0], 65535)),
        replace_samples(TEN_BIT + 30_000, (np.s_[4:6, 4:6], 65535), (np.s_[9, 9], 0)),
        replace_samples(TEN_BIT, (np.s_[3, ::4], np.arange(120) * 500 + 1000)),
        replace_samples(np.dstack([TEN_BIT] * 3), (np.s_[5, 5, 1], 65535)),
        replace_samples(TEN_BIT, (np.s_[5, 5], 2**31 - 1), dtype=np.int32),
        *(replace_samples(GRAY / 255, (np.s_[5, 5], value), dtype="f4") for value in (-9999, -3.4e38, np.nan, np.inf)),
    ],
)
def test_isolated_outliers_do_not_reduce_contrast(samples):
    assert np.abs(read_image(encode_samples(samples)).astype(int) - np.asarray(SIGN))[12:].max() <= 1


OUTLIER_REGIONS = {
    "hot column": replace_samples(TEN_BIT, (np.s_[:, 3], 65535)),
    "no-data border": replace_samples(GRAY / 255, (np.s_[:, :12], -9999), dtype="f4"),
    "NaN and infinity": replace_samples(GRAY / 255, (np.s_[:, :12], np.nan), (np.s_[-9:], np.inf), dtype="f4"),
    "bilevel with a no-data border": replace_samples(BILEVEL, (np.s_[:, :12], -3.4e38), dtype="f4"),
    "bilevel with noise": BILEVEL + np.random.default_rng(0).normal(20, 3, GRAY.shape).astype(np.uint16),
}


@pytest.mark.parametrize("name", OUTLIER_REGIONS)
def test_words_are_detected_next_to_outlier_regions(pipeline, name):
    result = pipeline.detect(encode_samples(OUTLIER_REGIONS[name]))
    assert len(result) == count_matched(result.polygons, OUTLINES) == 3


def test_sparse_thin_strokes_are_not_outliers():
    samples = np.random.default_rng(0).integers(900, 910, (1500, 1500), np.uint16)
    samples[700:708, 701] = 40
    pixels = read_image(encode_samples(samples))[..., 0]
    assert np.array_equal(pixels < 100, samples == 40)


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 9)])
@pytest.mark.parametrize("value", [np.uint16(7), np.float32("nan")])
def test_constant_image_stays_constant(shape, value):
    assert np.array_equal(read_image(Image.fromarray(np.full(shape, value))), np.zeros((*shape, 3)))

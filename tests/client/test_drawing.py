from dataclasses import replace

import numpy as np
import pytest

from clips import require_program
from glyphspot import Result, Text
from glyphspot_client import draw
from glyphspot_client.fonts import find_font
from helpers import create_box_ribbon

BLANK = np.full((400, 600, 3), 255, np.uint8)


def create_read_result(texts):
    origins = [(60 * (index % 10), 40 + 30 * (index // 10)) for index in range(len(texts))]
    words = [Text(create_box_ribbon(x, y, x + 50, y + 20), 0.9, "Latn", 0.9) for x, y in origins]
    return replace(Result.from_texts(600, 400, words), texts=np.array(texts, object), text_scores=np.ones(len(texts)))


@pytest.mark.parametrize("text", ["улица", "شارع", "北京", "สวัสดี"])
def test_font_has_the_glyphs_of_its_text(font_directory, text):
    require_program("fc-match", "install fontconfig")
    font = find_font(text, 20)
    missing_glyph = bytes(font.getmask("\U0010fffd"))
    assert all(bytes(font.getmask(character)) != missing_glyph for character in text)


def test_label_is_the_text_unless_no_font_has_it():
    first, second, undrawable, unread = (
        draw(BLANK, create_read_result([text])).tobytes() for text in ("one", "two\nlines", "\U0010fffd", None)
    )
    assert len({first, second, unread}) == 3
    assert undrawable == unread


def test_dense_page_gets_its_text_on_a_second_page():
    result = create_read_result(["word"] * 99 + [None])
    drawing = np.asarray(draw(BLANK, result))
    assert drawing.shape == (400, 1200, 3)
    for left, top in result.polygons[:, 0].astype(int):
        assert drawing[top : top + 20, 600 + left : 650 + left].min() < 200
    assert draw(BLANK, replace(result, tracks=np.arange(100))).size == (600, 400)

import numpy as np
import pytest
import shapely

from glyphspot_training.synthesis.fonts import load_face
from glyphspot_training.synthesis.glyphs import render_glyph, render_glyphs, render_shaped_text
from glyphspot_training.synthesis.layout import bend_block, layout_lines, resize_block, rotate_block


def get_noto_font(corpus, script):
    return next(font for font in corpus.list_fonts(script) if font.path.name.startswith("NotoSans"))


def test_missing_glyph_is_never_rendered(corpus):
    assert render_glyphs("ไทย", "Thai", get_noto_font(corpus, "Thai"))
    assert not render_glyphs("ไทย漢", "Thai", get_noto_font(corpus, "Thai"))
    assert not render_glyphs("AB漢", "Latn", get_noto_font(corpus, "Latn"))


@pytest.mark.parametrize(
    ("script", "text"), [("Arab", "سسس"), ("Deva", "क्ष"), ("Knda", "ಕ್ಕ"), ("Khmr", "ក្ក"), ("Beng", "ক্ষ")]
)
def test_letters_are_shaped_together(corpus, script, text):
    font = get_noto_font(corpus, script)
    (ink,) = render_glyphs(text, script, font)
    assert ink.width < 0.85 * sum(load_face(font).getlength(letter) for letter in text if letter.isalpha())


def test_missing_cyrillic_capital_is_derived_from_latin(corpus):
    full_font = get_noto_font(corpus, "Latn")
    ascii_font = type(full_font)(full_font.path, [32, 127], [])
    assert np.array_equal(render_glyph("Я", ascii_font).mask, np.fliplr(render_glyph("R", ascii_font).mask))
    assert render_glyph("Щ", ascii_font) is None


@pytest.mark.parametrize("radians", [-3, -1, 0.5, 3])
def test_ribbon_follows_bent_scaled_and_rotated_ink(corpus, radians):
    block = layout_lines([[render_shaped_text("GLYPHSPOT", get_noto_font(corpus, "Latn"))]], 0, 0, margin=3, border=4)
    block = rotate_block(resize_block(bend_block(block, block.width / radians)[0], 1.5, 1.5), 30)
    y, x = np.nonzero(block.mask > 127)
    outline = shapely.Polygon(block.ribbons[0])
    assert shapely.contains_xy(outline, x + 0.5, y + 0.5).all()
    assert len(x) > 0.1 * outline.area

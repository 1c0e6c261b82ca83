import shutil
from pathlib import Path

import numpy as np
import pytest
from fontTools.ttLib import TTFont

from glyphspot.errors import GlyphspotError
from glyphspot_training.synthesis.corpus import Corpus
from glyphspot_training.synthesis.fonts import get_family, select_held_out_families
from glyphspot_training.synthesis.glyphs import render_shaped_text
from glyphspot_training.synthesis.sampler import Sampler


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("NotoSansThai-CondensedBold.ttf", "NotoSansThai"),
        ("FreeSansBoldOblique.ttf", "FreeSans"),
        ("PTS55F.ttf", "PTS"),
        ("roboto-slab-greek-700-normal.woff2", "roboto-slab"),
        ("noto-sans-sc-chinese-simplified-400-normal.woff", "noto-sans-sc"),
        ("baloo-da-2-bengali-400-normal.woff", "baloo"),
    ],
)
def test_family_ignores_subset_and_style(name, expected):
    assert get_family(Path(name)) == expected


def test_family_is_held_out_only_if_three_others_remain():
    families = [f"family{index}" for index in range(400)]
    held_out = select_held_out_families(families)
    assert 30 < len(held_out) < 70
    reserved, others = min(held_out), sorted(set(families) - held_out)
    assert select_held_out_families([reserved, *others[:3]]) == {reserved}
    assert select_held_out_families([reserved, *others[:2]]) == set()


def test_training_and_held_out_families_are_disjoint(corpus, font_directory):
    held_out = Corpus(font_directory, use_held_out_fonts=True)
    assert held_out.scripts
    for script in held_out.scripts:
        families = {font.family for font in held_out.list_fonts(script)}
        assert families.isdisjoint(font.family for font in corpus.list_fonts(script))


def test_lettering_directory_with_woff2_word_list_and_malformed_font(font_directory, tmp_path, caplog):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "words").mkdir()
    with TTFont(next(font_directory.rglob("NotoSansThai-Regular.ttf"))) as font_file:
        font_file.flavor = "woff2"
        font_file.save(tmp_path / "fonts" / "thai.woff2")
    (tmp_path / "fonts" / "broken.ttf").write_text("not a font")
    (tmp_path / "words" / "Thai-mine.txt").write_text("กขคง\nlatin\n", "utf-8")
    corpus, sampler = Corpus(tmp_path), Sampler(np.random.default_rng(0))
    assert corpus.scripts == ("Thai",)
    assert "broken.ttf" in caplog.text
    font = corpus.sample_font("Thai", sampler)
    words = {corpus.sample_word("Thai", font, sampler) for _ in range(30)}
    assert "กขคง" in words and "latin" not in words
    assert render_shaped_text("กขคง", font)

    shutil.copy(next(font_directory.rglob("NotoSansHebrew-Regular.ttf")), tmp_path / "fonts")
    assert Corpus(tmp_path).scripts == ("Hebr", "Thai")


def test_directory_without_fonts_is_named_in_error(tmp_path):
    with pytest.raises(GlyphspotError, match=tmp_path.name):
        Corpus(tmp_path)

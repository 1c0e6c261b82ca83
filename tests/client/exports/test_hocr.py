from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from hocr_tools_lib.tools.hocr_check import Checker

from glyphspot import Result, Text
from glyphspot.stages.lines import group_lines
from glyphspot_client.exports import to_hocr
from helpers import create_box_ribbon


@pytest.mark.parametrize("word_count", [0, 4])
def test_hocr_is_valid_and_keeps_text_as_text(tmp_path, capsys, word_count):
    words = [(0, 0, "Latn"), (50, 0, "Latn"), (0, 28, "Arab"), (0, 200, "Mong")]
    texts = [Text(create_box_ribbon(x, y, x + 40, y + 20), 0.9, script, 0.9) for x, y, script in words]
    strings = np.array(["</span>&\x00", '"b"', "شارع", None], object)
    result = group_lines(Result.from_texts(300, 240, texts))
    result = replace(result, texts=strings, text_scores=np.float32([0.9, 0.8, 0.7, np.nan]), page=2)
    (path := tmp_path / "a.hocr").write_text(to_hocr(result[:word_count]), "utf-8")
    Checker(path).check()
    report = capsys.readouterr().err
    assert "ok 1" in report
    assert "not ok" not in report

    root = ElementTree.parse(path)
    assert root.find(".//*[@class='ocr_page']").get("title") == "bbox 0 0 300 240; ppageno 1"
    lines = [[(word.get("lang"), word.text) for word in line] for line in root.iterfind(".//*[@class='ocr_line']")]
    expected = [[("und-Latn", "</span>&"), ("und-Latn", '"b"')], [("und-Arab", "شارع")], [("und-Mong", None)]]
    assert lines == expected[:word_count]

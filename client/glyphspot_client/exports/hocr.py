"""hOCR 1.2, the HTML format of OCR results."""

import re
from html import escape

import numpy as np

from glyphspot import Result, Text
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.stages.lines import RIGHT_TO_LEFT_SCRIPTS

_HEADER = """<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml">
<head>
<meta http-equiv="Content-Type" content="text/html; charset=utf-8"/>
<title>Glyphspot</title>
<meta name="ocr-system" content="glyphspot"/>
<meta name="ocr-capabilities" content="ocr_page ocr_carea ocr_par ocr_line ocrx_word ocrp_lang ocrp_dir ocrp_poly"/>
<meta name="ocr-number-of-pages" content="1"/>
<meta name="ocr-scripts" content="{scripts}"/>
</head>
<body>"""
_INVALID_XML_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _format_bbox(polygons: FloatArray) -> str:
    points = polygons.reshape(-1, 2)
    return "bbox {} {} {} {}".format(*np.concatenate([np.floor(points.min(0)), np.ceil(points.max(0))]).astype(int))


def _format_word(word: Text) -> str:
    title = f"{_format_bbox(word.polygon)}; poly {' '.join(map(str, word.polygon.round().astype(int).ravel()))}"
    if word.text is not None and word.text_score is not None:
        title += f"; x_wconf {round(100 * word.text_score)}"
    direction = ' dir="rtl"' if word.script in RIGHT_TO_LEFT_SCRIPTS else ""
    # BCP 47: an undetermined language in this script.
    attributes = f'class="ocrx_word" title="{title}" lang="und-{escape(word.script)}"{direction}'
    return f"<span {attributes}>{escape(_INVALID_XML_CHARACTERS.sub('', word.text or ''))}</span>"


def to_hocr(result: Result) -> str:
    """Return one page as XHTML. The words are empty unless they were read."""
    parts = [
        _HEADER.format(scripts=escape(" ".join(sorted(set(result.scripts.tolist()))))),
        f'<div class="ocr_page" title="bbox 0 0 {result.width} {result.height}; ppageno {(result.page or 1) - 1}">',
    ]
    for block in result.blocks:
        bbox = _format_bbox(block.polygons)
        parts.append(f'<div class="ocr_carea" title="{bbox}"><p class="ocr_par" title="{bbox}">')
        for line in block.lines:
            words = " ".join(map(_format_word, line))
            parts.append(f'<span class="ocr_line" title="{_format_bbox(line.polygons)}">{words}</span>')
        parts.append("</p></div>")
    return "\n".join([*parts, "</div>\n</body>\n</html>\n"])

"""ICDAR 2015 and ICDAR MLT: four corners, in MLT a script, then a transcription to the end of the line."""

import re

from glyphspot.scripts import COMMON_SCRIPT
from glyphspot_training.labels import UNTRANSCRIBED, Label
from glyphspot_training.readers.plain import count_coordinates
from glyphspot_training.readers.records import to_points
from glyphspot_training.text_scripts import parse_script_name

_MLT_LINE = re.compile(r"([^,]*,){8}(Arabic|Bangla|Chinese|Hindi|Japanese|Korean|Latin|Mixed|None|Symbols),")


def is_mlt_line(line: str) -> bool:
    return bool(_MLT_LINE.match(line))


def has_at_most_four_points(line: str) -> bool:
    return count_coordinates(line.split(",")[:-1]) <= 8


def parse_2015_line(line: str) -> Label:
    *corners, text = line.split(",", 8)
    if len(corners) == 7 and count_coordinates([*corners, text]) == 8:
        return Label(to_points([*corners, text]), UNTRANSCRIBED)
    if len(corners) != 8:
        raise ValueError("expected x1,y1,x2,y2,x3,y3,x4,y4,transcription")
    return Label(to_points(corners), text)


def parse_mlt_line(line: str) -> Label:
    fields = line.split(",", 9)
    if len(fields) != 10:
        raise ValueError("expected x1,y1,x2,y2,x3,y3,x4,y4,script,transcription")
    *corners, script, text = fields
    return Label(to_points(corners), text, COMMON_SCRIPT if script == "Symbols" else parse_script_name(script))

"""SCUT-CTW1500's 14-point outlines: as offsets, as XML, or followed by a `####` or quoted transcription."""

import re
from pathlib import Path
from xml.etree import ElementTree

from glyphspot_training.labels import UNTRANSCRIBED, Label, LabelError
from glyphspot_training.readers.records import to_points, wrap_parse_errors

_OFFSET_LINE = re.compile(r"(-?\d+, *){31}-?\d+")
_TRANSCRIBED_LINE = re.compile(r'((?:[^,]*,){28})(?:####(.*)|\s*"(.*)")')


def strip_count_line(path: Path, lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """`lines` without a first line that gives the number of labels."""
    if not lines or not lines[0][1].isdecimal():
        return lines
    (line_number, count), *label_lines = lines
    if int(count) != len(label_lines):
        raise LabelError(f"{path}, line {line_number}: expected {count} labels, got {len(label_lines)}")
    return label_lines


def is_offset_line(line: str) -> bool:
    if not _OFFSET_LINE.fullmatch(line):
        return False
    # Fifteen points and the text "1,000" also make 32 numbers, but those do not fit inside the first four.
    points = to_points(line.split(","))
    return bool((points[2:] <= 1.2 * (points[1] - points[0]) + 5).all())


def is_transcribed_line(line: str) -> bool:
    return bool(_TRANSCRIBED_LINE.fullmatch(line))


def parse_offset_line(line: str) -> Label:
    """A box as left, top, right and bottom, then 14 offsets from its top-left corner."""
    if not _OFFSET_LINE.fullmatch(line):
        raise ValueError("expected 32 integers: a box, then 14 offsets")
    points = to_points(line.split(","))
    return Label(points[0] + points[2:], UNTRANSCRIBED)


def parse_transcribed_line(line: str) -> Label:
    if not (parts := _TRANSCRIBED_LINE.fullmatch(line)):
        raise ValueError("expected 14 points, then ####transcription or a quoted transcription")
    return Label(to_points(parts[1].split(",")[:-1]), parts[3] if parts[2] is None else parts[2])


def read_xml(path: Path) -> list[Label]:
    try:
        root = ElementTree.parse(path).getroot()
    except ElementTree.ParseError as error:
        raise LabelError(f"{path}, line {error.position[0]}: {error}") from error
    if next(root.iter("image"), None) is None:
        raise LabelError(f"{path} is not in CTW1500 format: it has no <image>")
    labels = []
    for position, box in enumerate(root.iter("box"), 1):
        with wrap_parse_errors(f"{path}, box {position}"):
            if not (outline := box.findtext("segs")):
                raise ValueError("<segs> is missing")
            labels.append(Label(to_points(outline.split(",")), box.findtext("label") or UNTRANSCRIBED))
    return labels

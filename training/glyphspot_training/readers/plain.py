"""Glyphspot's own label lines, `x1,y1,x2,y2,…,transcription`: polygons of any point count, or two-corner boxes.

A transcription may be absent, or start with numbers and commas, so the end of the coordinates is inferred.
"""

import re
from pathlib import Path

import cv2
import numpy as np
import shapely

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot_training.labels import UNTRANSCRIBED, Label
from glyphspot_training.readers.records import to_points

_COORDINATE = re.compile(r"\s*-?(\d+\.?\d*|\.\d+)([eE][-+]\d+)?\s*", re.ASCII)
_THREE_INTEGERS = re.compile(r"\d+,\d+,\d", re.ASCII)
_LEADING_ZERO = re.compile(r"0\d", re.ASCII)
# In threes as in 1,200,000, or in the Indian system as in 12,50,000.
_GROUPED_NUMBER = re.compile(r"[1-9]\d{0,2}(,\d{2,3})*,\d{3}(?![\d,])", re.ASCII)
_QUAD_FIELD_COUNT = 8
_MIN_VERTEX_DEGREES = 30
_FORMAT_ERROR = "expected x1,y1,x2,y2,…,transcription"


def count_coordinates(fields: list[str]) -> int:
    """The largest even number of leading fields that are numeric."""
    count = next((index for index, field in enumerate(fields) if not _COORDINATE.fullmatch(field)), len(fields))
    return count - count % 2


def _is_malformed_quad(fields: list[str]) -> bool:
    """Whether numbers follow fewer than four points, which means a mistyped or missing coordinate."""
    count = count_coordinates(fields)
    return count < _QUAD_FIELD_COUNT <= len(fields) and any(map(_COORDINATE.fullmatch, fields[count:-1]))


def _is_implausible_extension(outline: FloatArray, extra_points: FloatArray) -> bool:
    """Whether `extra_points` are unlikely to be the last vertices of a word whose first vertices are `outline`."""
    thickness, polygon = min(cv2.minAreaRect(outline)[1]), shapely.Polygon(outline)
    is_cluster = np.ptp(extra_points, axis=0).max() <= thickness / 4
    if is_cluster:
        # A distant point, or a tight cluster, forms a spike. A real vertex has a wide angle between its edges.
        to_first, to_last = (outline[[0, -1]] - extra_points[0]) @ np.array([1, 1j])
        is_spike = abs(np.angle(to_first * to_last.conjugate(), deg=True)) < _MIN_VERTEX_DEGREES
        if is_spike and polygon.convex_hull.distance(shapely.Point(extra_points[0])) > thickness / 2:
            return True
    if len(outline) != 4 or np.hypot(*(outline[::2].sum(0) - outline[1::2].sum(0))) > thickness / 5:
        return False
    # After a complete parallelogram, further vertices must extend the word past the closing edge.
    if not shapely.Polygon(np.concatenate([outline, extra_points])).is_valid:
        return True
    if len(extra_points) == 1:
        return bool(polygon.contains(shapely.Point(extra_points[0])))
    return bool(is_cluster)


def _count_decimals(field: str) -> int:
    return len(field.strip().partition(".")[2])


def _starts_transcription(fields: list[str], start: int, count: int) -> bool:
    """Whether the numeric `fields[start:count]` belong to the transcription."""
    coordinates, numbers, text = fields[:start], fields[start:count], ",".join(fields[start:])
    # A trailing zero, as in 12.0, shows that coordinates are written with a fixed number of decimals.
    decimals = set(map(_count_decimals, coordinates))
    is_fixed_point = len(decimals) == 1 and any(field.endswith("0") for field in coordinates)
    if 0 not in decimals and (is_fixed_point or (len(numbers) == 2 and _THREE_INTEGERS.match(text))):
        return not decimals.issuperset(map(_count_decimals, numbers[:2])) or (
            count == len(fields) == start + 2 and _is_implausible_extension(to_points(coordinates), to_points(numbers))
        )
    if any(map(_LEADING_ZERO.match, numbers[:2])) and not any(map(_LEADING_ZERO.match, coordinates)):
        return True
    if start == _QUAD_FIELD_COUNT and len(numbers) == 2 and (grouped := _GROUPED_NUMBER.match(text)) and grouped[1]:
        return True
    if count < len(fields) and any(map(_count_decimals, numbers)):
        return False
    return _is_implausible_extension(to_points(coordinates), to_points(numbers))


def parse_line(line: str) -> Label:
    fields = line.split(",")
    count = count_coordinates(fields)
    if count == 0 or _is_malformed_quad(fields):
        raise ValueError(_FORMAT_ERROR)
    if count < _QUAD_FIELD_COUNT and count == len(fields) > 2:
        count -= 2
    # Up to three pairs of numbers, longest first, and then again for what remains.
    while start := next(
        (
            start
            for start in range(max(count - 6, _QUAD_FIELD_COUNT), count, 2)
            if _starts_transcription(fields, start, count)
        ),
        0,
    ):
        count = start
    return Label(to_points(fields[:count]), ",".join(fields[count:]) if count < len(fields) else UNTRANSCRIBED)


def parse_transcribed_line(line: str) -> Label:
    """In a file of transcribed lines, eight numbers alone may be a quad that lacks a coordinate."""
    if line.count(",") == _QUAD_FIELD_COUNT - 1 and count_coordinates(line.split(",")) == _QUAD_FIELD_COUNT:
        raise ValueError(_FORMAT_ERROR)
    return parse_line(line)


def is_untranscribed_line(line: str) -> bool:
    return count_coordinates(fields := line.split(",")) == len(fields)


def _starts_with_box(fields: list[str]) -> bool:
    """Whether `fields` start with left, top, right and bottom, and are not a plausible polygon."""
    if (count := count_coordinates(fields)) < 4:
        return False
    points = to_points(fields[:count])
    if not (points[0] < points[1]).all():
        return False
    is_polygon = count > _QUAD_FIELD_COUNT and shapely.Polygon(points).is_valid
    return count < _QUAD_FIELD_COUNT or not (is_polygon or cv2.isContourConvex(points[:4]))


def is_box_line(line: str) -> bool:
    """Whether `line` by itself is evidence of a file of `left,top,right,bottom,transcription` lines."""
    fields = line.split(",")
    if count_coordinates(fields) >= _QUAD_FIELD_COUNT or _is_malformed_quad(fields):
        return (
            bool(_GROUPED_NUMBER.match(",".join(fields[4:])))
            and count_coordinates(fields) <= _QUAD_FIELD_COUNT
            and _starts_with_box(fields)
        )
    return _starts_with_box(fields)


def parse_box_line(line: str) -> Label:
    """A line of a file of boxes, which may also have polygons."""
    fields = line.split(",")
    if not _starts_with_box(fields):
        if count_coordinates(fields) in (4, 6):
            raise ValueError("expected left,top,right,bottom,transcription with left < right and top < bottom")
        return parse_line(line)
    text = ",".join(fields[4:])
    # ICDAR 2013 writes a space after each comma, and quotes the transcription.
    if quoted := re.fullmatch(r' +"(.*)"', text):
        text = quoted[1].replace('\\"', '"')
    return Label(ribbons.get_box_corners(to_points(fields[:4]).ravel()), text if len(fields) > 4 else UNTRANSCRIBED)


def write_labels(path: Path, labels: list[Label]) -> None:
    lines = [",".join([*(f"{value:.1f}" for value in label.outline.ravel()), label.text]) for label in labels]
    path.write_text("".join(line + "\n" for line in lines), "utf-8")

"""Datasets with one label file per image: file lookup and format detection."""

import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from glyphspot_training.labels import Label
from glyphspot_training.readers import ctw1500, icdar, plain, total_text
from glyphspot_training.readers.records import read_numbered_lines, wrap_parse_errors

# In order of precedence.
_SUFFIXES = (".txt", ".xml", ".mat")
_PREFIX = re.compile(r"^(poly_)?gt_")


def _normalize_stem(stem: str) -> str:
    """The part of a stem that an image and its label file share. CTW1500 zero-pads some numbers."""
    return _PREFIX.sub("", stem).lstrip("0")


def find_label_files(image_paths: list[Path], directory: Path) -> list[Path | None]:
    files = [path for path in directory.iterdir() if path.suffix.lower() in _SUFFIXES]
    by_key = defaultdict(list)
    for path in sorted(files, key=lambda path: (_SUFFIXES.index(path.suffix.lower()), path.name)):
        by_key[_normalize_stem(path.stem)].append(path)
    stems = {image_path.stem for image_path in image_paths}

    def find_label_file(image_path: Path) -> Path | None:
        candidates = by_key[_normalize_stem(image_path.stem)]
        exact_matches = [path for path in candidates if image_path.stem in (path.stem, _PREFIX.sub("", path.stem))]
        # 01.txt belongs to 1.jpg only where there is no 01.jpg.
        return next(
            iter(exact_matches or [path for path in candidates if _PREFIX.sub("", path.stem) not in stems]), None
        )

    return [find_label_file(image_path) for image_path in image_paths]


def _read_lines(path: Path) -> list[Label]:
    lines = ctw1500.strip_count_line(path, read_numbered_lines(path))

    def matches_majority(predicate: Callable[[str], bool]) -> bool:
        return 2 * sum(predicate(line) for _, line in lines) >= len(lines)

    parse: Callable[[str], Label] = plain.parse_transcribed_line
    if any(total_text.starts_record(line) for _, line in lines):
        lines, parse = total_text.join_wrapped_lines(lines), total_text.parse_record
    elif matches_majority(ctw1500.is_offset_line):
        parse = ctw1500.parse_offset_line
    elif matches_majority(ctw1500.is_transcribed_line):
        parse = ctw1500.parse_transcribed_line
    elif matches_majority(icdar.is_mlt_line):
        parse = icdar.parse_mlt_line
    elif matches_majority(plain.is_box_line):
        parse = plain.parse_box_line
    elif all(plain.is_untranscribed_line(line) for _, line in lines) and not path.name.startswith("gt_"):
        parse = plain.parse_line
    elif path.name.startswith("gt_") and matches_majority(icdar.has_at_most_four_points):
        parse = icdar.parse_2015_line
    labels = []
    for line_number, line in lines:
        with wrap_parse_errors(f"{path}, line {line_number}"):
            labels.append(parse(line))
    return labels


def read_labels(path: Path) -> list[Label]:
    reader = {".xml": ctw1500.read_xml, ".mat": total_text.read_mat}.get(path.suffix.lower(), _read_lines)
    return drop_degenerate(reader(path))


def drop_degenerate(labels: list[Label]) -> list[Label]:
    """Drop labels with fewer than three points, which have no area."""
    return [label for label in labels if len(label.outline) >= 3]

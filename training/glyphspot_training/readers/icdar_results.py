"""The files of `glyphspot detect --icdar`: `res_NAME.txt`, with a quad and a script code on each line."""

import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from glyphspot.images import list_images
from glyphspot.scripts import SCRIPTS
from glyphspot_training.labels import UNTRANSCRIBED, Label, LabelError
from glyphspot_training.readers.records import read_numbered_lines, to_points, wrap_parse_errors
from glyphspot_training.text_scripts import is_script_code

_PREFIX = "res_"
_MANIFEST_FILE = ".glyphspot-manifest.jsonl"
_SCRIPT_LINE = re.compile(r"(?:\d+,){8}([A-Z][a-z]{3})", re.ASCII)
# Script codes that are also common words on signs.
_AMBIGUOUS_CODES = {"Arab", "Guru", "Thai"}


def _read_script_codes(path: Path) -> set[str]:
    """The file's script codes, or an empty set unless every line is a quad and a script code."""
    if path.suffix.lower() != ".txt":
        return set()
    matches = [_SCRIPT_LINE.fullmatch(line) for _, line in read_numbered_lines(path)]
    if not all(match and is_script_code(match[1]) for match in matches):
        return set()
    codes = {match[1] for match in matches if match}
    return codes if path.name.startswith(_PREFIX) or not codes.isdisjoint(SCRIPTS) else set()


def select_script_files(paths: Sequence[Path]) -> set[Path]:
    """Those of a dataset's label files that have script codes in place of transcriptions, under any file name."""
    codes = {path: _read_script_codes(path) for path in paths}
    script_files = {path for path in paths if codes[path]}
    # Among transcribed files, one that has only "Thai" is a transcription too.
    is_ambiguous = all(codes[path] <= _AMBIGUOUS_CODES and not path.name.startswith(_PREFIX) for path in script_files)
    if is_ambiguous and any(not codes[path] and path.stat().st_size for path in paths):
        return set()
    return script_files


def read_script_labels(path: Path) -> list[Label]:
    rows = (line.split(",") for _, line in read_numbered_lines(path))
    return [Label(to_points(coordinates), UNTRANSCRIBED, script) for *coordinates, script in rows]


def _read_manifest(directory: Path) -> dict[str, str]:
    """The stem that `detect` assigned to each image, by real path. It differs from the image's after a collision."""
    stems: dict[str, str] = {}
    if (path := directory / _MANIFEST_FILE).is_file():
        for line_number, line in read_numbered_lines(path):
            with wrap_parse_errors(f"{path}, line {line_number}"):
                if (entry := json.loads(line))["export"] == "icdar":
                    stems[os.path.realpath(directory / entry["path"])] = entry["stem"]
    return stems


def _match_directory(image_directory: Path, label_directory: Path) -> dict[Path, Path | None]:
    stems, image_paths = _read_manifest(label_directory), list_images(image_directory, include_pdfs=False)
    # If the images were moved after the export, a file name that the manifest has once still identifies one.
    name_counts = Counter(map(os.path.basename, stems))
    stems_by_name = {name: stem for path, stem in stems.items() if name_counts[name := os.path.basename(path)] == 1}
    images_by_file: dict[Path, Path] = {}
    for image_path in image_paths:
        stem = stems.get(os.path.realpath(image_path)) or stems_by_name.get(image_path.name, image_path.stem)
        file = label_directory / f"{_PREFIX}{stem}.txt"
        if file.is_file() and images_by_file.setdefault(file, image_path) != image_path:
            raise LabelError(f"{file} matches both {images_by_file[file]} and {image_path}; rename one of them")
    return dict.fromkeys(image_paths) | {image_path: file for file, image_path in images_by_file.items()}


def find_result_files(image_directory: Path, label_directory: Path) -> dict[Path, Path | None]:
    """Each image's result file, over all subdirectories that have result files. Empty if no image has one."""
    files: dict[Path, Path | None] = {}
    for directory in sorted({path.parent for path in label_directory.rglob(f"{_PREFIX}*.txt")}):
        if (mirrored := image_directory / directory.relative_to(label_directory)).is_dir():
            files |= _match_directory(mirrored, directory)
    return dict.fromkeys(list_images(image_directory, include_pdfs=False)) | files if any(files.values()) else {}

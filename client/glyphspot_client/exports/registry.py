"""The exports that write files for each image. To add one, add a row here and a flag in `cli/detect.py`."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from glyphspot import Result
from glyphspot.images import ImageInput
from glyphspot_client.exports.geojson import to_geojson
from glyphspot_client.exports.hocr import to_hocr
from glyphspot_client.exports.icdar import to_icdar
from glyphspot_client.exports.images import write_crops, write_drawing
from glyphspot_client.exports.paths import write_bytes_atomically


class Exporter(NamedTuple):
    # Matches the name of every file that it writes. The one group is the stem.
    name_pattern: re.Pattern[str]
    # Takes the image, its result, the output directory and the stem.
    write: Callable[[ImageInput, Result, Path, str], object]


def _create_text_exporter(prefix: str, suffix: str, serialize: Callable[[Result], str]) -> Exporter:
    def write_text(_: ImageInput, result: Result, directory: Path, stem: str) -> None:
        write_bytes_atomically(directory / f"{prefix}{stem}{suffix}", serialize(result).encode())

    return Exporter(re.compile(f"(?s){re.escape(prefix)}(.*){re.escape(suffix)}"), write_text)


EXPORTERS = {
    "draw": Exporter(re.compile(r"(?s)(.*)\.drawn\.(?:jpg|png)"), write_drawing),
    "crops": Exporter(re.compile(r"(?s)(.*)\.word\d+\.png"), lambda _, *arguments: write_crops(*arguments)),
    # The competition's own prefix, which also protects label files named NAME.txt.
    "icdar": _create_text_exporter("res_", ".txt", to_icdar),
    "geojson": _create_text_exporter("", ".geojson", lambda result: json.dumps(to_geojson(result))),
    "hocr": _create_text_exporter("", ".hocr", to_hocr),
}
# Also the crops of `glyphspot track`, which share the naming rules.
NAME_PATTERNS = {name: exporter.name_pattern for name, exporter in EXPORTERS.items()} | {
    "track-crops": re.compile(r"(?s)(.*)\.track\d+\.png")
}

"""Crops in one directory per script, named by ISO 15924 code or, as in SIW-13 and CVSI-2015, in English."""

from pathlib import Path

from glyphspot.images import list_images
from glyphspot_training.labels import LabelError
from glyphspot_training.readers.records import read_json, wrap_parse_errors
from glyphspot_training.text_scripts import parse_script_name

TRANSCRIPTION_GLOB = "texts*.json"


def list_class_images(directory: Path) -> list[tuple[Path, str]]:
    """Each image in `directory/<script>/`, with the script's code. Empty if `directory` has no such layout."""
    subdirectories = sorted(path for path in directory.iterdir() if path.is_dir() and not path.name.startswith("."))
    scripts = {path: script for path in subdirectories if (script := parse_script_name(path.name))}
    files = [
        (image_path, script) for path, script in scripts.items() for image_path in list_images(path, include_pdfs=False)
    ]
    if files and (
        unknown := [
            path.name for path in subdirectories if path not in scripts and list_images(path, include_pdfs=False)
        ]
    ):
        raise LabelError(
            f"{directory} has subdirectories that name no known script: {', '.join(unknown)}; use ISO 15924 codes"
        )
    return files


def read_transcriptions(directory: Path) -> dict[Path, str]:
    """The transcription of each crop that a `texts*.json` file in `directory` lists."""
    texts: dict[Path, str] = {}
    for path in sorted(directory.glob(TRANSCRIPTION_GLOB)):
        listed = read_json(path)
        with wrap_parse_errors(str(path)):
            texts |= {directory / name: str(text) for name, text in listed.items()}
    return texts

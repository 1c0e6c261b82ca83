"""The `tesseract` program as a recognizer."""

import io
import os
import shutil
import subprocess
from collections.abc import Sequence
from functools import cached_property

import cv2
import numpy as np
from PIL import Image

from glyphspot.errors import GlyphspotError
from glyphspot.images import Pixels
from glyphspot.recognition.protocol import Recognition, Recognizer
from glyphspot.recognition.vertical import is_vertical_crop, unstack_letters
from glyphspot.scripts import SCRIPT_TABLE
from glyphspot.stages.crop import to_grayscale

# On photos these read far more words than their script's model, so they are preferred where they are installed.
_LANGUAGE_MODELS = {"Arab": "ara", "Kore": "kor"}
_DEBIAN_SCRIPT_NAMES = {"Kore": "hang", "Hani": "hans", "Zyyy": "latn"}
_INPUT_HEIGHT, _MAX_INPUT_WIDTH = 48, 4096
# Mode 13 reads the image as one line, without layout analysis. `_prepare_crop` has already inverted light text.
_ARGUMENTS = ("--psm", "13", "-c", "tessedit_do_invert=0", "-c", "tessedit_create_tsv=1")
_WORD_LEVEL = "5"
_DIRECTION_MARKS = dict.fromkeys((0x200E, 0x200F))


def _list_model_names(script: str) -> list[str]:
    script_model = SCRIPT_TABLE[script].tesseract_model if script in SCRIPT_TABLE else None
    return [name for name in (_LANGUAGE_MODELS.get(script), script_model) if name]


def get_install_hint(script: str) -> str | None:
    if not (names := _list_model_names(script)):
        return None
    package = _LANGUAGE_MODELS.get(script) or f"script-{_DEBIAN_SCRIPT_NAMES.get(script, script.lower())}"
    return f"install Tesseract with its model {names[0]!r}: apt install tesseract-ocr tesseract-ocr-{package}"


def _run_tesseract(*arguments: str, stdin: bytes = b"") -> list[str]:
    # Tesseract's OpenMP threads busy-wait, and images are processed in parallel already.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    process = subprocess.run(["tesseract", *arguments], input=stdin, capture_output=True, env=environment)
    if process.returncode:
        message = " ".join(process.stderr.decode(errors="replace").split())[-300:]
        raise GlyphspotError(f"tesseract exited with status {process.returncode}: {message}")
    return process.stdout.decode(errors="replace").splitlines()


def _prepare_crop(crop: Pixels, script: str) -> Image.Image:
    """Return dark text on a light background, at a fixed height."""
    gray = to_grayscale(unstack_letters(crop) if is_vertical_crop(crop, script) else crop)
    width = min(max(round(_INPUT_HEIGHT * gray.shape[1] / gray.shape[0]), 8), _MAX_INPUT_WIDTH)
    interpolation = cv2.INTER_AREA if gray.shape[0] > _INPUT_HEIGHT else cv2.INTER_CUBIC
    resized = np.asarray(cv2.resize(gray, (width, _INPUT_HEIGHT), interpolation=interpolation), np.uint8)
    background = int(np.median(np.concatenate([resized[0], resized[-1], resized[:, 0], resized[:, -1]])))
    # Padding would make Tesseract add punctuation at both ends.
    return Image.fromarray(~resized if background < resized.mean() else resized)


class TesseractRecognizer(Recognizer):
    @cached_property
    def _installed_models(self) -> dict[str, str]:
        """Some packages name a model "Latin", and others "script/Latin"."""
        names = _run_tesseract("--list-langs")[1:] if shutil.which("tesseract") else []
        return {os.path.basename(name): name for name in names}

    def recognize_crops(self, crops: Sequence[Pixels], script: str) -> list[Recognition] | None:
        if not (model := next(filter(None, map(self._installed_models.get, _list_model_names(script))), None)):
            return None
        if not crops:
            return []
        # The crops are the pages of one file, because a model is slow to load.
        first, *others = (_prepare_crop(crop, script) for crop in crops)
        first.save(pages := io.BytesIO(), "TIFF", save_all=True, append_images=others)
        words: list[list[Recognition]] = [[] for _ in crops]
        for row in _run_tesseract("stdin", "stdout", "-l", model, *_ARGUMENTS, stdin=pages.getvalue()):
            if row.startswith(f"{_WORD_LEVEL}\t"):
                _, page, *_, confidence, text = row.split("\t", 11)
                if text := text.translate(_DIRECTION_MARKS).strip():
                    words[int(page) - 1].append(Recognition(text, max(float(confidence), 0) / 100))
        # Tesseract puts spaces between the characters of syllabic and unspaced scripts.
        info = SCRIPT_TABLE[script]
        separator = " " if info.has_spaces and not info.is_syllabic else ""
        return [
            Recognition(
                separator.join(text for text, _ in parts), sum(score for _, score in parts) / max(len(parts), 1)
            )
            for parts in words
        ]

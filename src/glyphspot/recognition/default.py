"""The recognizer that `read=True` uses unless the caller supplies one."""

import logging
from collections.abc import Sequence
from pathlib import Path

from glyphspot.images import Pixels
from glyphspot.recognition.protocol import Recognition
from glyphspot.recognition.rapidocr import RapidOcrRecognizer, find_model_directory
from glyphspot.recognition.tesseract import TesseractRecognizer, get_install_hint

_reported_scripts: dict[str, object] = {}


def report_missing_recognizer(script: str, is_remote: bool = False) -> None:
    """Log one warning for each script in a process."""
    if _reported_scripts.setdefault(script, token := object()) is token:
        hint = get_install_hint(script) or "neither RapidOCR nor Tesseract has a model for it"
        owner = "the server has no recognizer" if is_remote else "no recognizer is installed"
        logging.getLogger("glyphspot").warning("%s for %s, so its words have no text; %s", owner, script, hint)


class DefaultRecognizer(RapidOcrRecognizer):
    """RapidOCR's models, and Tesseract for the scripts that those lack. Nothing is downloaded."""

    def __init__(self, model_directory: Path | None = None, cores: int = 1) -> None:
        super().__init__(model_directory or find_model_directory(), cores)
        self._tesseract = TesseractRecognizer()

    def recognize_crops(self, crops: Sequence[Pixels], script: str) -> list[Recognition] | None:
        words = super().recognize_crops(crops, script)
        if words is None and (words := self._tesseract.recognize_crops(crops, script)) is None:
            report_missing_recognizer(script)
        return words

"""RapidOCR's recognition models, in OpenVINO.

Only the package's model files are used. Its own runner pads every crop to 320 pixels, compiles at each start, and is
not thread-safe.
"""

import math
import re
import threading
from collections.abc import Sequence
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np

from glyphspot.backends.openvino.network import OpenVinoNetwork
from glyphspot.errors import GlyphspotError
from glyphspot.images import Pixels
from glyphspot.parallel import map_in_groups
from glyphspot.recognition.protocol import LineRecognizer, Recognition
from glyphspot.recognition.vertical import is_vertical_crop, unstack_letters
from glyphspot.scripts import COMMON_SCRIPT
from glyphspot.stages.lines import RIGHT_TO_LEFT_SCRIPTS
from glyphspot.telemetry import import_without_telemetry

BUNDLED_MODEL = "PP-OCRv6_rec_small"
# The package contains `BUNDLED_MODEL`. The others are used if RapidOCR has downloaded them.
MODEL_NAMES = dict.fromkeys(("Latn", COMMON_SCRIPT, "Hani", "Jpan"), BUNDLED_MODEL) | {
    script: f"{language}_PP-OCRv5_rec_mobile"
    for script, language in {
        "Arab": "arabic",
        "Cyrl": "cyrillic",
        "Deva": "devanagari",
        "Grek": "el",
        "Kore": "korean",
        "Taml": "ta",
        "Telu": "te",
        "Thai": "th",
    }.items()
}
_INPUT_HEIGHT, _MAX_INPUT_WIDTH = 48, 4096
# OpenVINO generates kernels for each input width.
_WIDTH_MULTIPLE = 32
# A word boundary moves to a recognized space within this distance, in input pixels.
_MAX_SPACE_DISTANCE = 32
_LEFT_TO_RIGHT_RUN = re.compile(r"[A-Za-z\d]+(?:[.,:/+-][A-Za-z\d]+)*|.")


def find_model_directory() -> Path:
    if not (spec := find_spec("rapidocr")) or not spec.origin:
        raise GlyphspotError("reading requires the extra 'read': pip install '.[read]' in Glyphspot's checkout")
    directory = Path(spec.origin).with_name("models")
    if not (directory / f"{BUNDLED_MODEL}.onnx").is_file():
        raise GlyphspotError(f"{directory} has no {BUNDLED_MODEL}.onnx; reinstall Glyphspot's extra 'read'")
    return directory


def reverse_visual_order(text: str) -> str:
    """Convert right-to-left text from display order to logical order. Numbers and Latin words keep theirs."""
    return "".join(reversed(_LEFT_TO_RIGHT_RUN.findall(text)))


class _CtcModel:
    def __init__(self, path: Path, cores: int) -> None:
        self._network = OpenVinoNetwork(path.stem, path.parent, "float", max_instances=cores, dynamic_batch=True).load()
        graph = import_without_telemetry("openvino").Core().read_model(path)
        # Class 0 is CTC's blank.
        self._characters = ["", *graph.get_rt_info(["framework", "character"]).astype(str).splitlines(), " "]

    def recognize_line(self, crop: Pixels, boundaries: Sequence[float]) -> list[Recognition]:
        width = min(max(round(_INPUT_HEIGHT * crop.shape[1] / crop.shape[0]), 8), _MAX_INPUT_WIDTH)
        interpolation = cv2.INTER_AREA if crop.shape[0] > 1.3 * _INPUT_HEIGHT else cv2.INTER_LINEAR
        resized = cv2.resize(crop, (width, _INPUT_HEIGHT), interpolation=interpolation)
        batch = np.zeros((1, 3, _INPUT_HEIGHT, math.ceil(width / _WIDTH_MULTIPLE) * _WIDTH_MULTIPLE), np.float32)
        batch[0, :, :, :width] = resized.transpose(2, 0, 1)[::-1] / np.float32(127.5) - 1  # BGR
        [[probs]] = self._network(batch)

        classes = probs.argmax(1)
        steps = np.flatnonzero((classes > 0) & (np.diff(classes, prepend=0) != 0))
        characters, scores = [self._characters[index] for index in classes[steps]], probs[steps, classes[steps]]
        positions = (steps + 0.5) * batch.shape[3] / len(probs)
        is_space = classes[steps] == len(self._characters) - 1
        spaces, cuts = positions[is_space].tolist(), []
        for boundary in np.multiply(boundaries, width):
            nearest = min(spaces, key=lambda space: abs(space - boundary), default=math.inf)
            if abs(nearest - boundary) < _MAX_SPACE_DISTANCE:
                spaces.remove(boundary := nearest)
            cuts.append(int(np.searchsorted(positions, boundary)))
        words = []
        for start, stop in pairwise([0, *sorted(cuts), len(steps)]):
            letter_scores = scores[start:stop][~is_space[start:stop]]
            score = float(letter_scores.mean()) if len(letter_scores) else 0.0
            words.append(Recognition("".join(characters[start:stop]).strip(), score))
        return words


class RapidOcrRecognizer(LineRecognizer):
    """Uses the files of `MODEL_NAMES` that are in `model_directory`. Each is loaded at its first use."""

    def __init__(self, model_directory: Path, cores: int = 1) -> None:
        paths = {script: model_directory / f"{name}.onnx" for script, name in MODEL_NAMES.items()}
        self._paths = {script: path for script, path in paths.items() if path.is_file()}
        self._cores, self._lock = cores, threading.Lock()
        self._models: dict[Path, _CtcModel] = {}

    def can_recognize_lines(self, script: str) -> bool:
        return script in self._paths and script not in RIGHT_TO_LEFT_SCRIPTS

    def recognize_lines(
        self, crops: Sequence[Pixels], boundaries: Sequence[Sequence[float]], script: str
    ) -> list[list[Recognition]]:
        with self._lock:
            if (path := self._paths[script]) not in self._models:
                self._models[path] = _CtcModel(path, self._cores)
        model, lines = self._models[path], zip(crops, boundaries, strict=True)
        return list(map_in_groups(lambda group: [model.recognize_line(*line) for line in group], lines, self._cores, 4))

    def recognize_crops(self, crops: Sequence[Pixels], script: str) -> list[Recognition] | None:
        if script not in self._paths:
            return None
        # The model was trained on vertical Chinese and Japanese that is rotated to lie left to right.
        to_horizontal = np.rot90 if script in ("Hani", "Jpan") else unstack_letters
        crops = [
            np.ascontiguousarray(to_horizontal(crop)) if is_vertical_crop(crop, script) else crop for crop in crops
        ]
        words = [word for [word] in self.recognize_lines(crops, [()] * len(crops), script)]
        if script in RIGHT_TO_LEFT_SCRIPTS:
            return [Recognition(reverse_visual_order(text), score) for text, score in words]
        return words

"""Predictions to evaluate: from a `Pipeline`, or from a file in the JSON Lines format of `detect` and `classify`."""

import json
import math
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

import numpy as np

from glyphspot import InputError, Pipeline
from glyphspot.geometry.ribbons import FloatArray
from glyphspot_training.dataset import LabeledImage, read_image_file
from glyphspot_training.labels import LabelError
from glyphspot_training.readers.records import read_numbered_lines, to_points, wrap_parse_errors


class ScriptPrediction(NamedTuple):
    """A word's predicted script. A predictions file may omit either field."""

    script: str | None
    score: float | None


class Detections(NamedTuple):
    """One image's predictions, in the pixels that its labels refer to."""

    polygons: list[FloatArray]
    scores: FloatArray
    script_predictions: list[ScriptPrediction]
    texts: Sequence[str | None] | None = None  # if the words were read


NO_DETECTIONS = Detections([], np.zeros(0, np.float32), [])


class PipelinePredictions:
    """Runs a `Pipeline` on the images."""

    def __init__(self, pipeline: Pipeline, size: int | None, read: bool = False) -> None:
        self._pipeline, self._size, self._read = pipeline, size, read
        self.scripts: Sequence[str] = pipeline.scripts

    def classify(self, crops: list[Path], directory: Path) -> Iterator[ScriptPrediction | None]:
        for crop in crops:
            prediction = self._pipeline.classify(read_image_file(crop))
            yield ScriptPrediction(prediction.script, prediction.script_score)

    def detect(self, images: list[LabeledImage], directory: Path) -> Iterator[Detections | None]:
        for result in self._pipeline.map((image.read() for image in images), size=self._size, read=self._read):
            if isinstance(result, InputError):
                raise result
            script_predictions = [ScriptPrediction(text.script, text.script_score) for text in result]
            yield Detections(
                list(result.polygons),
                result.scores,
                script_predictions,
                None if result.texts is None else result.texts.tolist(),
            )


def _parse_script_prediction(fields: dict[str, Any]) -> ScriptPrediction:
    script, score = fields.get("script"), fields.get("script_score")
    if score is not None and not 0 <= float(score) <= 1:
        raise ValueError(f"script_score must be from 0 to 1, not {score}")
    return ScriptPrediction(None if script is None else str(script), None if score is None else float(score))


def _parse_detections(texts: list[dict[str, Any]]) -> Detections:
    polygons = [to_points(text["polygon"]) for text in texts]
    scores = [float(text.get("score", 1)) for text in texts]
    if any(len(polygon) < 3 for polygon in polygons) or not all(map(math.isfinite, scores)):
        raise ValueError("each text needs a polygon of three or more points, and any score must be a number")
    transcriptions = [str(text.get("text") or "") for text in texts] if any("text" in text for text in texts) else None
    return Detections(
        polygons, np.array(scores, np.float32), list(map(_parse_script_prediction, texts)), transcriptions
    )


class FilePredictions:
    """Looks up each image's record by path suffix. Yields None if there is no record, or it has an `error`."""

    def __init__(self, path: Path, scripts: Sequence[str]) -> None:
        self._path, self.scripts = path, scripts
        self._records_by_suffix: dict[tuple[str, ...], list[tuple[int, dict[str, Any]]]] = defaultdict(list)
        for line_number, line in read_numbered_lines(path):
            with wrap_parse_errors(f"{path}, line {line_number}"):
                fields = json.loads(line)
                # PureWindowsPath splits at both kinds of slash.
                parts = PureWindowsPath(fields["source"]).parts
            for start in range(len(parts)):
                self._records_by_suffix[parts[start:]].append((line_number, fields))

    def _find_record(self, image_path: Path, directory: Path) -> tuple[str, dict[str, Any]] | None:
        parts = Path(os.path.abspath(image_path)).parts
        for start in range(len(parts) - len(Path(os.path.relpath(image_path, directory)).parts) + 1):
            if lines := self._records_by_suffix.get(parts[start:]):
                if len(lines) > 1:
                    raise LabelError(f"{self._path}, lines {lines[0][0]} and {lines[1][0]}: both match {image_path}")
                line_number, fields = lines[0]
                return None if "error" in fields else (f"{self._path}, line {line_number}", fields)
        return None

    def _find_records(self, image_paths: list[Path], directory: Path) -> list[tuple[str, dict[str, Any]] | None]:
        lines = [self._find_record(image_path, directory) for image_path in image_paths]
        if not any(lines):
            raise LabelError(f"{self._path} has no record whose source is an image in {directory}")
        return lines

    def classify(self, crops: list[Path], directory: Path) -> Iterator[ScriptPrediction | None]:
        for line in self._find_records(crops, directory):
            if line is None:
                yield None
                continue
            with wrap_parse_errors(line[0]):
                if "script" not in line[1]:
                    raise KeyError("script")
                yield _parse_script_prediction(line[1])

    def detect(self, images: list[LabeledImage], directory: Path) -> Iterator[Detections | None]:
        for image, line in zip(images, self._find_records([image.path for image in images], directory), strict=True):
            if line is None:
                yield None
                continue
            with wrap_parse_errors(line[0]):
                detections = _parse_detections(line[1]["texts"])
            yield detections._replace(polygons=image.to_label_coordinates(detections.polygons))


PredictionSource = PipelinePredictions | FilePredictions

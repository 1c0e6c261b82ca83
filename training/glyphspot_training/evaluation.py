"""Evaluation of predictions on a directory: class directories of crops, labeled images, or images without text."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from glyphspot import Pipeline
from glyphspot.images import list_images
from glyphspot.models import Precision
from glyphspot_training import report as plots
from glyphspot_training.dataset import LabeledImage, NoLabelsError, read_labeled_images
from glyphspot_training.metrics import (
    Matching,
    compute_calibration_error,
    match_image,
    score_matchings,
    score_reading,
    score_scripts,
)
from glyphspot_training.predictions import (
    NO_DETECTIONS,
    Detections,
    PipelinePredictions,
    PredictionSource,
    ScriptPrediction,
)
from glyphspot_training.readers.class_directories import list_class_images
from glyphspot_training.text_scripts import get_text_script, is_script_identifiable

_NO_SCRIPT = "none"


def _collect_predictions[T](predictions: Iterable[T | None], total: int, default: T) -> tuple[list[T], dict[str, int]]:
    """The predictions, with `default` for each missing one, and the count of missing ones if it is not 0."""
    predicted = list(tqdm(predictions, total=total, disable=None, leave=False))
    missing_count = sum(prediction is None for prediction in predicted)
    return [default if prediction is None else prediction for prediction in predicted], {
        "unanswered": missing_count
    } if missing_count else {}


def _score_script_predictions(
    targets: Sequence[str], script_predictions: Sequence[ScriptPrediction], report_directory: Path | None
) -> dict[str, Any]:
    predicted = [script_prediction.script or _NO_SCRIPT for script_prediction in script_predictions]
    scores = score_scripts(targets, predicted)
    scored = [
        (script_prediction.score, script_prediction.script == script)
        for script, script_prediction in zip(targets, script_predictions, strict=True)
    ]
    if with_confidence := [(score, is_correct) for score, is_correct in scored if score is not None]:
        scores["calibration_error"] = compute_calibration_error(*zip(*with_confidence, strict=True))
    if report_directory:
        plots.draw_confusion(targets, predicted, report_directory)
    return scores


def _score_crops(
    crops: list[tuple[Path, str]], directory: Path, predictions: PredictionSource, report_directory: Path | None
) -> dict[str, Any]:
    paths, targets = [path for path, _ in crops], [script for _, script in crops]
    script_predictions, missing_field = _collect_predictions(
        predictions.classify(paths, directory), len(crops), ScriptPrediction(None, None)
    )
    if report_directory:
        plots.draw_worst_crops(paths, targets, script_predictions, report_directory)
    return _score_script_predictions(targets, script_predictions, report_directory) | missing_field


def _score_matched_scripts(
    cases: Iterable[tuple[LabeledImage, Detections, Matching]], scripts: Sequence[str], report_directory: Path | None
) -> dict[str, Any]:
    """Script metrics over the matched words whose transcriptions are long enough to identify their script."""
    targets, script_predictions = [], []
    for image, detections, matching in cases:
        words = image.words
        for script_prediction, index in zip(detections.script_predictions, matching.words, strict=True):
            word = words[index] if index >= 0 else None
            if (
                word
                and is_script_identifiable(word.text)
                and (script := word.script or get_text_script(word.text, scripts))
            ):
                targets.append(script)
                script_predictions.append(script_prediction)
    if not any(script_prediction.script for script_prediction in script_predictions):
        return {}
    scores = _score_script_predictions(targets, script_predictions, report_directory)
    return {"script_words": len(targets), "script_accuracy": scores.pop("accuracy")} | scores


def _score_images(
    images: list[LabeledImage], directory: Path, predictions: PredictionSource, report_directory: Path | None
) -> dict[str, Any]:
    detections, missing_field = _collect_predictions(predictions.detect(images, directory), len(images), NO_DETECTIONS)
    matchings = [match_image(image, each.polygons, each.scores) for image, each in zip(images, detections, strict=True)]
    cases = list(zip(images, detections, matchings, strict=True))
    if report_directory:
        plots.draw_worst_images(cases, report_directory)
    if not any(image.words for image in images):
        false_positive_count = sum(matching.counts["predictions"] for matching in matchings)
        return {
            "pictures": len(images),
            "false_detections_per_picture": round(false_positive_count / len(images), 3),
        } | missing_field
    if report_directory:
        plots.draw_precision_recall(matchings, [each.scores for each in detections], report_directory)
    has_texts = any(each.texts is not None for each in detections)
    return (
        score_matchings(matchings)
        | (score_reading(images, (each.texts or () for each in detections)) if has_texts else {})
        | _score_matched_scripts(cases, predictions.scripts, report_directory)
        | missing_field
    )


def evaluate_directory(
    directory: Path, predictions: PredictionSource, labels: Path | None = None, report_directory: Path | None = None
) -> dict[str, Any]:
    """The metrics that apply to `directory`. Plots and the worst cases are written to `report_directory`."""
    if report_directory:
        report_directory.mkdir(parents=True, exist_ok=True)
    if crops := list_class_images(directory):
        return _score_crops(crops, directory, predictions, report_directory)
    try:
        images = read_labeled_images(directory, labels)
    except NoLabelsError:
        if labels not in (None, directory):
            raise
        images = [LabeledImage(path, []) for path in list_images(directory, include_pdfs=False)]
    return _score_images(images, directory, predictions, report_directory)


def evaluate(directory: Path, models: Path, precision: Precision, size: int | None) -> dict[str, Any]:
    return evaluate_directory(directory, PipelinePredictions(Pipeline(models, precision), size))

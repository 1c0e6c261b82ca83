"""The plots that `evaluate --report` writes."""

import json
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from PIL import Image

from glyphspot.files import write_atomically
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels
from glyphspot_training.dataset import LabeledImage, read_image_file
from glyphspot_training.metrics import Matching, compute_precision_recall
from glyphspot_training.predictions import Detections, ScriptPrediction

_WORST_IMAGE_COUNT, _WORST_CROP_COUNT = 12, 40
_THUMBNAIL_SIZE = 800
_OUTLINE_COLORS = {"matched": "#00c853", "false": "#ff1744", "missed": "#2979ff", "ignored": "#9e9e9e"}


@contextmanager
def _write_figure(path: Path, width: float, height: float) -> Iterator[Figure]:
    # Script names can come from a predictions file, and a $ in one must not be parsed as mathtext.
    with (
        matplotlib.rc_context({"text.parse_math": False, "text.usetex": False}),
        write_atomically(path) as temporary_path,
    ):
        figure = Figure((width, height), layout="constrained")
        yield figure
        figure.savefig(temporary_path, dpi=110)


def draw_precision_recall(matchings: Sequence[Matching], scores: Sequence[FloatArray], directory: Path) -> None:
    precision, recall = compute_precision_recall(matchings, scores)
    with _write_figure(directory / "precision-recall.png", 5.5, 5) as figure:
        axes = figure.subplots()
        axes.plot(100 * recall, 100 * precision, marker="o", markevery=[-1] if len(recall) else None)
        axes.set(xlim=(0, 101), ylim=(0, 101), xlabel="word recall, %", ylabel="word precision, %")
        axes.set_title("Precision and recall by score threshold")
        axes.grid(alpha=0.3)


def draw_confusion(targets: Sequence[str], predictions: Sequence[str], directory: Path) -> None:
    rows = sorted(set(targets))
    columns = rows + sorted(set(predictions) - set(targets))
    counts = np.zeros((len(rows), len(columns)), int)
    np.add.at(counts, (list(map(rows.index, targets)), list(map(columns.index, predictions))), 1)
    row_fractions = counts / counts.sum(1, keepdims=True)
    with _write_figure(directory / "confusion.png", 2.5 + 0.5 * len(columns), 1.8 + 0.5 * len(rows)) as figure:
        axes = figure.subplots()
        axes.imshow(row_fractions, cmap="Blues", vmin=0, vmax=1)
        axes.set_xticks(range(len(columns)), columns, rotation=90)
        axes.set_yticks(range(len(rows)), rows)
        axes.set(xlabel="predicted", ylabel="true")
        for row, column in np.argwhere(counts):
            color = "white" if row_fractions[row, column] > 0.5 else "black"
            axes.text(column, row, str(counts[row, column]), ha="center", va="center", color=color, size=9)


def _create_panels(figure: Figure, count: int, columns: int) -> list[Axes]:
    panels = [figure.add_subplot(math.ceil(count / columns), columns, number + 1) for number in range(count)]
    for panel in panels:
        panel.set_axis_off()
    if not panels:
        figure.suptitle("No errors")
    return panels


def _show_image(panel: Axes, pixels: Pixels, title: str) -> None:
    thumbnail = Image.fromarray(pixels)
    thumbnail.thumbnail((_THUMBNAIL_SIZE, _THUMBNAIL_SIZE))
    panel.imshow(thumbnail, extent=(0, pixels.shape[1], pixels.shape[0], 0))
    panel.autoscale(False)
    panel.set_title(title, size=10)


def _write_worst_list(cases: list[dict[str, Any]], directory: Path) -> None:
    """File names are written here and not in the plot, whose font lacks most scripts."""
    with write_atomically(directory / "worst.jsonl") as temporary_path:
        temporary_path.write_text(
            "".join(json.dumps({"rank": rank} | case) + "\n" for rank, case in enumerate(cases, 1))
        )


def _count_errors(matching: Matching) -> dict[str, int]:
    counts = matching.counts
    return {"missed": counts["words"] - counts["matched"], "false": counts["predictions"] - counts["matched"]}


def _categorize_outlines(
    image: LabeledImage, detections: Detections, matching: Matching
) -> Iterator[tuple[str, FloatArray]]:
    yield from (("ignored", outline) for outline in image.ignored)
    yield from (("missed", word.outline) for index, word in enumerate(image.words) if index not in matching.words)
    for polygon, is_evaluated, word in zip(detections.polygons, matching.is_evaluated, matching.words, strict=True):
        if is_evaluated:
            yield "matched" if word >= 0 else "false", polygon


def draw_worst_images(cases: Sequence[tuple[LabeledImage, Detections, Matching]], directory: Path) -> None:
    """The images with the most false negatives and false positives."""
    with_errors = [case for case in cases if any(_count_errors(case[2]).values())]
    worst = sorted(with_errors, key=lambda case: -sum(_count_errors(case[2]).values()))[:_WORST_IMAGE_COUNT]
    with _write_figure(directory / "worst.png", 16, 0.6 + 4.2 * math.ceil(len(worst) / 3)) as figure:
        for rank, (panel, case) in enumerate(zip(_create_panels(figure, len(worst), 3), worst, strict=True), 1):
            _show_image(
                panel, case[0].read(), "{}: {missed} missed, {false} false".format(rank, **_count_errors(case[2]))
            )
            for kind, outline in _categorize_outlines(*case):
                panel.fill(*outline.T, fill=False, edgecolor=_OUTLINE_COLORS[kind], linewidth=1.2)
        legend_handles = [Line2D([], [], color=color, label=kind) for kind, color in _OUTLINE_COLORS.items()]
        figure.legend(handles=legend_handles, loc="outside lower center", ncols=len(legend_handles))
    _write_worst_list(
        [{"source": str(image.path)} | _count_errors(matching) for image, _, matching in worst], directory
    )


def draw_worst_crops(
    paths: Sequence[Path], targets: Sequence[str], script_predictions: Sequence[ScriptPrediction], directory: Path
) -> None:
    """The misclassified crops with the highest confidence."""
    misclassified = [
        case for case in zip(paths, targets, script_predictions, strict=True) if case[2].script not in (case[1], None)
    ]
    worst = sorted(misclassified, key=lambda case: -(case[2].score or 0))[:_WORST_CROP_COUNT]
    with _write_figure(directory / "worst.png", 12, 0.6 + 1.2 * math.ceil(len(worst) / 5)) as figure:
        panels = _create_panels(figure, len(worst), 5)
        for rank, (panel, (path, script, script_prediction)) in enumerate(zip(panels, worst, strict=True), 1):
            confidence = "" if script_prediction.score is None else f", {script_prediction.score:.2f}"
            _show_image(panel, read_image_file(path), f"{rank}: {script} as {script_prediction.script}{confidence}")
    _write_worst_list(
        [
            {
                "source": str(path),
                "truth": script,
                "script": script_prediction.script,
                "script_score": script_prediction.score,
            }
            for path, script, script_prediction in worst
        ],
        directory,
    )

"""The `glyphspot-train` command. Subcommands import their dependencies lazily, as PyTorch is slow to load."""

import argparse
import json
import sys
from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path

from glyphspot.errors import GlyphspotError
from glyphspot.models import SHIPPED_MODELS
from glyphspot.network_specs import WindowSpec
from glyphspot_training.synthesis.cli import add_synthesize_command


def _parse_positive_int(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def _report_error(error: Exception) -> int:
    print(f"glyphspot-train: {error}", file=sys.stderr)
    return 1


def _add_data_arguments(command: argparse.ArgumentParser, help_text: str) -> None:
    command.add_argument("--data", type=Path, nargs="+", required=True, metavar="DIR", help=help_text)
    command.add_argument(
        "--labels", type=Path, nargs="+", metavar="PATH",
        help="for each --data directory, its label directory or its COCO or SynthText file (default: itself)",
    )  # fmt: skip


def _get_label_paths(options: argparse.Namespace) -> list[Path]:
    if options.labels and len(options.labels) != len(options.data):
        raise GlyphspotError("--labels needs one path for each --data directory")
    return options.labels or options.data


def _parse_setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("must be NAME=VALUE")
    return name.replace("-", "_"), value


def _add_training_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    for name, presets, data in (
        ("detector", ["fast", "paper"], "directories of labeled images"),
        ("classifier", ["fast", "large", "paper"], "class directories of crops, or directories of transcribed images"),
    ):
        command = commands.add_parser(name, help=f"train the {name}; run it again to resume")
        command.add_argument("--preset", choices=presets, default="fast")
        _add_data_arguments(command, data)
        command.add_argument(
            "--shares", type=float, nargs="+", help="each directory's fraction of a batch (default: by size)"
        )
        command.add_argument("--lettering", type=Path, metavar="DIR", help="fonts and words: also synthesize samples")
        command.add_argument("--backgrounds", type=Path, metavar="DIR", help="photos without text, for --lettering")
        command.add_argument(
            "--synthetic-share", type=float, metavar="FRACTION",
            help="of each batch, with --lettering; --shares divides the rest",
        )  # fmt: skip
        if name == "classifier":
            command.add_argument("--teacher", type=Path, metavar="FILE", help="a classifier's weights to distill")
        command.add_argument("--out", type=Path, required=True, metavar="DIR")
        length = command.add_mutually_exclusive_group()
        length.add_argument("--steps", type=_parse_positive_int, metavar="N", help="total (fast: 10000)")
        length.add_argument("--epochs", type=_parse_positive_int, metavar="N", help="total (paper: 50)")
        command.add_argument("--batch", type=_parse_positive_int, metavar="N", help="per process")
        command.add_argument("--learning-rate", type=float, metavar="RATE")
        command.add_argument(
            "--start", default="fresh", metavar="fresh|random|shipped|FILE",
            help="fresh downloads a timm backbone's ImageNet weights from huggingface.co; random downloads nothing",
        )  # fmt: skip
        command.add_argument(
            "--set", type=_parse_setting, nargs="+", action="extend", default=[], metavar="NAME=VALUE",
            help="change the preset's network or recipe",
        )  # fmt: skip
        command.add_argument("--mixed-precision", choices=["off", "bf16", "fp16"])
        command.add_argument("--device", help="cpu or cuda (default: cuda if available)")
        command.add_argument(
            "--workers", type=int, metavar="N",
            help="processes that prepare batches (default: on a GPU all cores but one, on a CPU 0)",
        )  # fmt: skip
        command.add_argument("--seed", type=int, default=0)
        command.set_defaults(run=_train, teacher=None)


def _train(options: argparse.Namespace) -> int:
    from glyphspot_training.distributed import get_default_worker_count
    from glyphspot_training.loop import train
    from glyphspot_training.synthesis.synthesizer import Synthesizer
    from glyphspot_training.tasks import create_task

    if options.workers is not None and options.workers < 0:
        raise GlyphspotError(f"expected --workers >= 0, got {options.workers}")
    if not options.lettering and (options.backgrounds or options.synthetic_share):
        raise GlyphspotError("--backgrounds and --synthetic-share need --lettering")
    recipe_flags = ("steps", "epochs", "learning_rate", "mixed_precision", "synthetic_share")
    flags = {name: vars(options)[name] for name in recipe_flags}
    settings = dict(options.set) | {name: str(value) for name, value in flags.items() if value is not None}
    if "epochs" in settings:
        settings.setdefault("steps", "0")
    task = create_task(
        options.command,
        options.preset,
        options.start,
        options.data,
        options.shares,
        options.batch,
        options.device,
        options.seed,
        _get_label_paths(options),
        settings,
        options.out,
        options.lettering and Synthesizer(options.lettering, options.backgrounds),
        options.teacher,
    )
    device = next(task.model.parameters()).device
    worker_count = get_default_worker_count(device) if options.workers is None else options.workers
    if train(task, task.create_schedule(options.seed), options.out, worker_count):
        return 0
    print("Stopped and saved. Run the same command to resume.", file=sys.stderr)
    return 130


def _respell(options: argparse.Namespace) -> int:
    from glyphspot_training.classifier.data import read_examples
    from glyphspot_training.synthesis.write import write_respelled

    sources = zip(options.data, _get_label_paths(options), strict=True)
    datasets = (read_examples(directory, ("Latn",), WindowSpec(colour=True), labels) for directory, labels in sources)
    write_respelled(options.out, chain.from_iterable(datasets), options.seed)
    return 0


def _relabel(options: argparse.Namespace) -> int:
    from glyphspot import Pipeline
    from glyphspot_training.dataset import read_labeled_images
    from glyphspot_training.relabel import keep_unspaced_lines, merge_punctuation, write_relabeled

    images = [
        image
        for source in zip(options.data, _get_label_paths(options), strict=True)
        for image in read_labeled_images(*source)
    ]
    relabel = merge_punctuation if options.kind == "signs" else partial(keep_unspaced_lines, pipeline=Pipeline())
    write_relabeled(images, relabel, options.out)
    return 0


def _evaluate(options: argparse.Namespace) -> int:
    from glyphspot import SCRIPTS, Pipeline
    from glyphspot_training.evaluation import evaluate_directory
    from glyphspot_training.predictions import FilePredictions, PipelinePredictions, PredictionSource

    datasets = list(zip(options.data, _get_label_paths(options), strict=True))
    predictions: PredictionSource
    if options.predictions:
        predictions = FilePredictions(options.predictions, SCRIPTS)
    else:
        predictions = PipelinePredictions(Pipeline(options.models, options.precision), options.size, options.read)
    status = 0
    for position, (directory, labels) in enumerate(datasets, 1):
        report = (
            options.report / f"{position}-{directory.name}" if options.report and len(datasets) > 1 else options.report
        )
        try:
            print(
                json.dumps({"data": str(directory)} | evaluate_directory(directory, predictions, labels, report)),
                flush=True,
            )
        except (GlyphspotError, OSError) as error:
            status = _report_error(error)
    return status


def _export(options: argparse.Namespace) -> int:
    from glyphspot_training.export import export_models

    export_models(
        options.detector, options.classifier, options.photos, options.crops, options.out, options.large_classifier
    )
    return 0


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="glyphspot-train", description="Train, score and export Glyphspot's networks."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    _add_training_commands(commands)
    add_synthesize_command(commands)

    command = commands.add_parser("respell", help="make Greek and Cyrillic crops from photographed Latin capitals")
    _add_data_arguments(command, "directories of transcribed images")
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.add_argument("--seed", type=int, default=0)
    command.set_defaults(run=_respell)

    command = commands.add_parser("relabel", help="copy a dataset and convert its labels to word level")
    command.add_argument(
        "kind", choices=["signs", "lines"],
        help="signs: merge punctuation into adjacent words; lines: keep only lines in scripts without spaces",
    )  # fmt: skip
    _add_data_arguments(command, "directories of labeled images")
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.set_defaults(run=_relabel)

    command = commands.add_parser("evaluate", help="score a model directory, or another tool's predictions")
    _add_data_arguments(command, "labeled images, class directories of crops, or images without text")
    scored = command.add_mutually_exclusive_group()
    scored.add_argument(
        "--models", type=Path, default=SHIPPED_MODELS, metavar="DIR", help="a directory that export wrote"
    )
    scored.add_argument("--predictions", type=Path, metavar="FILE", help="JSON lines as detect or classify prints them")
    command.add_argument("--report", type=Path, metavar="DIR", help="write plots and the worst cases here")
    command.add_argument("--precision", choices=["int8", "float"], default="int8")
    command.add_argument("--size", type=_parse_positive_int, metavar="N", help="the long side of the detector's input")
    command.add_argument("--read", action="store_true", help="also score recognized text; needs the extra 'read'")
    command.set_defaults(run=_evaluate)

    command = commands.add_parser(
        "export", help="write a model directory: the weights, and ONNX graphs in float and int8"
    )
    for name in ("detector", "classifier"):
        command.add_argument(
            f"--{name}", type=Path, metavar="FILE", help="default: the one in --out, else the shipped one"
        )
    command.add_argument(
        "--large-classifier", type=Path, metavar="FILE",
        help="the cascade's second stage (default: large_classifier.safetensors beside the classifier, if any)",
    )  # fmt: skip
    for name in ("photos", "crops"):
        command.add_argument(
            f"--{name}", type=Path, nargs="+", required=True, metavar="DIR", help="int8 calibration data"
        )
    command.add_argument("--out", type=Path, required=True, metavar="DIR")
    command.set_defaults(run=_export)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = build_parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except (GlyphspotError, OSError) as error:
        return _report_error(error)

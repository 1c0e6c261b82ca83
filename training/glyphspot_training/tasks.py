"""Construction of a training task from command-line options."""

import sys
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch

from glyphspot.errors import GlyphspotError
from glyphspot.models import SHIPPED_MODELS
from glyphspot.network_specs import CLASSIFIER_NAMES
from glyphspot.networks.ca_std import config as detector_config
from glyphspot.networks.ca_std.model import CaStd
from glyphspot.networks.fas_res2net import config as classifier_config
from glyphspot.networks.fas_res2net.model import FasRes2Net
from glyphspot.networks.weights import Network, load_weights, parse_config
from glyphspot_training.checkpoints import get_checkpoint_path, get_weights_path, read_checkpoint
from glyphspot_training.classifier.data import Example, read_examples
from glyphspot_training.classifier.task import create_classifier_task
from glyphspot_training.dataset import LabeledImage, read_labeled_images
from glyphspot_training.detector.task import create_detector_task
from glyphspot_training.distributed import select_device
from glyphspot_training.loop import Task
from glyphspot_training.readers.class_directories import list_class_images
from glyphspot_training.recipes import RECIPES
from glyphspot_training.settings import apply_overrides
from glyphspot_training.synthesis.synthesizer import Synthesizer

_NETWORKS: dict[str, Any] = {"detector": CaStd, "classifier": FasRes2Net}
_PRESETS: dict[str, Any] = {"detector": detector_config.PRESETS, "classifier": classifier_config.PRESETS}
_START_KEYWORDS = ("fresh", "random", "shipped")


def _get_file_stem(name: str, preset: str) -> str:
    return CLASSIFIER_NAMES[1] if preset == "large" else name


def _create_model(name: str, preset: str, start: str, settings: Mapping[str, str]) -> Network:
    if start in ("fresh", "random"):
        return _NETWORKS[name](apply_overrides(_PRESETS[name][preset], settings), pretrained=start == "fresh")
    path = get_weights_path(SHIPPED_MODELS, _get_file_stem(name, preset)) if start == "shipped" else Path(start)
    if start == "shipped" and (preset == "paper" or not path.exists()):
        raise GlyphspotError(f"no weights of the {preset} preset are shipped; choose another --start")
    model = load_weights(path, _NETWORKS[name])
    if apply_overrides(model.config, settings) != model.config:
        raise GlyphspotError(f"{path} fixes the network's settings; only the recipe's can be changed")
    # A head of another size has another alphabet, and its confident errors would damage the shared layers.
    if isinstance(model, FasRes2Net) and model.config.letters not in (0, classifier_config.CHARACTER_CLASS_COUNT):
        model.reset_character_head(classifier_config.CHARACTER_CLASS_COUNT)
    return model


def _load_teacher(path: Path, student: FasRes2Net) -> FasRes2Net:
    teacher = load_weights(path, FasRes2Net)
    if (teacher.config.scripts, teacher.config.window_spec) != (student.config.scripts, student.config.window_spec):
        raise GlyphspotError(f"--teacher {path} must have the same scripts and window size as the trained network")
    return teacher.to(next(student.parameters()).device)


def _restore_model(
    name: str, checkpoint: Path, options: dict[str, Any], settings: Mapping[str, str]
) -> tuple[Network, dict[str, Any]]:
    """The checkpoint's architecture, as presets and shipped weights differ between releases, and the run's options."""
    stored = read_checkpoint(checkpoint)
    stored_options = options | stored.get("options", {})
    # "fresh" is the default of --start, which resuming does not need.
    if options["start"] == "fresh":
        options = options | {"start": stored_options["start"]}
    if changed := [f"--{option}" for option, value in options.items() if stored_options[option] != value]:
        raise GlyphspotError(f"{checkpoint} is of a run with another {', '.join(changed)}; choose another --out")
    fields = {field: value for field, value in stored["settings"].items() if field != "optimizer"}
    return _NETWORKS[name](apply_overrides(parse_config(_NETWORKS[name], fields, checkpoint), settings)), options


def _check_output_directory(name: str, start: str, output_directory: Path) -> None:
    """Raise if training would overwrite weights that are not this run's own output."""
    weights = get_weights_path(output_directory, name)
    if not weights.exists():
        return
    if not get_checkpoint_path(output_directory, name).exists():
        raise GlyphspotError(f"training would overwrite {weights}, which has no checkpoint; choose another --out")
    if start not in _START_KEYWORDS and weights.samefile(start):
        raise GlyphspotError(
            f"training would overwrite --start {start}; choose another --out, or omit --start to resume that run"
        )


def _normalize_shares(shares: list[float] | None, datasets: list[list[Any]]) -> np.ndarray:
    weights = np.array(shares or list(map(len, datasets)), float)
    if len(weights) != len(datasets) or not (weights > 0).all():
        raise GlyphspotError("--shares needs one number above zero for each --data directory")
    return weights / weights.sum()


def _find_new_scripts(model: FasRes2Net, directories: list[Path]) -> tuple[str, ...]:
    scripts = {script for directory in directories for _, script in list_class_images(directory)}
    return tuple(sorted(scripts - set(model.config.scripts)))


def _compute_checksum(samples: Iterable[LabeledImage | Example]) -> int:
    """Identifies a dataset by content. Images that are decoded on demand contribute only their name and file size."""
    checksum = 0
    for sample in samples:
        if isinstance(sample, Example):
            parts = [sample.pixels.tobytes(), ascii((sample.script, sample.text)).encode()]
        else:
            parts = [ascii((sample.path.name, sample.path.stat().st_size)).encode()]
            parts += [label.outline.tobytes() + ascii(label.text).encode() for label in sample.labels]
        checksum = zlib.crc32(b"".join(parts), checksum)
    return checksum


def create_task(
    name: str,
    preset: str,
    start: str,
    directories: list[Path],
    shares: list[float] | None,
    batch: int | None,
    device: str | None,
    seed: int,
    labels: list[Path] | None = None,
    settings: Mapping[str, str] | None = None,
    output_directory: Path | None = None,
    synthesizer: Synthesizer | None = None,
    teacher_path: Path | None = None,
) -> Task:
    """`settings` override fields of the preset's config and recipe, with values as text."""
    cv2.setNumThreads(0)
    torch.manual_seed(seed)
    settings = settings or {}
    known = vars(_PRESETS[name][preset]) | vars(RECIPES[name, preset])
    if unknown := settings.keys() - known:
        raise GlyphspotError(f"the {name} has no setting {', '.join(unknown)}; it has {', '.join(sorted(known))}")
    recipe = apply_overrides(RECIPES[name, preset], settings)
    recipe = replace(recipe, batch=batch or recipe.batch)
    sources, torch_device = list(zip(directories, labels or directories, strict=True)), select_device(device)

    options = {"preset": preset, "start": start if start in _START_KEYWORDS else zlib.crc32(Path(start).read_bytes())}
    file_stem = _get_file_stem(name, preset)
    if output_directory:
        _check_output_directory(file_stem, start, output_directory)
    if output_directory and (checkpoint := get_checkpoint_path(output_directory, file_stem)).exists():
        model, options = _restore_model(name, checkpoint, options, settings)
    else:
        model = _create_model(name, preset, start, settings)
    if isinstance(model, FasRes2Net) and (added := _find_new_scripts(model, directories)):
        print(f"Adding scripts: {', '.join(added)}", file=sys.stderr)
        model = model.add_scripts(added)
    model.to(torch_device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    datasets: list[list[Any]]
    if isinstance(model, CaStd):
        datasets = [read_labeled_images(*source) for source in sources]
        task = create_detector_task(model, datasets, _normalize_shares(shares, datasets), recipe, synthesizer)
    else:
        teacher = _load_teacher(teacher_path, model) if teacher_path else None
        scripts, window_spec = model.config.scripts, model.config.window_spec
        datasets = [read_examples(directory, scripts, window_spec, label_path) for directory, label_path in sources]
        task = create_classifier_task(
            model, datasets, _normalize_shares(shares, datasets), recipe, synthesizer, teacher
        )
    data_options = {
        "data": list(map(_compute_checksum, datasets)),
        "shares": shares,
        "lettering": synthesizer and synthesizer.checksum,
        "teacher": teacher_path and zlib.crc32(teacher_path.read_bytes()),
    }
    return replace(task, name=file_stem, options=options | data_options)

"""Export of weights files to a model directory."""

import tempfile
from pathlib import Path

import numpy as np

from glyphspot.errors import GlyphspotError
from glyphspot.geometry.tiles import generate_tiles, get_scale
from glyphspot.images import list_images
from glyphspot.models import METADATA_FILE, SHIPPED_MODELS, ModelMetadata, get_graph_path
from glyphspot.network_specs import CLASSIFIER_NAMES, GRAPH_SPECS
from glyphspot.networks.ca_std.detector import Detector
from glyphspot.networks.ca_std.model import CaStd
from glyphspot.networks.fas_res2net.model import FasRes2Net
from glyphspot.networks.weights import load_weights, save_weights
from glyphspot.stages.crop import crop_windows
from glyphspot_training.checkpoints import get_checkpoint_path, get_weights_path
from glyphspot_training.dataset import read_image_file
from glyphspot_training.graphs import create_graphs
from glyphspot_training.labels import LabelError
from glyphspot_training.quantize import quantize_graph
from glyphspot_training.readers.class_directories import list_class_images

_CALIBRATION_IMAGE_COUNT, _CALIBRATION_CROP_COUNT = 120, 600
_CALIBRATION_LONG_SIDE = 640


def _sample_evenly(paths_by_directory: dict[Path, list[Path]], count: int) -> list[Path]:
    """About `count` paths: the same number from each directory, at a constant stride."""
    samples = []
    for directory, paths in paths_by_directory.items():
        if not paths:
            raise LabelError(f"{directory} has no calibration images; --crops expects one subdirectory per script")
        samples += paths[:: max(len(paths) * len(paths_by_directory) // count, 1)]
    return samples


def _read_first_tile(path: Path) -> np.ndarray:
    pixels = read_image_file(path)
    return next(generate_tiles(pixels, get_scale(_CALIBRATION_LONG_SIDE, pixels.shape[1], pixels.shape[0])))[1][None]


def _resolve_weights(name: str, source: Path | None, output_directory: Path) -> Path:
    """The weights to export: `source`, else those in `output_directory`, else the shipped ones."""
    destination = get_weights_path(output_directory, name)
    if not destination.exists():
        return source or get_weights_path(SHIPPED_MODELS, name)
    if source is None or source.read_bytes() == destination.read_bytes():
        return destination
    # Only a copy that an earlier export made may be replaced.
    if get_checkpoint_path(output_directory, name).exists() or not (output_directory / METADATA_FILE).exists():
        raise GlyphspotError(
            f"--{name.replace('_', '-')} {source} would overwrite the weights {destination}; choose another --out"
        )
    return source


def _load_classifiers(path: Path | None, large_path: Path | None, output_directory: Path) -> dict[str, FasRes2Net]:
    """Return the cascade. Without `large_path`, it has a large classifier only if one is stored beside the first."""
    first_name, large_name = CLASSIFIER_NAMES
    paths = {first_name: _resolve_weights(first_name, path, output_directory)}
    adjacent_path = get_weights_path((path or paths[first_name]).parent, large_name)
    if large_path or adjacent_path.exists():
        paths[large_name] = _resolve_weights(large_name, large_path or adjacent_path, output_directory)
    classifiers = {name: load_weights(path, FasRes2Net) for name, path in paths.items()}
    if len({(model.config.scripts, model.config.window_spec) for model in classifiers.values()}) > 1:
        raise GlyphspotError(f"{' and '.join(map(str, paths.values()))} must have the same scripts and window size")
    return classifiers


def export_models(
    detector_path: Path | None,
    classifier_path: Path | None,
    image_directories: list[Path],
    crop_directories: list[Path],
    output_directory: Path,
    large_classifier_path: Path | None = None,
) -> None:
    detector = load_weights(_resolve_weights("detector", detector_path, output_directory), CaStd)
    classifiers = _load_classifiers(classifier_path, large_classifier_path, output_directory)
    config = classifiers["classifier"].config
    images = {directory: list_images(directory, include_pdfs=False) for directory in image_directories}
    crops = {directory: [path for path, _ in list_class_images(directory)] for directory in crop_directories}
    tiles = [_read_first_tile(path) for path in _sample_evenly(images, _CALIBRATION_IMAGE_COUNT)]
    windows = [
        crop_windows(read_image_file(path), config.window_spec).pixels[:1]
        for path in _sample_evenly(crops, _CALIBRATION_CROP_COUNT)
    ]
    calibration_samples = {"detector": tiles} | dict.fromkeys(classifiers, windows)
    output_directory.mkdir(parents=True, exist_ok=True)
    # A failure must not leave a mixture of two exports' graphs.
    with tempfile.TemporaryDirectory(dir=output_directory, prefix=".export-") as staging_name:
        staging = Path(staging_name)
        save_weights(detector, get_weights_path(staging, "detector"))
        for name, classifier in classifiers.items():
            save_weights(classifier, get_weights_path(staging, name))
        for name, graph in create_graphs(detector, classifiers).items():
            graph.write(get_graph_path(staging, name, "float"))
        for name, samples in calibration_samples.items():
            float_path, int8_path = get_graph_path(staging, name, "float"), get_graph_path(staging, name, "int8")
            quantize_graph(float_path, int8_path, samples, GRAPH_SPECS[name].low_precision_scope)
        has_text_mask = isinstance(detector.detector, Detector)
        ModelMetadata(config.scripts, config.window_spec, tuple(classifiers), has_text_mask).write(staging)
        for path in list(staging.iterdir()):
            path.replace(output_directory / path.name)

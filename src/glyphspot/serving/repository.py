"""Model repositories: the shipped one, and the copy that a server runs.

The CPU and the GPU share the ensembles and their Python steps. A GPU repository adds the models of one overlay
directory, `tensorrt/` or `torch/`, which run the networks for those steps.
"""

import json
import os
import shutil
from importlib import metadata
from pathlib import Path
from typing import Any

from glyphspot.backends.tensorrt.profiles import CLASSIFIER_MODELS
from glyphspot.errors import ServerError
from glyphspot.models import METADATA_FILE, read_metadata
from glyphspot.parallel import count_usable_cores
from glyphspot.serving.tensors import ENSEMBLE

DEFAULT_QUEUE_SIZE = 128
REBUILD_HINT = "rebuild them on the serving machine with glyphspot build-engines"
_CONFIG_FILE = "config.pbtxt"
_MANIFEST_FILE = "engines.json"
_MANIFEST_FORMAT = 2
_OVERLAYS = ("tensorrt", "torch")


def get_shipped_repository() -> Path:
    package = Path(__file__).parents[1]
    wheel_path = package / "model_repository"
    return wheel_path if wheel_path.is_dir() else package.parents[1] / "model_repository"


def read_config(repository: Path, model: str) -> Any:
    # Slow to import, and only serving needs them.
    from google.protobuf import text_format
    from tritonclient.grpc.model_config_pb2 import ModelConfig

    try:
        config = text_format.Parse((repository / model / _CONFIG_FILE).read_text("utf-8-sig"), ModelConfig())
    except text_format.ParseError as error:
        raise ServerError(f"{model}/{_CONFIG_FILE}: {error}") from error
    config.name = config.name or model
    return config


def write_config(repository: Path, config: Any) -> None:
    from google.protobuf import text_format

    text = text_format.MessageToString(config, use_short_repeated_primitives=True)
    (repository / config.name / _CONFIG_FILE).write_text(text, "utf-8")


def _list_models(repository: Path) -> list[str]:
    return [path.parent.name for path in repository.glob(f"*/{_CONFIG_FILE}")]


def read_configs(repository: Path) -> list[Any]:
    return [read_config(repository, model) for model in _list_models(repository)]


def _copy_models(source: Path, target: Path) -> None:
    """Copy `source`, without its overlay directories, as writable files."""

    def get_ignored_names(directory: str, names: list[str]) -> list[str]:
        overlays = _OVERLAYS if Path(directory) == source else ()
        return [name for name in names if name.startswith(".") or name in ("__pycache__", *overlays)]

    shutil.copytree(source, target, copy_function=shutil.copyfile, ignore=get_ignored_names, dirs_exist_ok=True)
    for directory, _, _ in os.walk(target):
        os.chmod(directory, 0o755)


def copy_gpu_repository(overlay: str, models: Path, output_directory: Path) -> None:
    _copy_models(get_shipped_repository(), output_directory)
    _copy_models(get_shipped_repository() / overlay, output_directory)
    shutil.copyfile(models / METADATA_FILE, output_directory / METADATA_FILE)
    for model in _list_models(output_directory):
        # Triton requires a version directory, even for an ensemble.
        (output_directory / model / "1").mkdir(exist_ok=True)
    model_metadata = read_metadata(models)
    for graph, model in CLASSIFIER_MODELS.items():
        if graph in model_metadata.classifiers:
            config = read_config(output_directory, model)
            config.input[0].dims[:] = model_metadata.window.shape
            write_config(output_directory, config)
        else:
            shutil.rmtree(output_directory / model)


def _configure_step(config: Any, device: str, read: bool) -> None:
    """Set a Python model's device and, unless its config has one, its instance count."""
    if "device" in config.parameters and device != "cpu":
        config.parameters["device"].string_value = device
    if not config.instance_group:
        cores = count_usable_cores()
        is_costly = config.name == "detector" or (read and config.name == "assemble")
        config.instance_group.add(kind="KIND_CPU", count=cores if is_costly else max(cores // 3, 1))


def write_repository(
    output_directory: Path, source: Path | None, models: Path, device: str, read: bool = False
) -> None:
    """Write the repository for this machine: `source`, by default the shipped one, or PyTorch's for a GPU `device`."""
    source = source or get_shipped_repository()
    if not (source / ENSEMBLE / _CONFIG_FILE).is_file():
        raise ServerError(f"{source} is not a Glyphspot model repository: it has no {ENSEMBLE}/{_CONFIG_FILE}")
    if device == "cpu":
        _copy_models(source, output_directory)
    else:
        copy_gpu_repository("torch", models, output_directory)
    for config in read_configs(output_directory):
        if config.backend == "python":
            _configure_step(config, device, read)
            write_config(output_directory, config)


def write_plan_manifest(repository: Path, tensorrt_version: str, rtx: bool) -> None:
    manifest = {"format": _MANIFEST_FORMAT, "tensorrt": tensorrt_version, "rtx": rtx}
    (repository / _MANIFEST_FILE).write_text(json.dumps(manifest) + "\n", "utf-8")


def has_plans(repository: Path) -> bool:
    return (repository / _MANIFEST_FILE).is_file()


def check_plans(repository: Path) -> None:
    """Raise `ServerError` unless the plans can load here. A plan loads only in the TensorRT version that built it."""
    manifest = json.loads((repository / _MANIFEST_FILE).read_text("utf-8"))
    if manifest.get("format") != _MANIFEST_FORMAT:
        raise ServerError(f"the TensorRT plans in {repository} are from another Glyphspot version; {REBUILD_HINT}")
    if manifest["rtx"]:
        raise ServerError(f"Triton cannot load the TensorRT-RTX plans in {repository}; {REBUILD_HINT}, without --rtx")
    versions = {metadata.version(name) for name in metadata.packages_distributions().get("tensorrt", [])}
    if not any(version.startswith(manifest["tensorrt"]) for version in versions):
        installed = f"TensorRT {versions.pop()}" if versions else "no TensorRT"
        raise ServerError(
            f"the plans in {repository} require TensorRT {manifest['tensorrt']}, but {installed} is installed;"
            f" {REBUILD_HINT}"
        )

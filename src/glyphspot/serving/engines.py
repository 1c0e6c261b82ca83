"""`glyphspot build-engines`: the model repository with TensorRT plans."""

import tempfile
from pathlib import Path
from typing import Any

from onnx import GraphProto
from tqdm import tqdm

from glyphspot.backends.tensorrt.builder import PlanBuilder
from glyphspot.backends.tensorrt.graphs import convert_graphs, get_shape
from glyphspot.backends.tensorrt.profiles import PROFILES, Profile, resolve_shape
from glyphspot.errors import GlyphspotError
from glyphspot.files import TEMPORARY_PREFIX
from glyphspot.serving.repository import copy_gpu_repository, read_config, write_config, write_plan_manifest


def _complete_config(config: Any, graph: GraphProto, profile: Profile, cuda_graphs: bool) -> None:
    """Add what depends on the weights or on `profile`: exact dimensions, warm-up inputs and CUDA graph shapes."""
    shapes = {value.name: get_shape(value) for value in (*graph.input, *graph.output)}
    for tensor in (*config.input, *config.output):
        tensor.dims[:] = [-1 if isinstance(axis, str) else axis for axis in shapes[tensor.name][1:]]
    warmup = config.model_warmup.add(name="optimal_shape", batch_size=1)
    for tensor in config.input:
        sample = warmup.inputs[tensor.name]
        sample.data_type, sample.zero_data = tensor.data_type, True
        sample.dims[:] = resolve_shape(shapes[tensor.name], profile.optimal_sizes)[1:]
    for sizes, min_batch_size in profile.cuda_graph_sizes if cuda_graphs else []:
        input_shapes = {tensor.name: resolve_shape(shapes[tensor.name], sizes) for tensor in config.input}
        inputs = {name: {"dim": shape[1:]} for name, shape in input_shapes.items()}
        config.optimization.cuda.graphs = True
        config.optimization.cuda.graph_spec.add(
            batch_size=input_shapes[config.input[0].name][0],
            input=inputs,
            graph_lower_bound={"batch_size": min_batch_size, "input": inputs},
        )


def build_engines(output_directory: Path, models: Path, rtx: bool = False, cuda_graphs: bool = False) -> None:
    """Write a complete model repository to `output_directory`, which must be new or empty.

    `cuda_graphs` is off by default: Triton replays all of a plan's CUDA graphs on one execution context, which is
    reported to return stale results when shapes change.
    """
    if any(not path.name.startswith(TEMPORARY_PREFIX) for path in output_directory.glob("*")):
        raise GlyphspotError(f"{output_directory} is not empty; remove it, or choose another directory")
    builder, graphs = PlanBuilder(rtx), convert_graphs(models)
    output_directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output_directory, prefix=TEMPORARY_PREFIX) as temporary_directory:
        repository = Path(temporary_directory, "repository")
        copy_gpu_repository("tensorrt", models, repository)
        profiles = {name: profile for name, profile in PROFILES.items() if profile.graph in graphs}
        for name, profile in tqdm(profiles.items(), unit="plan", disable=None):
            config, model = read_config(repository, name), graphs[profile.graph]
            _complete_config(config, model.graph, profile, cuda_graphs)
            write_config(repository, config)
            (repository / name / "1" / "model.plan").write_bytes(builder.build_plan(model, profile))
        write_plan_manifest(repository, builder.version, rtx)
        for path in list(repository.iterdir()):
            path.rename(output_directory / path.name)

"""`glyphspot build-engines`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from glyphspot.models import SHIPPED_MODELS
from glyphspot_client.cli.console import require_extra
from glyphspot_client.cli.options import ModelsOption

EXAMPLES = ["engines", "engines --models my-models"]


def run(
    output_directory: Annotated[Path, Argument(metavar="DIR", help="A new or empty directory.")],
    models: ModelsOption = SHIPPED_MODELS,
    rtx: Annotated[bool, Option("--rtx", help="Use TensorRT-RTX, only to verify that the plans build.")] = False,
    cuda_graphs: Annotated[
        bool, Option("--cuda-graphs", help="Capture CUDA graphs for the most common shapes. Verify with compare.")
    ] = False,
) -> int:
    """Write a Triton model repository of TensorRT plans."""
    with require_extra("rtx" if rtx else "tensorrt"):
        from glyphspot.serving.engines import build_engines

    build_engines(output_directory, models, rtx, cuda_graphs)
    return 0

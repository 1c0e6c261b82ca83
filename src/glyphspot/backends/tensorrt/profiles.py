"""The TensorRT plans, by Triton model name, and the optimization profile of each."""

from typing import NamedTuple

from glyphspot.backends.fused import DEFAULT_QUERY_COUNT, MAX_TILE_BATCH_SIZE, MAX_WINDOW_BATCH_SIZE
from glyphspot.geometry.tiles import TILE_SIDES
from glyphspot.network_specs import CLASSIFIER_NAMES, MAX_QUERIES

# A dynamic axis has a name.
Shape = list[int | str]
AxisSizes = dict[str, int]

CA_STD_MODEL = "ca_std"
CLASSIFIER_MODELS = dict(zip(CLASSIFIER_NAMES, ("fas_res2net", "fas_res2net_large"), strict=True))
DENSE_SUFFIX = "_dense"
# A `paper` detector returns all its learned queries, whatever the slot count.
_MAX_LEARNED_QUERIES = 1024
# Tiles of 4:3, 3:2, 16:9 and 3:4 images at `size=640`.
_COMMON_TILE_SHAPES = ((480, 640), (448, 640), (384, 640), (640, 480))


class Profile(NamedTuple):
    graph: str
    min_sizes: AxisSizes
    optimal_sizes: AxisSizes
    max_sizes: AxisSizes
    # The sizes at which CUDA graphs are captured, each with the smallest batch size that it also serves.
    cuda_graph_sizes: list[tuple[AxisSizes, int]]


def _get_tile_sizes(tiles: int, height: int, width: int, slots: int, queries: int = 0) -> AxisSizes:
    sides = {"rows": height, "columns": width}
    maps = {f"{axis}{stride}": side // stride for stride in (4, 8) for axis, side in sides.items()}
    return {"tiles": tiles, "height": height, "width": width, "slots": slots, "queries": queries or slots} | maps


def _create_profiles() -> dict[str, Profile]:
    min_side, max_side = TILE_SIDES[0], TILE_SIDES[-1]
    minimum = _get_tile_sizes(1, min_side, min_side, 1)
    optimum = _get_tile_sizes(MAX_TILE_BATCH_SIZE // 2, *_COMMON_TILE_SHAPES[0], DEFAULT_QUERY_COUNT)
    maximum = _get_tile_sizes(MAX_TILE_BATCH_SIZE, max_side, max_side, DEFAULT_QUERY_COUNT, _MAX_LEARNED_QUERIES)
    # Attention over a batch of dense tiles would need gigabytes, so those run one at a time.
    dense_optimum = _get_tile_sizes(1, 1024, 1024, 2048)
    dense_maximum = _get_tile_sizes(1, max_side, max_side, MAX_QUERIES)
    tile_graphs = [
        (_get_tile_sizes(count, *shape, DEFAULT_QUERY_COUNT), count // 2 + 1)
        for shape in _COMMON_TILE_SHAPES
        for count in (1, 2, 4, 8)
    ]
    window_graphs = [({"words": 2**power}, 2**power // 2 + 1) for power in range(MAX_WINDOW_BATCH_SIZE.bit_length())]
    profiles = {}
    for graph in ("detector", "refiner"):
        profiles[f"{CA_STD_MODEL}_{graph}"] = Profile(graph, minimum, optimum, maximum, tile_graphs)
        profiles[f"{CA_STD_MODEL}_{graph}{DENSE_SUFFIX}"] = Profile(graph, minimum, dense_optimum, dense_maximum, [])
    for graph, model in CLASSIFIER_MODELS.items():
        profiles[model] = Profile(graph, {"words": 1}, {"words": 64}, {"words": MAX_WINDOW_BATCH_SIZE}, window_graphs)
    return profiles


PROFILES = _create_profiles()


def resolve_shape(shape: Shape, sizes: AxisSizes) -> list[int]:
    return [sizes[axis] if isinstance(axis, str) else axis for axis in shape]

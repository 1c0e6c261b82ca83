"""The tensors that pass between the ensemble's steps, to and from the types that the stages use."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from glyphspot.geometry.tiles import View
from glyphspot.network_specs import WindowSpec
from glyphspot.serving.tensors import Tensors
from glyphspot.stages.crop import Windows
from glyphspot.stages.detect import TileProposals

_MAX_RANK = 4


def unpack_source_size(tensors: Tensors) -> tuple[int, int]:
    width, height = tensors["source_size"].tolist()
    return width, height


def pack_tiles(tiles: Iterable[TileProposals]) -> Tensors:
    """Tiles differ in shape, so their arrays are flattened and concatenated. Each shape is padded with -1."""
    tiles = list(tiles)
    arrays = [array for tile in tiles for array in (tile.boxes, tile.scores, tile.mask, *tile.features)]
    shapes = [array.shape + (-1,) * (_MAX_RANK - array.ndim) for array in arrays]
    return {
        "tile_views": np.array([tile.view for tile in tiles], np.float64).reshape(-1, len(View._fields)),
        "tile_shapes": np.array(shapes, np.int32).reshape(-1, _MAX_RANK),
        "tile_values": np.concatenate([np.zeros(0, np.float32), *(array.ravel() for array in arrays)]),
    }


def unpack_tiles(tensors: Tensors) -> Iterator[TileProposals]:
    views, shapes = tensors["tile_views"].tolist(), [shape[shape >= 0] for shape in tensors["tile_shapes"]]
    chunks = np.split(tensors["tile_values"], np.cumsum([shape.prod() for shape in shapes], dtype=np.intp))
    arrays = (chunk.reshape(shape) for chunk, shape in zip(chunks, shapes, strict=False))
    for view in views:
        boxes, scores, mask, *features = islice(arrays, len(shapes) // len(views))
        yield TileProposals(View(*view), boxes, scores, mask, tuple(features))


def pack_windows(windows: Windows) -> Tensors:
    """All windows of an image form one ragged batch item."""
    return {"windows": windows.pixels.reshape(1, -1), "window_counts": windows.counts[None]}


def unpack_windows(tensors: Tensors, spec: WindowSpec) -> Windows:
    pixels = tensors["windows"].reshape(-1, *spec.shape)
    return Windows(pixels, tensors["window_counts"][0])

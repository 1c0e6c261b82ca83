import numpy as np

from glyphspot.images import LazyImage
from glyphspot.serving.step import BackendStep
from glyphspot.serving.step_tensors import pack_tiles
from glyphspot.serving.tensors import Tensors, unpack_image, unpack_options
from glyphspot.stages.assemble import needs_full_resolution
from glyphspot.stages.detect import detect_boxes


class TritonPythonModel(BackendStep):
    network_names = ("detector",)

    def process_request(self, inputs: Tensors) -> Tensors:
        image, options = LazyImage(unpack_image(inputs)), unpack_options(inputs)
        tiles, pixels = detect_boxes(self.backend.run_detector, image, options)
        return pack_tiles(tiles) | {
            "source_size": np.array(image.size, np.int32),
            "decoded_pixels": pixels,
            "full_pixels": image.decode() if needs_full_resolution(options) else pixels[:0],
        }

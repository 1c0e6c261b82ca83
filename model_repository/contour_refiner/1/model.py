from glyphspot.serving.step import BackendStep
from glyphspot.serving.step_tensors import unpack_source_size, unpack_tiles
from glyphspot.serving.tensors import Tensors, unpack_options
from glyphspot.stages.merge import merge_tiles
from glyphspot.stages.refine import refine_contours


class TritonPythonModel(BackendStep):
    network_names = ("refiner",)

    def process_request(self, inputs: Tensors) -> Tensors:
        tiles = refine_contours(self.backend.run_refiner, unpack_tiles(inputs), unpack_options(inputs).min_score)
        words = merge_tiles(tiles, *unpack_source_size(inputs))
        return {"ribbons": words.ribbons, "word_scores": words.scores}

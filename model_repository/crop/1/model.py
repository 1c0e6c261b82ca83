from glyphspot.serving.step import Step
from glyphspot.serving.step_tensors import pack_windows, unpack_source_size
from glyphspot.serving.tensors import Tensors
from glyphspot.stages.crop import extract_windows


class TritonPythonModel(Step):
    def process_request(self, inputs: Tensors) -> Tensors:
        size = unpack_source_size(inputs)
        return pack_windows(extract_windows(inputs["decoded_pixels"], inputs["ribbons"], self.metadata.window, size))

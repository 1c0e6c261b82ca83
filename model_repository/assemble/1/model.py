from glyphspot.recognition.reading import read_words
from glyphspot.recognition.serving import get_server_recognizer
from glyphspot.serving.step import Step
from glyphspot.serving.step_tensors import unpack_source_size
from glyphspot.serving.tensors import Tensors, pack_result, unpack_options
from glyphspot.stages.assemble import assemble_result
from glyphspot.stages.classify import ClassifierOutput
from glyphspot.stages.merge import Words


class TritonPythonModel(Step):
    def process_request(self, inputs: Tensors) -> Tensors:
        words = Words(inputs["ribbons"], inputs["word_scores"])
        output = ClassifierOutput(inputs["script_logits"][0], inputs["orientation_logits"][0])
        size, options = unpack_source_size(inputs), unpack_options(inputs)
        result = assemble_result(words, output, size, self.metadata.scripts, options, inputs["full_pixels"])
        if options.read:
            result = read_words(get_server_recognizer(), inputs["full_pixels"], result)
        return pack_result(result)

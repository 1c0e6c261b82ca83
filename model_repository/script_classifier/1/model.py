from glyphspot.network_specs import CLASSIFIER_NAMES
from glyphspot.serving.step import BackendStep
from glyphspot.serving.step_tensors import unpack_windows
from glyphspot.serving.tensors import Tensors
from glyphspot.stages.classify import classify_windows


class TritonPythonModel(BackendStep):
    network_names = CLASSIFIER_NAMES

    def process_batch(self, batch: list[Tensors]) -> list[Tensors | Exception]:
        windows = [unpack_windows(inputs, self.metadata.window) for inputs in batch]
        return [
            {"script_logits": output.script_logits[None], "orientation_logits": output.orientation_logits[None]}
            for output in classify_windows(self.backend.classifiers, windows, len(self.metadata.scripts))
        ]

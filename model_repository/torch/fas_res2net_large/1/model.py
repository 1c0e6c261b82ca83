from glyphspot.serving.step import TorchStep


class TritonPythonModel(TorchStep):
    pass

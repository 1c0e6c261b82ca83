from glyphspot.serving.tracker_step import TrackerStep


class TritonPythonModel(TrackerStep):
    pass

"""The recognizer of a server. Its steps run in another Python, which gets only the path of the models."""

import os
from functools import cache
from pathlib import Path

from glyphspot.errors import InputError
from glyphspot.recognition.default import DefaultRecognizer
from glyphspot.recognition.protocol import Recognizer

MODELS_VARIABLE = "GLYPHSPOT_RECOGNIZER_MODELS"


@cache
def get_server_recognizer() -> Recognizer:
    if not os.environ.get(MODELS_VARIABLE):
        raise InputError("this server does not read text; start it with glyphspot serve --read")
    return DefaultRecognizer(Path(os.environ[MODELS_VARIABLE]))

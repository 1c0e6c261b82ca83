import pytest

from glyphspot_training.synthesis.corpus import Corpus
from glyphspot_training.synthesis.synthesizer import Synthesizer


@pytest.fixture(scope="session")
def index_cache_directory(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def isolate_index_cache(index_cache_directory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(index_cache_directory))


@pytest.fixture
def corpus(font_directory):
    return Corpus(font_directory)


@pytest.fixture
def synthesizer(font_directory):
    return Synthesizer(font_directory)

import os
from pathlib import Path

import pytest

from glyphspot import Pipeline
from glyphspot.serving.installation import TritonUnavailableError, prepare_installation
from glyphspot.serving.server import Server
from glyphspot_client import Client


def _get_directory_from_environment(variable, purpose):
    if variable not in os.environ:
        pytest.skip(f"{variable} is unset; it names {purpose}")
    return Path(os.environ[variable])


@pytest.fixture(scope="session")
def data():
    return _get_directory_from_environment("GLYPHSPOT_DATA", "the directory of real photos and crops")


@pytest.fixture(scope="session")
def font_directory():
    return _get_directory_from_environment("GLYPHSPOT_FONTS", "a directory with a font for every script")


@pytest.fixture(scope="session")
def pipeline():
    return Pipeline()


@pytest.fixture(scope="session")
def triton():
    try:
        return prepare_installation()
    except TritonUnavailableError as error:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def server(triton):
    with Server() as running_server:
        yield running_server


@pytest.fixture(scope="session")
def client(server):
    with Client(server.address, timeout=120) as connected_client:
        yield connected_client

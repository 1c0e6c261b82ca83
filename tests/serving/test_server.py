import shutil
import socket

import pytest

from glyphspot import ServerError
from glyphspot.serving.server import Server
from helpers import ROOT, run_command


def test_port_in_use_error_names_option(triton):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        process, _ = run_command("serve", "--grpc-port", listener.getsockname()[1])
    assert process.returncode == 1
    assert "choose another with --grpc-port" in process.stderr


def test_invalid_repository_is_rejected(triton, tmp_path):
    process, _ = run_command("serve", "--repository", tmp_path, "--grpc-port=0", "--http-port=0", "--metrics-port=0")
    assert process.returncode == 1
    assert "not a Glyphspot model repository" in process.stderr


@pytest.mark.parametrize(
    ("source", "expected_message"),
    [("import os; os._exit(1)", "died during startup"), ("import missing_module", "No module named 'missing_module'")],
)
def test_step_that_fails_to_load_stops_startup(source, expected_message, triton, tmp_path, capfd):
    repository = shutil.copytree(ROOT / "model_repository", tmp_path / "repository")
    (repository / "crop/1/model.py").write_text(source)
    with pytest.raises(ServerError, match="did not start"), Server(repository=repository):
        pass
    assert expected_message in capfd.readouterr().err

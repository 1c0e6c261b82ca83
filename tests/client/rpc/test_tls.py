import subprocess

import numpy as np
import pytest
from PIL import Image

from glyphspot import ServerError
from glyphspot_client import Client, ClientTls
from glyphspot_client.demo import SAMPLE
from helpers import (
    run_command,
    start_serve_command,
)


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    """Each of three self-signed certificates, with its key."""
    directory, pairs = tmp_path_factory.mktemp("certificates"), {}
    for name in ("server", "client", "untrusted"):
        pairs[name] = certificate, key = directory / f"{name}.pem", directory / f"{name}.key"
        request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={name}", "-days", "2"]
        files = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
        subprocess.run(["openssl", *request, *files], check=True, capture_output=True)
    return pairs


def test_mutual_tls_accepts_only_trusted_certificates(triton, certificates):
    authority, blank = certificates["server"][0], np.asarray(Image.new("RGB", (9, 9)))
    options = [
        "--tls-certificate",
        authority,
        "--tls-key",
        certificates["server"][1],
        "--tls-authority",
        certificates["client"][0],
    ]
    with start_serve_command(*options) as (_, address):
        own = [
            "--tls-certificate",
            certificates["client"][0],
            "--tls-key",
            certificates["client"][1],
            "--tls-authority",
            authority,
        ]
        process, [line] = run_command("detect", SAMPLE, "--server", address, *own)
        assert process.returncode == 0 and line["texts"]
        for tls in (
            None,
            ClientTls(authority),
            ClientTls(authority, *certificates["untrusted"]),
            ClientTls(certificates["untrusted"][0], *certificates["client"]),
        ):
            with Client(address, timeout=0.5, tls=tls) as client, pytest.raises(ServerError):
                client.detect(blank)


def test_incomplete_tls_options_are_rejected(triton, certificates):
    for options in (
        ["--tls-key", certificates["server"][1]],
        ["--tls-certificate", certificates["server"][0], "--tls-key", "none"],
    ):
        process, _ = run_command("serve", "--grpc-port=0", "--http-port=0", "--metrics-port=0", *options)
        assert process.returncode == 1 and "TLS needs" in process.stderr

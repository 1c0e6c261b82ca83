import json
import re
import shlex
import subprocess
import sys

import pytest

from glyphspot_client import cli
from glyphspot_training import cli as training_cli
from helpers import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    (page.name, code) for page in PAGES for code in re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S)
]
DEFAULT_ADDRESS = "127.0.0.1:8001"


@pytest.mark.parametrize("code", [pytest.param(code, id=name) for name, code in EXAMPLES])
def test_python_example_runs_and_prints(code, request, tmp_path):
    if DEFAULT_ADDRESS in code:
        code = code.replace(DEFAULT_ADDRESS, request.getfixturevalue("server").address)
    process = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert process.returncode == 0, process.stderr
    assert "Latn" in process.stdout


def find_code_blocks(language):
    return [code for page in PAGES for code in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)]


def test_curl_example_runs(server):
    [code] = find_code_blocks("bash")
    code = code.replace("127.0.0.1:8000", f"127.0.0.1:{server.ports.http}")
    outputs = json.loads(subprocess.check_output(["bash", "-ec", code], cwd=ROOT))["outputs"]
    assert "Latn" in next(output["data"] for output in outputs if output["name"] == "scripts")


def test_every_command_in_the_manual_parses():
    parsers = {
        "glyphspot": cli.parse_arguments,
        "glyphspot-train": lambda arguments: training_cli.build_parser().parse_args(arguments).run,
    }
    lines = [line for code in find_code_blocks("sh") for line in code.replace("\\\n", "").splitlines()]
    commands = [shlex.split(line.split(" > ")[0], comments=True) for line in lines if line.startswith("glyphspot")]
    assert len(commands) > 25
    for program, *arguments in commands:
        assert parsers[program](arguments)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_resolves(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-").lower() for heading in headings]

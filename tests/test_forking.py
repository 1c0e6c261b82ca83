"""Each scenario runs in a new interpreter, because forking pytest would copy its threads' state too."""

import subprocess
import sys

import pytest

from helpers import render_text_image

PREAMBLE = """
import itertools, os, signal, sys, threading
from glyphspot import GlyphspotError, Pipeline
from glyphspot.forking import fork_barrier

pipeline, path = Pipeline(cores=2), sys.argv[1]

def count_words():
    return [len(result) for result in pipeline.map([path] * 2)]

def check_in_child(predicate=lambda: count_words() == [1, 1]):
    if not (process_id := os.fork()):
        signal.alarm(30)
        try:
            os._exit(0 if predicate() else 1)
        finally:
            os._exit(2)
    assert os.waitpid(process_id, 0)[1] == 0
"""
SCENARIOS = {
    "during loading, and right after map": """
pipeline._scheduler.throughput_backend.start_loading()
check_in_child()
for _ in range(6):
    count_words()
    check_in_child()
""",
    "during map": """
results = pipeline.map(itertools.repeat(path))
for _ in range(4):
    assert len(next(results)) == 1
    check_in_child()

def is_rejected():
    try:
        list(itertools.islice(results, 20))
    except GlyphspotError as error:
        return "call `map` again" in str(error)

check_in_child(is_rejected)
""",
    "while other threads never pause, and from a callback": """
stopped = threading.Event()

def run_until_stopped():
    while not stopped.is_set():
        count_words()
        pipeline.classify(path)

for _ in range(2):
    threading.Thread(target=run_until_stopped).start()
try:
    for _ in range(3):
        count_words()
        check_in_child()
finally:
    stopped.set()
with fork_barrier.hold():
    check_in_child(lambda: True)
""",
}


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_forked_child_can_use_pipeline(tmp_path, scenario):
    render_text_image((160, 96), [("Bakery", 20, 30)], 32)[0].save(path := tmp_path / "word.png")
    subprocess.run([sys.executable, "-c", PREAMBLE + SCENARIOS[scenario], path], check=True, timeout=100)


def test_child_that_imports_after_fork_does_not_join_parent_opencv_threads():
    program = """
import os, signal, cv2, numpy as np
cv2.setNumThreads(2)
cv2.cvtColor(np.zeros((2000, 2000, 3), np.uint8), cv2.COLOR_RGB2GRAY)
if not os.fork():
    signal.alarm(20)
    from glyphspot.parallel import serial_opencv
    with serial_opencv:
        os._exit(0)
assert os.wait()[1] == 0
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)

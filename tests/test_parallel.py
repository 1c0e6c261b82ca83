import itertools
import subprocess
import sys

import numpy as np
import pytest

from glyphspot.parallel import map_in_groups


@pytest.mark.parametrize("seed", range(20))
def test_each_item_is_processed_once_and_in_order(seed):
    count, workers, max_group_size = np.random.default_rng(seed).integers((0, 1, 1), (120, 6, 6)).tolist()
    sizes = []

    def double(group):
        sizes.append(len(group))
        return [2 * item for item in group]

    assert list(map_in_groups(double, range(count), workers, max_group_size)) == list(range(0, 2 * count, 2))
    assert sum(sizes) == count and max(sizes, default=0) <= max_group_size


def test_short_job_is_spread_over_workers():
    assert list(map_in_groups(lambda group: [len(group)] * len(group), range(4), 2, 4)) == [1] * 4


def test_read_ahead_is_bounded():
    source = itertools.count()
    assert list(itertools.islice(map_in_groups(list, source, 2, 4), 200)) == list(range(200))
    assert next(source) <= 216


@pytest.mark.parametrize("count", [0, 1, 14, 41])
def test_iterator_exception_is_raised_after_all_earlier_results(count):
    def generate_items():
        yield from range(count)
        raise ConnectionError

    results = []
    with pytest.raises(ConnectionError):
        results.extend(map_in_groups(list, generate_items(), 2, 4))
    assert results == list(range(count))


def test_closing_results_leaves_source_open():
    source = (item for item in range(100))
    results = map_in_groups(list, source, 2, 4)
    next(results)
    results.close()
    assert list(source)[-1] == 99


def test_serial_opencv_does_not_crash_other_threads_that_use_opencv():
    program = """
import threading, cv2, numpy as np
from glyphspot.parallel import serial_opencv
cv2.setNumThreads(2)
pixels = np.zeros((600, 600, 3), np.uint8)
thread = threading.Thread(target=lambda: [cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY).size for _ in range(3000)])
thread.start()
while thread.is_alive():
    with serial_opencv:
        thread.join(0.0002)
    thread.join(0.0002)
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=60)

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from glyphspot.backends.batching import DynamicBatcher


def test_pending_calls_share_batch_and_get_their_own_rows():
    batches, released = [], threading.Event()

    def network(rows):
        released.wait()
        batches.append(rows.shape)
        if rows.shape[1] == 9:
            raise ValueError("nine")
        return (rows * 2,)

    batcher = DynamicBatcher(network, max_batch_size=8)
    calls = [np.full((1 + index % 3, 9 if index == 7 else 2 + index % 2), index) for index in range(20)]
    with ThreadPoolExecutor(20) as pool:
        futures = [pool.submit(batcher, rows) for rows in calls]
        while len(batcher._pending) < 15:
            released.wait(0.01)
        released.set()
    assert isinstance(futures.pop(7).exception(), ValueError)
    del calls[7]
    assert all(np.array_equal(future.result()[0], rows * 2) for future, rows in zip(futures, calls, strict=True))
    assert len(batches) < 15 and max(batches)[0] <= 8

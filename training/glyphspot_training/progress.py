"""Training logs: a progress bar, TensorBoard scalars and a JSON Lines file of mean losses."""

import json
import threading
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import fmean

from torch.utils.tensorboard import SummaryWriter
from tqdm import tqdm


class ProgressLogger:
    def __init__(self, name: str, output_directory: Path, step: int, total_steps: int) -> None:
        self._log_path = output_directory / f"{name}.log.jsonl"
        self._previous_excepthook, threading.excepthook = threading.excepthook, self._handle_thread_error
        # Purging discards the events that a killed run wrote after its last checkpoint.
        self._writer = SummaryWriter(str(output_directory / f"{name}.tensorboard"), purge_step=step + 1)
        self._bar = tqdm(total=total_steps, initial=step, desc=name, unit="step", mininterval=2, smoothing=0.02)
        self._recent_losses: dict[str, list[float]] = defaultdict(list)

    def _handle_thread_error(self, arguments: threading.ExceptHookArgs) -> None:
        """TensorBoard's writer thread raises its I/O errors again in the caller, which reports them."""
        if not (
            isinstance(arguments.exc_value, OSError) and type(arguments.thread).__module__.startswith("tensorboard")
        ):
            self._previous_excepthook(arguments)

    def log_step(self, step: int, losses: dict[str, float], learning_rate: float) -> None:
        for name, value in losses.items():
            self._recent_losses[name].append(value)
            self._writer.add_scalar(f"loss/{name}", value, step)
        self._writer.add_scalar("loss/total", sum(losses.values()), step)
        self._writer.add_scalar("learning_rate", learning_rate, step)
        self._bar.set_postfix(loss=f"{sum(map(fmean, self._recent_losses.values())):.3f}", refresh=False)
        self._bar.update()

    def write_means(self, step: int) -> None:
        means = {name: round(fmean(values), 4) for name, values in self._recent_losses.items()}
        with self._log_path.open("a") as log:
            print(json.dumps({"step": step} | means), file=log)
        self._recent_losses.clear()
        self._writer.flush()

    def close(self) -> None:
        self._bar.close()
        # After a successful save nothing is buffered, and after a failed one this would hide the first error.
        with suppress(OSError):
            self._writer.close()
        threading.excepthook = self._previous_excepthook

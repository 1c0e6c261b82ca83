"""The training loop that both networks share."""

import math
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel

from glyphspot.errors import GlyphspotError, InputError
from glyphspot.networks.weights import Network, save_weights
from glyphspot_training.checkpoints import RunState, get_checkpoint_path, get_weights_path
from glyphspot_training.distributed import DistributedContext, get_world_size, init_distributed
from glyphspot_training.labels import LabelError
from glyphspot_training.loader import STOP_SIGNALS, load_batches
from glyphspot_training.optimizer import make_optimizers
from glyphspot_training.progress import ProgressLogger
from glyphspot_training.recipes import Recipe

_CHECKPOINT_INTERVAL_SECONDS = 120


@dataclass(frozen=True)
class Schedule:
    steps: int
    learning_rate: float
    seed: int = 0
    warm_up_steps: int = 100
    decay: str = "linear"

    def get_learning_rate(self, step: int) -> float:
        """Warmup, then constant. Then linear decay to 0 over the last 70%, or a factor of 0.1 for the last 20%."""
        progress = step / self.steps
        decay_factor = (1 - progress) / 0.7 if self.decay == "linear" else 1 if progress < 0.8 else 0.1
        return self.learning_rate * min((step + 1) / max(self.warm_up_steps, 1), 1, decay_factor)


@dataclass(frozen=True)
class Task:
    name: str
    model: Network
    recipe: Recipe
    # Runs in a worker process, so it must not use the device.
    sample_batch: Callable[[np.random.Generator], Any]
    compute_losses: Callable[[Any], dict[str, Tensor]]
    sample_count: int
    frozen: tuple[nn.Module, ...] = ()
    # Called before workers are forked, to load what they should share.
    preload_data: Callable[[], None] | None = None
    # What identifies the run besides the recipe and schedule, by command-line option name.
    options: dict[str, Any] = field(default_factory=dict)

    def create_schedule(self, seed: int) -> Schedule:
        recipe = self.recipe
        steps = recipe.steps or math.ceil(recipe.epochs * self.sample_count / (recipe.batch * get_world_size()))
        return Schedule(steps, recipe.learning_rate, seed, recipe.warm_up_steps, recipe.decay)


class _Objective(nn.Module):
    """A task's losses as one forward pass, which is what `DistributedDataParallel` wraps."""

    def __init__(self, task: Task) -> None:
        super().__init__()
        self.model, self.compute_losses = task.model, task.compute_losses

    def forward(self, batch: Any) -> dict[str, Tensor]:
        return self.compute_losses(batch)


@contextmanager
def _defer_stop_signals() -> Iterator[list[int]]:
    """Record SIGINT and SIGTERM in the yielded list, so that the current step can finish."""
    stop_signals: list[int] = []
    with ExitStack() as restore:
        for signal_number in STOP_SIGNALS:
            restore.callback(
                signal.signal,
                signal_number,
                signal.signal(signal_number, lambda received, _: stop_signals.append(received)),
            )
        yield stop_signals


def _create_run_state(task: Task, context: DistributedContext, checkpoint: Path) -> RunState:
    task.model.train()
    for module in task.frozen:
        module.eval().requires_grad_(False)
    for layer in task.model.modules():
        if isinstance(layer, nn.BatchNorm1d | nn.BatchNorm2d):
            layer.momentum = task.recipe.norm_momentum
    scaler = torch.amp.GradScaler(context.device.type, enabled=task.recipe.mixed_precision == "fp16")
    state = RunState(task.model, make_optimizers(task.model, task.recipe), scaler)
    if checkpoint.exists():
        state.load(checkpoint)
    if context.all_reduce_max(state.step) != -context.all_reduce_max(-state.step):
        raise GlyphspotError(f"the processes see different copies of {checkpoint}; share --out between the machines")
    return state


def _check_resumable(state: RunState, options: dict[str, Any], steps: int, checkpoint: Path) -> None:
    """Changed `options` apply to the remaining steps. Raise if there are none, as the change would have no effect."""
    changed = ", ".join(name for name, value in options.items() if state.options.get(name, value) != value)
    difference = f" with another {changed}" if changed else ""
    if state.step >= steps and state.options != options:
        raise GlyphspotError(
            f"{checkpoint} is of a run{difference} that is already at step {state.step} of {steps};"
            " choose another --out, or more --steps"
        )
    if state.step:
        action = "Already finished" if state.step >= steps else "Resuming"
        print(f"{action} at step {state.step}{difference}.", file=sys.stderr)


def _seed_torch(seed: int, device: torch.device) -> None:
    torch.default_generator.manual_seed(seed)
    if device.type == "cuda":
        torch.cuda.manual_seed(seed)


def _apply_gradients(state: RunState, losses: dict[str, Tensor], learning_rate: float, gradient_limit: float) -> None:
    state.model.zero_grad()
    state.scaler.scale(torch.stack(list(losses.values())).sum()).backward()
    for optimizer in state.optimizers:
        state.scaler.unscale_(optimizer)
    if nn.utils.clip_grad_norm_(state.model.parameters(), gradient_limit, foreach=True).isfinite():
        for optimizer in state.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = learning_rate * group["share"]
            optimizer.step()
    # In fp16 an overflow only lowers the loss scale.
    elif not state.scaler.is_enabled() or state.scaler.get_scale() < 1:
        raise GlyphspotError(f"training diverged at step {state.step + 1}; try a lower --learning-rate")
    state.scaler.update()
    state.step += 1


def train(task: Task, schedule: Schedule, output_directory: Path, worker_count: int = 0) -> bool:
    """Train to the end of the schedule, from the checkpoint in `output_directory` if there is one.

    SIGINT, SIGTERM and an unreadable image save a checkpoint first. Returns whether the schedule completed.
    """
    checkpoint = get_checkpoint_path(output_directory, task.name)
    output_directory.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        # Denormals are slow on a CPU. The flag applies to every library in this thread, so it is restored.
        torch.set_flush_denormal(True)
        stack.callback(torch.set_flush_denormal, False)
        context = stack.enter_context(init_distributed(next(task.model.parameters()).device))
        state = _create_run_state(task, context, checkpoint)
        options = task.options | asdict(task.recipe) | asdict(schedule)
        _check_resumable(state, options, schedule.steps, checkpoint)
        state.options = options
        objective: nn.Module = _Objective(task)
        if context.world_size > 1:
            # A batch without words leaves the refiner unused.
            objective = DistributedDataParallel(objective, find_unused_parameters=True)
        steps = range(state.step, schedule.steps)
        worker_count = min(worker_count, len(steps))
        if worker_count and task.preload_data:
            task.preload_data()
        batches = stack.enter_context(load_batches(task.sample_batch, schedule.seed, steps, context, worker_count))
        progress = (
            stack.enter_context(closing(ProgressLogger(task.name, output_directory, state.step, schedule.steps)))
            if context.is_main_process
            else None
        )

        def save_checkpoint() -> None:
            if not progress:
                return
            try:
                state.save(checkpoint)
                save_weights(task.model, get_weights_path(output_directory, task.name))
                progress.write_means(state.step)
            except OSError as error:
                raise GlyphspotError(
                    f"cannot save step {state.step} to {output_directory}: {error}; any earlier checkpoint is intact"
                ) from error

        stop_signals, saved_at = stack.enter_context(_defer_stop_signals()), time.monotonic()
        while state.step < schedule.steps and not context.all_reduce_max(len(stop_signals)):
            try:
                torch_seed, batch = next(batches)
            except (InputError, LabelError):
                save_checkpoint()
                raise
            _seed_torch(torch_seed, context.device)
            losses = objective(batch)
            learning_rate = schedule.get_learning_rate(state.step)
            _apply_gradients(state, losses, learning_rate, task.recipe.gradient_limit)
            if progress:
                progress.log_step(state.step, {name: loss.item() for name, loss in losses.items()}, learning_rate)
            if time.monotonic() - saved_at > _CHECKPOINT_INTERVAL_SECONDS:
                save_checkpoint()
                saved_at = time.monotonic()
        save_checkpoint()
    return state.step >= schedule.steps

"""FAS-Res2Net's losses: script, orientation, characters and distillation."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from glyphspot.network_specs import ORIENTATION_COUNT
from glyphspot.networks.fas_res2net.model import FasRes2Net
from glyphspot.scripts import COMMON_SCRIPT
from glyphspot_training.classifier.spelling import compute_character_loss
from glyphspot_training.precision import run_autocast

_DISTILLATION_TEMPERATURE = 2.0


class ClassifierBatch(NamedTuple):
    pixels: Tensor  # [N, *window_spec.shape]
    script_targets: Tensor  # [N, scripts] probabilities
    logit_offsets: Tensor  # [N, scripts]
    may_be_number: Tensor  # [N]: labeled as Latin, with no transcription
    orientations: Tensor  # [N]
    # [M] each, for the characters of all windows.
    letter_windows: Tensor
    letter_classes: Tensor
    letter_positions: Tensor


def compute_distillation_loss(logits: Tensor, teacher_logits: Tensor) -> Tensor:
    student, teacher = ((each / _DISTILLATION_TEMPERATURE).log_softmax(1) for each in (logits, teacher_logits))
    return functional.kl_div(student, teacher, reduction="batchmean", log_target=True) * _DISTILLATION_TEMPERATURE**2


def compute_classifier_losses(
    model: FasRes2Net, batch: ClassifierBatch, precision: str = "off", teacher: FasRes2Net | None = None
) -> dict[str, Tensor]:
    scripts, device = model.config.scripts, next(model.parameters()).device
    batch = ClassifierBatch(*(tensor.to(device, non_blocking=True) for tensor in batch))
    logits, *letter_logits = run_autocast(model.forward_with_characters, batch.pixels, precision)
    script_logits, orientation_logits = logits[:, :-ORIENTATION_COUNT], logits[:, -ORIENTATION_COUNT:]
    script_losses = functional.cross_entropy(
        script_logits + batch.logit_offsets, batch.script_targets, reduction="none"
    )
    if COMMON_SCRIPT in scripts:
        # Public datasets label numbers as Latin.
        is_number = script_logits.detach().softmax(1)[:, scripts.index(COMMON_SCRIPT)] > 0.5
        script_losses = script_losses * ~(is_number & batch.may_be_number)
    losses = {
        "script": script_losses.mean(),
        "orientation": 0.6 * functional.cross_entropy(orientation_logits, batch.orientations),
    }
    if letter_logits:
        losses["letters"] = 0.5 * compute_character_loss(
            letter_logits[0], batch.letter_windows, batch.letter_classes, batch.letter_positions
        )
    if teacher:
        with torch.no_grad():
            teacher_scripts, teacher_orientations = run_autocast(teacher, batch.pixels, precision)
        losses["distillation"] = 0.6 * (
            compute_distillation_loss(script_logits, teacher_scripts)
            + compute_distillation_loss(orientation_logits, teacher_orientations)
        )
    return losses

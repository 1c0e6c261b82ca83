"""FAS-Res2Net's training task: batches of windows from a mixture of datasets and synthetic crops."""

from collections import Counter
from functools import partial
from itertools import islice

import numpy as np
import torch

from glyphspot.networks.fas_res2net.model import FasRes2Net
from glyphspot.scripts import get_script_priors
from glyphspot_training.classifier.ambiguity import get_script_target
from glyphspot_training.classifier.data import Example, create_example, sample_window
from glyphspot_training.classifier.losses import ClassifierBatch, compute_classifier_losses
from glyphspot_training.loader import repeat_samples
from glyphspot_training.loop import Task
from glyphspot_training.recipes import Recipe
from glyphspot_training.synthesis.crops import get_script_weights
from glyphspot_training.synthesis.synthesizer import Synthesizer

# Added to every class frequency, so that a script that a dataset lacks has a finite offset. A single dataset, which
# may have one script, needs more than the pooled ones.
_DATASET_SMOOTHING, _POOLED_SMOOTHING = 0.06, 0.006


def _compute_sampling_probs(examples: list[Example], class_balance: float) -> np.ndarray:
    """Each example's sampling probability within its dataset. `class_balance` above 0 oversamples rare scripts."""
    counts = Counter(example.script for example in examples)
    weights = np.array([counts[example.script] ** -class_balance for example in examples])
    return weights / weights.sum()


def _compute_logit_offsets(
    frequencies: np.ndarray, shares: np.ndarray, scripts: tuple[str, ...], synthesizer: Synthesizer | None
) -> np.ndarray:
    """Logit adjustment: the log ratio of class frequencies to the target prior, by dataset and then for `synthesizer`.

    Real crops cover few scripts. With the adjustment, the network gains nothing from recognizing the dataset, so it
    does not learn that a real photo implies one of those scripts. Beside a synthesizer, the datasets are pooled.
    """
    if synthesizer:
        weights = get_script_weights(synthesizer.scripts)
        synthetic = np.array([weights.get(script, 0) for script in scripts])
        frequencies = np.array([shares @ frequencies] * len(shares) + [synthetic / max(synthetic.sum(), 1e-9)])
    smoothing = _POOLED_SMOOTHING if synthesizer else _DATASET_SMOOTHING
    return np.log((frequencies + smoothing) / get_script_priors(scripts)).astype(np.float32)


def _collate_examples(
    examples: list[Example], offsets: np.ndarray, model: FasRes2Net, recipe: Recipe, rng: np.random.Generator
) -> ClassifierBatch:
    window_spec, scripts = model.config.window_spec, model.config.scripts
    windows = [
        sample_window(each, rng, window_spec, recipe.augment, recipe.edge_flow, recipe.wear) for each in examples
    ]
    pixels, orientations, visible_texts, letters, positions = zip(*windows, strict=True)
    targets = np.stack(
        [
            get_script_target(text if recipe.soft_targets else "", example.script, scripts)
            for text, example in zip(visible_texts, examples, strict=True)
        ]
    )
    arrays = (
        np.stack(pixels),
        targets,
        # A soft target already is a posterior under the target prior.
        offsets * (recipe.allow_for_sets & (targets.max(1, keepdims=True) == 1)),
        np.array([recipe.allow_for_sets and each.script == "Latn" and not each.text for each in examples]),
        np.array(orientations),
        np.repeat(np.arange(len(letters)), list(map(len, letters))),
        np.concatenate(letters),
        np.concatenate(positions, dtype=np.float32),
    )
    return ClassifierBatch(*map(torch.from_numpy, arrays))


def create_classifier_task(
    model: FasRes2Net,
    datasets: list[list[Example]],
    shares: np.ndarray,
    recipe: Recipe,
    synthesizer: Synthesizer | None = None,
    teacher: FasRes2Net | None = None,
) -> Task:
    scripts, window_spec = model.config.scripts, model.config.window_spec
    examples = [example for dataset in datasets for example in dataset]
    dataset_indices = np.repeat(np.arange(len(datasets)), list(map(len, datasets)))
    probs = np.concatenate([_compute_sampling_probs(dataset, recipe.class_balance) for dataset in datasets])
    cumulative = (probs * shares[dataset_indices]).cumsum()
    frequencies = np.zeros((len(datasets), len(scripts)))
    labels = np.array([scripts.index(example.script) for example in examples])
    np.add.at(frequencies, (dataset_indices, labels), probs)
    offsets = _compute_logit_offsets(frequencies, shares, scripts, synthesizer)

    def sample_batch(rng: np.random.Generator) -> ClassifierBatch:
        synthetic: list[Example] = []
        if synthesizer:
            stream = repeat_samples(
                lambda: create_example(*synthesizer.generate_crop(rng, scripts), window_spec), recipe.synthetic_reuse
            )
            synthetic += islice(stream, rng.binomial(recipe.batch, recipe.synthetic_share))
        indices = cumulative.searchsorted(rng.random(recipe.batch - len(synthetic)) * cumulative[-1])
        batch_offsets = offsets[[*dataset_indices[indices], *[-1] * len(synthetic)]]
        return _collate_examples([examples[index] for index in indices] + synthetic, batch_offsets, model, recipe, rng)

    compute_losses = partial(compute_classifier_losses, model, precision=recipe.mixed_precision, teacher=teacher)
    return Task("classifier", model, recipe, sample_batch, compute_losses, len(examples))

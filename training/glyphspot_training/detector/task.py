"""CA-STD's training task: batches of random crops from a mixture of datasets and synthetic scenes."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

import numpy as np

from glyphspot.networks.ca_std.model import CaStd
from glyphspot_training.dataset import LabeledImage
from glyphspot_training.detector.augment import letterbox_source, sample_crop
from glyphspot_training.detector.losses import compute_detector_losses
from glyphspot_training.detector.sources import Source, SourceCache, create_scene_source
from glyphspot_training.detector.targets import DetectorBatch, collate_crops
from glyphspot_training.loader import repeat_samples
from glyphspot_training.loop import Task
from glyphspot_training.precision import keep_depthwise_in_fp32
from glyphspot_training.recipes import Recipe
from glyphspot_training.synthesis.synthesizer import Synthesizer

# Equal areas. The wide size fits long lines and arcs.
_CROP_SIZE, _WIDE_CROP_SIZE = (576, 448), (896, 288)
_WIDE_CROP_PROBABILITY = 0.3


def create_detector_task(
    model: CaStd,
    datasets: list[list[LabeledImage]],
    shares: np.ndarray,
    recipe: Recipe,
    synthesizer: Synthesizer | None = None,
) -> Task:
    cache = SourceCache()
    # The images of a small dataset are usually drawn most often.
    preload_order = sorted(datasets, key=len)

    def generate_sources(rng: np.random.Generator) -> Iterator[Source]:
        scenes = synthesizer and repeat_samples(partial(synthesizer.generate_scene, rng), recipe.synthetic_reuse)
        while True:
            if scenes and rng.random() < recipe.synthetic_share:
                yield create_scene_source(next(scenes))
            else:
                dataset = datasets[rng.choice(len(datasets), p=shares)]
                yield cache.get_source(dataset[rng.integers(len(dataset))])

    def sample_batch(rng: np.random.Generator) -> DetectorBatch:
        width, height = recipe.crop_size or (_WIDE_CROP_SIZE if rng.random() < _WIDE_CROP_PROBABILITY else _CROP_SIZE)
        sources, size = generate_sources(rng), (width, height)
        return collate_crops(
            sample_crop(sources, size, rng) if recipe.augment else letterbox_source(next(sources), size)
            for _ in range(recipe.batch)
        )

    keep_depthwise_in_fp32(model)
    return Task(
        "detector",
        model,
        recipe,
        sample_batch,
        partial(compute_detector_losses, model, precision=recipe.mixed_precision),
        sum(map(len, datasets)),
        frozen=tuple(model.detector.trunk.backbone.get_stem_layers()) if recipe.freeze_stem else (),
        preload_data=lambda: cache.preload_images(chain.from_iterable(preload_order)),
    )

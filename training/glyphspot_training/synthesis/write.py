"""Writing synthetic data in the layouts that training reads."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image
from tqdm import trange

from glyphspot.errors import GlyphspotError
from glyphspot.files import write_atomically
from glyphspot_training.labels import IGNORED, Label
from glyphspot_training.readers.class_directories import TRANSCRIPTION_GLOB
from glyphspot_training.readers.plain import write_labels
from glyphspot_training.synthesis.crops import WordCrop
from glyphspot_training.synthesis.respelling import respell_word, segment_capitals
from glyphspot_training.synthesis.synthesizer import Synthesizer

if TYPE_CHECKING:
    from glyphspot_training.classifier.data import Example

# Attempts per photographed word. Fewer Latin words contain a letter that can be made Greek.
_RESPELLING_SCRIPTS = ("Latn",) * 6 + ("Cyrl",) * 6 + ("Grek",) * 10


def _write_class_directories(output_directory: Path, crops: Iterable[WordCrop], seed: int, prefix: str) -> None:
    """Write a subdirectory of images for each script, and one file of transcriptions."""
    transcriptions, rng = {}, np.random.default_rng(seed)
    for index, crop in enumerate(crops):
        (output_directory / crop.script).mkdir(parents=True, exist_ok=True)
        transcriptions[name := f"{crop.script}/{prefix}-{index:07}.jpg"] = crop.text
        Image.fromarray(crop.image).save(output_directory / name, quality=int(rng.integers(65, 99)))
    if not transcriptions:
        raise GlyphspotError("no word was generated: respell needs Latin capitals that do not touch each other")
    with write_atomically(output_directory / TRANSCRIPTION_GLOB.replace("*", f"-{prefix}")) as temporary_path:
        temporary_path.write_text(json.dumps(transcriptions, ensure_ascii=False), "utf-8")


def write_crops(
    output_directory: Path, count: int, synthesizer: Synthesizer, seed: int, is_balanced: bool = False
) -> None:
    """The first crops cover every script. The rest follow the training weights, unless `is_balanced`."""
    scripts = synthesizer.scripts

    def generate_crops() -> Iterator[WordCrop]:
        for index in trange(count, desc="crops", mininterval=2):
            allowed = [scripts[index % len(scripts)]] if is_balanced or index < len(scripts) else scripts
            yield synthesizer.generate_crop(np.random.default_rng([seed, index]), allowed)

    _write_class_directories(output_directory, generate_crops(), seed, str(seed))


def write_respelled(output_directory: Path, examples: "Iterable[Example]", seed: int) -> None:
    """Write Latin, Cyrillic and Greek words made from the letters of those RGB `examples` that can be segmented."""
    rng = np.random.default_rng(seed)
    crops = (
        crop
        for example in examples
        if (letters := segment_capitals(example.pixels, example.text))
        for script in _RESPELLING_SCRIPTS
        if (crop := respell_word(letters, example.text, script, rng))
    )
    _write_class_directories(output_directory, crops, seed, f"respelled-{seed}")


def write_scenes(output_directory: Path, count: int, synthesizer: Synthesizer, seed: int) -> None:
    output_directory.mkdir(parents=True, exist_ok=True)
    for index in trange(count, desc="scenes", mininterval=2):
        rng, path = np.random.default_rng([seed, index]), output_directory / f"{seed}-{index:06}.jpg"
        scene = synthesizer.generate_scene(rng)
        labels = [*map(Label, scene.ribbons, scene.texts), *(Label(outline, IGNORED) for outline in scene.ignored)]
        write_labels(path.with_suffix(".txt"), labels)
        Image.fromarray(scene.image).save(path, quality=int(rng.integers(75, 96)))

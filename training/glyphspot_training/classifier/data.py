"""Script-labeled crops, from class directories or from images with transcribed words."""

from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from glyphspot.geometry import ribbons
from glyphspot.images import Pixels
from glyphspot.network_specs import ORIENTATION_COUNT, ORIENTATION_TRAINING_ODDS, WindowSpec
from glyphspot.scripts import COMMON_SCRIPT
from glyphspot.stages.crop import (
    DEFAULT_WINDOW,
    MAX_SQUARE_ASPECT,
    STRIP_OVERSAMPLING,
    get_fitted_width,
    rectify_word,
    to_grayscale,
    to_windows,
)
from glyphspot_training.classifier import distortion
from glyphspot_training.classifier.edge_flow import edge_flow_picture
from glyphspot_training.classifier.spelling import encode_characters, locate_characters
from glyphspot_training.dataset import read_image_file, read_labeled_images
from glyphspot_training.labels import UNTRANSCRIBED, LabelError
from glyphspot_training.readers.class_directories import list_class_images, read_transcriptions
from glyphspot_training.text_scripts import get_text_script

_UPSIDE_DOWN_PROBABILITY = ORIENTATION_TRAINING_ODDS[2] / sum(ORIENTATION_TRAINING_ODDS[::2])


@dataclass(frozen=True, slots=True)
class Example:
    pixels: Pixels  # upright; grayscale unless the classifier takes color
    script: str
    text: str = ""  # empty if unknown


class Window(NamedTuple):
    pixels: Pixels
    orientation: int
    visible_text: str  # empty if unknown
    letters: np.ndarray  # classes of the visible characters, if the word is upright and its text is known
    positions: np.ndarray  # of those characters, from 0 to 1 across the window


def create_example(crop: Pixels, script: str, text: str, window_spec: WindowSpec) -> Example:
    return Example(crop if window_spec.colour else to_grayscale(crop), script, text)


def _extract_examples(
    directory: Path, labels: Path | None, scripts: tuple[str, ...], window_spec: WindowSpec
) -> list[Example]:
    examples = []
    for image in tqdm(read_labeled_images(directory, labels), desc=str(directory), mininterval=2):
        pixels = image.read()
        for word, ribbon in zip(image.words, image.ribbons, strict=True):
            script = word.script or get_text_script(word.text, scripts)
            chord = np.ptp(ribbons.get_centerline(ribbon)[[0, -1]], axis=0)
            # Labels have no orientation, so only roughly horizontal words are assumed to be upright.
            is_usable = chord[0] > 1.5 * chord[1] and ribbons.get_heights(ribbon) > 9
            has_stated_script_only = word.script and word.text == UNTRANSCRIBED
            is_punctuation = script == COMMON_SCRIPT and not (
                has_stated_script_only or any(map(str.isdigit, word.text))
            )
            if script in scripts and is_usable and not is_punctuation:
                text = "" if word.text == UNTRANSCRIBED else word.text
                examples.append(
                    create_example(
                        rectify_word(pixels, ribbon, STRIP_OVERSAMPLING * window_spec.height), script, text, window_spec
                    )
                )
    if not examples:
        raise LabelError(
            f"{directory} has no horizontal words whose transcriptions are in one of the classifier's scripts"
        )
    return examples


def read_examples(
    directory: Path, scripts: tuple[str, ...], window_spec: WindowSpec = DEFAULT_WINDOW, labels: Path | None = None
) -> list[Example]:
    if not (files := list_class_images(directory)):
        return _extract_examples(directory, labels, scripts, window_spec)
    texts = read_transcriptions(directory)
    return [
        create_example(read_image_file(path), script, texts.get(path, ""), window_spec)
        for path, script in tqdm(files, desc=str(directory), mininterval=2)
    ]


def sample_window(
    example: Example,
    rng: np.random.Generator,
    window_spec: WindowSpec = DEFAULT_WINDOW,
    augment: bool = True,
    edge_flow: float = 0,
    strength: float = 1,
) -> Window:
    """A random window along the example's long side, cut as the pipeline cuts them."""
    crop = distortion.augment_crop(example.pixels, rng, strength) if augment else example.pixels
    if edge_flow and rng.random() < edge_flow:
        crop = edge_flow_picture(crop)
    aspect = crop.shape[1] / crop.shape[0]
    is_vertical = aspect < 1 / MAX_SQUARE_ASPECT or (
        aspect < MAX_SQUARE_ASPECT and rng.random() < (0.5 if aspect < 1 else 0.1)
    )
    orientation = 1 + 2 * int(rng.integers(2)) if is_vertical else 2 * int(rng.random() < _UPSIDE_DOWN_PROBABILITY)
    strip = np.rot90(crop, ORIENTATION_COUNT - orientation)
    max_width = int(strip.shape[0] * rng.uniform(2.8, 4.3))
    start = rng.integers(max(strip.shape[1] - max_width, 0) + 1)
    segment = np.ascontiguousarray(strip[:, start : start + max_width])
    characters, positions = locate_characters(example.text)
    # Relative to the segment's center. The characters of a column have no known order along the strip.
    positions = ((1 - positions if orientation == 2 else positions) * strip.shape[1] - start) / segment.shape[1] - 0.5
    is_visible = is_vertical | (np.abs(positions) < 0.5)
    is_spelled = (orientation == 0) & (np.abs(positions) < 0.47)
    width_fraction = get_fitted_width(segment, window_spec) / window_spec.width
    return Window(
        to_windows(segment, window_spec)[0],
        orientation,
        "".join(compress(characters, is_visible)),
        encode_characters(characters)[is_spelled],
        positions[is_spelled] * width_fraction + 0.5,
    )

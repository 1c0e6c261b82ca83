"""Conversion of a dataset's labels to Glyphspot's unit: a word, or an unbroken run in a script without spaces."""

import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np
import shapely
from PIL import Image
from scipy.sparse.csgraph import connected_components

from glyphspot import Pipeline
from glyphspot.errors import GlyphspotError
from glyphspot.geometry import ribbons
from glyphspot.geometry.overlaps import to_shapes
from glyphspot.images.orientation import Orientation, get_exif_orientation
from glyphspot.scripts import UNSPACED_SCRIPTS
from glyphspot.stages.crop import rectify_word
from glyphspot_training.dataset import LabeledImage
from glyphspot_training.labels import IGNORED, UNTRANSCRIBED, Label
from glyphspot_training.readers.coco import CocoImage, write_coco
from glyphspot_training.readers.plain import write_labels

# Maximum gap and vertical offset between punctuation and its word, relative to the word's height.
_MAX_GAP, _MAX_VERTICAL_OFFSET = 0.3, 0.6


def merge_punctuation(image: LabeledImage) -> list[Label]:
    """Merge separately labeled punctuation, such as a phone number's hyphens, into the adjacent words."""
    words = image.words
    is_punctuation = np.array(
        [word.text != UNTRANSCRIBED and not any(map(str.isalnum, word.text)) for word in words], bool
    )
    if not is_punctuation.any():
        return image.labels
    shapes, boxes = to_shapes([word.outline for word in words]), ribbons.get_bounds(image.ribbons)
    heights, y_centers = boxes[:, 3] - boxes[:, 1], (boxes[:, 3] + boxes[:, 1]) / 2
    is_adjacent = shapely.distance(shapes[:, None], shapes) < _MAX_GAP * heights
    is_aligned = np.abs(y_centers[:, None] - y_centers) < _MAX_VERTICAL_OFFSET * heights
    count, groups = connected_components(
        is_adjacent & is_aligned & is_punctuation[:, None] & ~is_punctuation, directed=False
    )
    labels = [Label(outline, IGNORED) for outline in image.ignored]
    for group in range(count):
        members = sorted(np.flatnonzero(groups == group), key=lambda index: boxes[index, 0])
        if len(members) == 1:
            labels.append(
                Label(words[members[0]].outline, IGNORED) if is_punctuation[members[0]] else words[members[0]]
            )
        else:
            rectangle = shapely.get_coordinates(shapely.oriented_envelope(shapely.union_all(shapes[members])))[:4]
            scripts = {words[index].script for index in members if not is_punctuation[index]}
            text, script = "".join(words[index].text for index in members), scripts.pop() if len(scripts) == 1 else None
            labels.append(Label(rectangle.astype(np.float32), text, script))
    return labels


def keep_unspaced_lines(image: LabeledImage, pipeline: Pipeline) -> list[Label]:
    """Keep the line labels that the classifier assigns to a script without spaces, and mark the rest ignored."""
    pixels = image.read()
    scripts = [pipeline.classify(rectify_word(pixels, ribbon)).script for ribbon in image.ribbons]
    return [Label(outline, IGNORED) for outline in image.ignored] + [
        line if script in UNSPACED_SCRIPTS else Label(line.outline, IGNORED)
        for line, script in zip(image.words, scripts, strict=True)
    ]


def _copy_image(image: LabeledImage, path: Path) -> tuple[Path, tuple[int, int]]:
    """Return the path and size of a copy whose stored pixels are those that the labels refer to."""
    with Image.open(image.path) as stored:
        if get_exif_orientation(stored) == Orientation() or not (image.is_displayed_frame or image.size):
            return shutil.copyfile(image.path, path), stored.size
    copy = Image.fromarray(image.read())
    copy.save(path := path.with_suffix(".png"))
    return path, copy.size


def write_relabeled(
    images: list[LabeledImage], relabel: Callable[[LabeledImage], list[Label]], output_directory: Path
) -> None:
    if output_directory.exists() and any(output_directory.iterdir()):
        raise GlyphspotError(f"{output_directory} is not empty; choose another --out")
    output_directory.mkdir(parents=True, exist_ok=True)
    copies = []
    for index, image in enumerate(images):
        labels = relabel(image)
        # The index keeps names unique across subdirectories.
        path, size = _copy_image(image, output_directory / f"{index:06}-{image.path.name}")
        copies.append(CocoImage(path, labels, size, is_displayed_frame=False))
    # Label lines have no field for a script.
    if any(label.script for copy in copies for label in copy.labels):
        write_coco(output_directory / "labels.json", copies)
    else:
        for copy in copies:
            write_labels(copy.path.with_suffix(".txt"), copy.labels)

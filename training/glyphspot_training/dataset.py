"""Datasets of labeled images, in any of the formats under `readers/`."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from PIL import Image

from glyphspot.errors import InputError
from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import Pixels, list_images, read_image
from glyphspot.images.orientation import Orientation, get_exif_orientation
from glyphspot_training.labels import IGNORED, Label, LabelError
from glyphspot_training.readers import icdar_results, synthtext
from glyphspot_training.readers.coco import read_coco
from glyphspot_training.readers.label_files import drop_degenerate, find_label_files, read_labels


class NoLabelsError(LabelError):
    """A directory has images, but no labels for any of them."""


def read_image_file(path: Path) -> Pixels:
    """`read_image`, with `path` in any error message."""
    try:
        return read_image(path)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


@dataclass(frozen=True, eq=False)
class LabeledImage:
    """Labels refer to the stored pixels, before any EXIF rotation, unless `size` is that of the rotated image."""

    path: Path
    labels: list[Label]
    size: tuple[int, int] | None = None  # width and height
    is_displayed_frame: bool = False  # True for Glyphspot's own exports, which refer to the rotated image

    @property
    def words(self) -> list[Label]:
        return [label for label in self.labels if label.text != IGNORED]

    @property
    def ignored(self) -> list[FloatArray]:
        return [label.outline for label in self.labels if label.text == IGNORED]

    @cached_property
    def ribbons(self) -> FloatArray:
        word_ribbons = [ribbons.from_outline(word.outline) for word in self.words]
        return np.array(word_ribbons, np.float32).reshape(-1, ribbons.POINT_COUNT, 2)

    def _get_orientation(self, displayed: Pixels) -> Orientation:
        """The transform between the pixels that the labels refer to and `displayed`."""
        with Image.open(self.path) as image:
            orientation = Orientation() if self.is_displayed_frame else get_exif_orientation(image)
        height, width = displayed.shape[:2]
        if self.size in (None, (height, width) if orientation.swap_axes else (width, height)):
            return orientation
        if self.size != (width, height):
            raise LabelError(f"{self.path} is {(width, height)} pixels, but its labels are for {self.size}")
        return Orientation()

    def read(self) -> Pixels:
        """The RGB pixels that the labels refer to."""
        displayed = read_image_file(self.path)
        _, flip_x, flip_y, swap_axes = self._get_orientation(displayed)
        pixels = displayed[:: -1 if flip_y else 1, :: -1 if flip_x else 1]
        return np.ascontiguousarray(pixels.swapaxes(0, 1) if swap_axes else pixels)

    def to_label_coordinates(self, polygons: list[FloatArray]) -> list[FloatArray]:
        """Map polygons from the displayed (EXIF-rotated) image to the pixels that the labels refer to."""
        displayed = read_image_file(self.path)
        _, *flips, swap_axes = self._get_orientation(displayed)
        flipped = (
            np.where(flips, np.array(displayed.shape[1::-1], np.float32) - points, points) for points in polygons
        )
        return [points[:, ::-1] if swap_axes else points for points in flipped]


def _read_annotation_file(directory: Path, labels: Path) -> list[LabeledImage]:
    if labels.suffix.lower() == ".mat":
        images = [LabeledImage(directory / name, words) for name, words in synthtext.read_synthtext(labels)]
    else:
        images = [
            LabeledImage(path, drop_degenerate(words), size, is_displayed_frame)
            for path, words, size, is_displayed_frame in read_coco(labels, directory)
        ]
    if not images:
        raise LabelError(f"{labels} lists no images")
    if missing := next((image.path for image in images if not image.path.is_file()), None):
        raise LabelError(f"{labels} lists {missing}, which does not exist")
    return images


def read_labeled_images(directory: Path, labels: Path | None = None) -> list[LabeledImage]:
    """The images in `directory`. `labels` is a label directory (default: `directory`) or an annotation file."""
    labels = labels or directory
    if labels.is_file():
        return _read_annotation_file(directory, labels)
    image_paths = list_images(directory, include_pdfs=False)
    files = dict(zip(image_paths, find_label_files(image_paths, labels), strict=True))
    if not any(files.values()):
        annotation_files = [*labels.glob(synthtext.FILE_NAME), *labels.glob("[!.]*.json")]
        if len(annotation_files) > 1:
            raise LabelError(f"{labels} has several files that may hold the labels; name one with --labels")
        if annotation_files:
            return _read_annotation_file(directory, annotation_files[0])
        files = icdar_results.find_result_files(directory, labels)
    if not files:
        if not image_paths:
            raise LabelError(f"{directory} has no images, and no class directories named after scripts")
        raise NoLabelsError(
            f"{labels} has no label file for the images in {directory}; pass their location with --labels"
        )
    if unlabeled := next((image_path for image_path, file in files.items() if file is None), None):
        raise LabelError(f"{unlabeled} has no label file in {labels}; an image without text needs an empty one")
    label_files = {image_path: file for image_path, file in files.items() if file}
    script_files = icdar_results.select_script_files(list(label_files.values()))
    return [
        LabeledImage(image_path, icdar_results.read_script_labels(file), is_displayed_frame=True)
        if file in script_files
        else LabeledImage(image_path, read_labels(file))
        for image_path, file in label_files.items()
    ]

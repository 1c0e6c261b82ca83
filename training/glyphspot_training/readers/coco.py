"""COCO's instance format. Every annotation is read as a word."""

import json
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

import cv2
import numpy as np

from glyphspot.geometry import ribbons
from glyphspot.geometry.ribbons import FloatArray
from glyphspot_training.labels import IGNORED, UNTRANSCRIBED, Label, LabelError
from glyphspot_training.readers.records import read_json, to_points, wrap_parse_errors
from glyphspot_training.text_scripts import is_script_code

# COCO has no transcription field. Text datasets and labeling tools use these names.
_TEXT_FIELDS = ("transcription", "text", "utf8_string")
# `info.description` in the files of `glyphspot detect --coco`.
_EXPORT_DESCRIPTION = "Words found by Glyphspot"


class CocoImage(NamedTuple):
    path: Path
    labels: list[Label]
    size: tuple[int, int]  # the width and height that the labels refer to
    is_displayed_frame: bool  # whether they are known to refer to the image after EXIF rotation


def _parse_outline(annotation: dict[str, Any]) -> FloatArray:
    parts = annotation.get("segmentation")
    if annotation.get("iscrowd") or not parts:
        corner, size = to_points(annotation["bbox"])
        return ribbons.get_box_corners(np.concatenate([corner, corner + size]))
    if not isinstance(parts, list) or not isinstance(parts[0], list):
        raise ValueError("segmentation must be a list of polygons; run-length masks are read only as crowds")
    points = np.concatenate([to_points(part) for part in parts])
    return points if len(parts) == 1 else cv2.convexHull(points)[:, 0].astype(np.float32)


def _parse_text(annotation: dict[str, Any]) -> str:
    if annotation.get("iscrowd") or annotation.get("ignore"):
        return IGNORED
    fields = (annotation.get("attributes") or {}) | annotation
    return next((str(fields[name]) for name in _TEXT_FIELDS if fields.get(name)), UNTRANSCRIBED)


def _resolve_file_name(file_name: str, image_directory: Path, annotation_directory: Path) -> Path:
    """`file_name` under either directory, else its longest suffix that exists under `image_directory`."""
    parts = PureWindowsPath(file_name).parts
    candidates = [image_directory / file_name, annotation_directory / file_name]
    candidates += [image_directory.joinpath(*parts[start:]) for start in range(len(parts))]
    return next(filter(Path.is_file, candidates), candidates[0])


def read_coco(path: Path, image_directory: Path) -> list[CocoImage]:
    """A category whose name is an ISO 15924 code gives its annotations' script."""
    content = read_json(path)
    with wrap_parse_errors(f"{path} is not in COCO format"):
        images = {
            image["id"]: (str(image["file_name"]), (int(image["width"]), int(image["height"])))
            for image in content["images"]
        }
        annotations = list(content["annotations"])
        scripts = {
            category["id"]: category["name"]
            for category in content.get("categories") or []
            if is_script_code(str(category.get("name")))
        }
        is_export = isinstance(info := content.get("info"), dict) and info.get("description") == _EXPORT_DESCRIPTION
    labels: dict[Any, list[Label]] = {image_id: [] for image_id in images}
    for position, annotation in enumerate(annotations, 1):
        with wrap_parse_errors(f"{path}, annotation {position}"):
            if annotation["image_id"] not in labels:
                raise ValueError(f"no image has the id {annotation['image_id']!r}")
            script = scripts.get(annotation.get("category_id"))
            labels[annotation["image_id"]].append(Label(_parse_outline(annotation), _parse_text(annotation), script))
    coco_images, names_by_path = [], dict[Path, str]()
    for image_id, (name, size) in images.items():
        image_path = _resolve_file_name(name, image_directory, path.parent)
        if names_by_path.setdefault(image_path.resolve(), name) != name:
            raise LabelError(f"{path}: {names_by_path[image_path]} and {name} both match {image_path}; check --data")
        coco_images.append(CocoImage(image_path, labels[image_id], size, is_export))
    return coco_images


def write_coco(path: Path, images: list[CocoImage]) -> None:
    """Write labels with their scripts as categories. The images must be in the directory of `path`."""
    labels = [(image_id, label) for image_id, image in enumerate(images, 1) for label in image.labels]
    category_ids = {name: index for index, name in enumerate(dict.fromkeys(label.script for _, label in labels), 1)}
    content = {
        "images": [
            {"id": image_id, "file_name": image.path.name, "width": image.size[0], "height": image.size[1]}
            for image_id, image in enumerate(images, 1)
        ],
        "categories": [{"id": index, "name": script or "text"} for script, index in category_ids.items()],
        "annotations": [
            {
                "id": annotation_id,
                "image_id": image_id,
                "category_id": category_ids[label.script],
                "segmentation": [label.outline.astype(float).round(1).ravel().tolist()],
                "transcription": label.text,
            }
            for annotation_id, (image_id, label) in enumerate(labels, 1)
        ],
    }
    path.write_text(json.dumps(content), "utf-8")

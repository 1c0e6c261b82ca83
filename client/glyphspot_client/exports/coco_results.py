"""COCO's results list, which `pycocotools` reads with `loadRes`."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path, PurePath

from glyphspot import InputError, Result
from glyphspot.files import write_atomically
from glyphspot_client.exports.coco import CategoryIds, to_annotation


class GroundTruthIds:
    """The image and category IDs of an existing COCO data set."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._matched_paths: dict[int, str] = {}  # by image ID
        try:
            data_set = json.loads(path.read_bytes())
            self._image_ids = {os.path.normpath(image["file_name"]): image["id"] for image in data_set["images"]}
            self._category_ids = {category["name"]: category["id"] for category in data_set["categories"]}
            self._default_category_id = self._category_ids.get("text", data_set["categories"][0]["id"])
        except (ValueError, LookupError, TypeError) as error:
            raise InputError(f"{path} is not a COCO data set with images and categories: {error!r}") from error

    def find_image_id(self, resolved_path: str) -> int:
        """`file_name` may be relative to the data set's file, or any suffix of the path. The longest match wins."""
        parts = PurePath(resolved_path).parts
        names = [os.path.relpath(resolved_path, os.path.realpath(self._path.parent))]
        names += [os.path.join(*parts[start:]) for start in range(len(parts))]
        image_id = next((self._image_ids[name] for name in names if name in self._image_ids), None)
        if image_id is None:
            raise InputError(f"no file_name in {self._path} matches it")
        if (first_path := self._matched_paths.setdefault(image_id, resolved_path)) != resolved_path:
            raise InputError(f"it matches the same file_name in {self._path} as {first_path}")
        return int(image_id)

    def get_category_id(self, script: str) -> int:
        return int(self._category_ids.get(script, self._default_category_id))


@contextmanager
def open_coco_results(path: Path, ground_truth: GroundTruthIds | None) -> Iterator[Callable[[str, Result], None]]:
    """Yield `add(resolved_path, result)`. Without `ground_truth`, the IDs are those that `writing_coco` assigns."""
    image_ids, categories, separator = count(1), ground_truth or CategoryIds(), "\n"

    def add_result(resolved_path: str, result: Result) -> None:
        nonlocal separator
        if ground_truth and (result.page or 1) > 1:
            raise InputError(f"page {result.page} has no image ID, because --coco-ids matches whole files")
        image_id = ground_truth.find_image_id(resolved_path) if ground_truth else next(image_ids)
        for text in result:
            file.write(separator + json.dumps(to_annotation(text, image_id, categories.get_category_id(text.script))))
            separator = ",\n"

    with write_atomically(path) as temporary_path, temporary_path.open("w", encoding="utf-8") as file:
        file.write("[")
        yield add_result
        file.write("\n]\n")

"""COCO's data set format."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from glyphspot import SCRIPTS, Result, Text
from glyphspot.files import write_atomically
from glyphspot.geometry import ribbons


class CategoryIds:
    """A category for each script. A custom model's extra scripts are numbered as they appear."""

    def __init__(self) -> None:
        self.by_script = {script: category_id for category_id, script in enumerate(SCRIPTS, 1)}

    def get_category_id(self, script: str) -> int:
        return self.by_script.setdefault(script, len(self.by_script) + 1)


def to_annotation(text: Text, image_id: int, category_id: int) -> dict[str, Any]:
    fields = text.to_dict()
    del fields["script"]
    top_left, bottom_right = text.polygon.min(0), text.polygon.max(0)
    return {
        "image_id": image_id,
        "category_id": category_id,
        "segmentation": [np.ravel(fields.pop("polygon")).tolist()],
        "bbox": np.round([*top_left.tolist(), *(bottom_right - top_left).tolist()], 2).tolist(),
        "area": round(float(ribbons.get_signed_areas(text.polygon)), 2),
        "iscrowd": 0,
    } | fields


@contextmanager
def writing_coco(path: str | Path) -> Iterator[Callable[[str, Result], None]]:
    """Yield `add(file_name, result)`. The data set, with a category for each script, appears when the block exits."""
    images: list[dict[str, Any]] = []
    category_ids = CategoryIds()
    annotation_ids = count(1)

    def add_result(file_name: str, result: Result) -> None:
        images.append({"id": len(images) + 1, "file_name": file_name, "width": result.width, "height": result.height})
        if result.page:
            images[-1]["page"] = result.page
        for text in result:
            category_id = category_ids.get_category_id(text.script)
            annotation = {"id": next(annotation_ids)} | to_annotation(text, len(images), category_id)
            file.write(("," if annotation["id"] > 1 else "") + "\n" + json.dumps(annotation))

    # Annotations are streamed, because those of a large job would not fit in memory.
    with write_atomically(Path(path)) as temporary_path, temporary_path.open("w", encoding="utf-8") as file:
        file.write('{"info": {"description": "Words found by Glyphspot"}, "licenses": [], "annotations": [')
        yield add_result
        categories = [
            {"id": value, "name": script, "supercategory": "text"} for script, value in category_ids.by_script.items()
        ]
        file.write(f'\n],\n"images": {json.dumps(images)},\n"categories": {json.dumps(categories)}}}\n')

"""The result for one image."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, overload

import numpy as np
import shapely
from numpy.typing import NDArray

from glyphspot.errors import GlyphspotError
from glyphspot.geometry.ribbons import POINT_COUNT, FloatArray
from glyphspot.images import ImageInput, Page, Pixels
from glyphspot.notebook import render_svg
from glyphspot.scripts import UNSPACED_SCRIPTS


class Script(NamedTuple):
    """The script of an image of one word."""

    script: str
    script_score: float


@dataclass(frozen=True, eq=False)
class Text:
    """One word. Its polygon runs clockwise from the upright word's top-left corner."""

    polygon: FloatArray
    score: float
    script: str
    script_score: float
    crop: Pixels | None = None
    track: int | None = None
    line: int | None = None
    block: int | None = None
    text: str | None = None  # None also if its script has no recognizer
    text_score: float | None = None  # NaN in that case

    @property
    def label(self) -> str:
        return self.script if self.track is None else f"#{self.track} {self.script}"

    def to_dict(self) -> dict[str, Any]:
        fields = {
            "polygon": self.polygon.astype(float).round(2).tolist(),
            "score": round(self.score, 4),
            "script": self.script,
            "script_score": round(self.script_score, 4),
        }
        if self.line is not None:
            fields |= {"line": self.line, "block": self.block}
        if self.text_score is not None:
            fields |= {"text": self.text, "text_score": None if self.text is None else round(self.text_score, 4)}
        return fields if self.track is None else fields | {"track": self.track}


# For each array of `Result`: its field in `Text` and in JSON, and its dtype.
_COLUMNS: dict[str, tuple[str, Any]] = {
    "polygons": ("polygon", np.float32),
    "scores": ("score", np.float32),
    "scripts": ("script", np.str_),
    "script_scores": ("script_score", np.float32),
    "line_ids": ("line", np.int32),
    "block_ids": ("block", np.int32),
    "texts": ("text", object),
    "text_scores": ("text_score", np.float32),
    "tracks": ("track", np.int64),
}


def _join_words(words: Iterable[Text]) -> str:
    """Separate words by a space, except between two characters of scripts that have no spaces."""
    parts, previous_script = [], None
    for word in words:
        if word.text:
            is_unspaced = word.script in UNSPACED_SCRIPTS and previous_script in UNSPACED_SCRIPTS
            parts += [word.text] if is_unspaced or not previous_script else [" ", word.text]
            previous_script = word.script
    return "".join(parts)


@dataclass(frozen=True, eq=False)
class Result:
    """An image's words as parallel NumPy arrays. An index gives a `Text`; a mask or slice gives a `Result`."""

    width: int
    height: int
    polygons: FloatArray  # [N, P, 2]
    scores: FloatArray
    scripts: NDArray[np.str_]
    script_scores: FloatArray
    crops: list[Pixels] | None = None
    tracks: NDArray[np.int64] | None = None  # in video only
    path: str | None = None  # the image file, which a notebook displays behind the polygons
    page: int | None = None  # counted from 1, in a PDF or another file of several pages
    line_ids: NDArray[np.int32] | None = None
    block_ids: NDArray[np.int32] | None = None
    texts: NDArray[np.object_] | None = None  # with `read`: a string, or None for a script without a recognizer
    text_scores: FloatArray | None = None

    @classmethod
    def _from_rows(cls, width: int, height: int, rows: Sequence[dict[str, Any]]) -> "Result":
        required = ("polygon", "score", "script", "script_score")
        columns: dict[str, Any] = {
            name: np.array([row[field] for row in rows], dtype)
            for name, (field, dtype) in _COLUMNS.items()
            if field in required or (rows and all(field in row for row in rows))
        }
        return cls(width, height, columns.pop("polygons").reshape(len(rows), POINT_COUNT, 2), **columns)

    @classmethod
    def from_texts(cls, width: int, height: int, texts: Sequence[Text]) -> "Result":
        """Takes only each word's polygon, script and their scores."""
        rows = [
            {"polygon": text.polygon, "score": text.score, "script": text.script, "script_score": text.script_score}
            for text in texts
        ]
        return cls._from_rows(width, height, rows)

    @classmethod
    def from_dict(cls, line: dict[str, Any]) -> "Result":
        """From a parsed line of `glyphspot detect`."""
        return replace(cls._from_rows(line["width"], line["height"], line["texts"]), page=line.get("page"))

    def _get_columns(self) -> dict[str, NDArray[Any]]:
        return {name: column for name in _COLUMNS if (column := getattr(self, name)) is not None}

    def _split_by(self, group_ids: NDArray[np.int32] | None) -> "list[Result]":
        groups: dict[int, list[int]] = {}
        for index, group_id in enumerate(range(len(self)) if group_ids is None else group_ids.tolist()):
            groups.setdefault(group_id, []).append(index)
        return [self._take_rows(indices) for indices in groups.values()]

    @property
    def lines(self) -> "list[Result]":
        """The words of each line, in reading order."""
        return self._split_by(self.line_ids)

    @property
    def blocks(self) -> "list[Result]":
        return self._split_by(self.block_ids)

    @property
    def text(self) -> str:
        """The recognized words, with a line break after each line but the last. Requires `read=True`."""
        if self.texts is None and len(self):
            raise GlyphspotError("the result has no text; pass read=True to detect")
        return "\n".join(filter(None, map(_join_words, self.lines)))

    def attach_source(self, image: ImageInput | None, page: int | None = None) -> "Result":
        """Record the path and page number of `image`. Pixels are never retained, so that results stay small."""
        if isinstance(image, Page):
            page, image = image.number, image.path
        return replace(self, path=os.path.abspath(image) if isinstance(image, str | os.PathLike) else None, page=page)

    def __len__(self) -> int:
        return len(self.scores)

    def __iter__(self) -> Iterator[Text]:
        return (self[index] for index in range(len(self)))

    @overload
    def __getitem__(self, key: int) -> Text: ...
    @overload
    def __getitem__(self, key: slice | list[int] | NDArray[Any]) -> "Result": ...
    def __getitem__(self, key: int | slice | list[int] | NDArray[Any]) -> "Text | Result":
        if isinstance(key, int | np.integer):
            fields = {
                _COLUMNS[name][0]: column.item(key) if column.ndim == 1 else column[key]
                for name, column in self._get_columns().items()
            }
            return Text(crop=None if self.crops is None else self.crops[key], **fields)
        return self._take_rows(np.arange(len(self))[key])

    def _take_rows(self, indices: list[int] | NDArray[np.intp]) -> "Result":
        columns: dict[str, Any] = {name: column[indices] for name, column in self._get_columns().items()}
        return replace(self, crops=None if self.crops is None else [self.crops[index] for index in indices], **columns)

    def to_shapely(self) -> list[shapely.Polygon]:
        return list(shapely.polygons(self.polygons))

    def to_numpy(self) -> NDArray[np.void]:
        """A structured array with one row per word and the fields of the JSON form."""
        columns = {_COLUMNS[name][0]: column for name, column in self._get_columns().items()}
        table = np.empty(len(self), [(name, column.dtype, column.shape[1:]) for name, column in columns.items()])
        for name, column in columns.items():
            table[name] = column
        return table

    def to_dict(self) -> dict[str, Any]:
        fields = {"width": self.width, "height": self.height, "texts": [text.to_dict() for text in self]}
        return fields if self.page is None else {"page": self.page} | fields

    def to_json(self) -> str:
        return json.dumps(self.to_dict())

    def _repr_svg_(self) -> str:
        words = [(text.polygon, text.label, text.score) for text in self]
        return render_svg(self.width, self.height, self.path, self.page, words)

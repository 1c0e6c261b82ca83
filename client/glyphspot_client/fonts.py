"""Finding an installed font that can draw a text, through fontconfig."""

import shutil
import subprocess
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageFont, features

Font = ImageFont.ImageFont | ImageFont.FreeTypeFont


class _FontFile(NamedTuple):
    path: str
    face_index: int
    ranges: list[range]  # of code points

    def has_characters(self, text: str) -> bool:
        return all(any(ord(character) in each for each in self.ranges) for character in text)


# Searched before fontconfig, which takes milliseconds for each query.
_matched_files: list[_FontFile] = []


def _match_font_file(text: str) -> _FontFile | None:
    pattern = "sans:scalable=true:charset=" + " ".join(f"{ord(character):x}" for character in set(text))
    process = subprocess.run(["fc-match", "-f", "%{file}\n%{index}\n%{charset}", pattern], capture_output=True)
    if len(fields := process.stdout.decode(errors="surrogateescape").split("\n")) != 3 or not fields[0]:
        return None
    limits = (part.split("-") for part in fields[2].split())
    return _FontFile(fields[0], int(fields[1]), [range(int(each[0], 16), int(each[-1], 16) + 1) for each in limits])


def _needs_shaping(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL") or unicodedata.category(character).startswith("M")


@lru_cache(maxsize=4096)
def _find_font_file(text: str) -> _FontFile | None:
    if not shutil.which("fc-match") or (any(map(_needs_shaping, text)) and not features.check("raqm")):
        return None
    if file := next((each for each in _matched_files if each.has_characters(text)), None):
        return file
    if (file := _match_font_file(text)) and file.has_characters(text):
        _matched_files.append(file)
        return file
    return None


@lru_cache(maxsize=256)
def load_font(font_size: int, path: str | None = None, face_index: int = 0) -> Font:
    return ImageFont.truetype(path, font_size, face_index) if path else ImageFont.load_default(font_size)


def find_font(text: str, font_size: int) -> Font | None:
    """Return None if `text` would have missing glyphs, or wrongly joined or ordered ones."""
    if text.isascii():
        return load_font(font_size)
    if file := _find_font_file(text):
        with suppress(OSError):
            return load_font(font_size, file.path, file.face_index)
    return None

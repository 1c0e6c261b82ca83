"""Files with several pages: TIFF, HEIF and PDF."""

import io
import os
from contextlib import suppress
from dataclasses import dataclass, field
from typing import BinaryIO

from glyphspot.errors import InputError
from glyphspot.images.decoding import check_file_size, decode_frame, list_frames, may_have_pages, read_header
from glyphspot.images.files import wrap_read_errors
from glyphspot.images.pdf import is_pdf
from glyphspot.images.pixels import Pixels

File = str | os.PathLike[str] | bytes


def _open_file(file: File) -> BinaryIO:
    with wrap_read_errors():
        check_file_size(len(file) if isinstance(file, bytes) else os.stat(file).st_size)
        return io.BytesIO(file) if isinstance(file, bytes) else open(file, "rb")


@dataclass(frozen=True)
class Page:
    """A reference to one page of `file`. It holds no pixels and no open file."""

    file: File = field(repr=False)
    number: int  # counted from 1
    frame_index: int  # the decoder's index, which also counts thumbnails

    @property
    def path(self) -> str | os.PathLike[str] | None:
        return None if isinstance(self.file, bytes) else self.file

    def decode(self) -> Pixels:
        with _open_file(self.file) as stream:
            return decode_frame(stream, self.frame_index)


def list_pages[Source](source: Source) -> list[Source | Page]:
    """Return the pages of a PDF or a multi-page TIFF or HEIF file, as inputs for `detect` and `map`.

    Any other input, including an invalid one, gives `[source]`; its error is raised when it is decoded.
    """
    # A pipe can be read only once.
    if isinstance(source, bytes) or (isinstance(source, str | os.PathLike) and os.path.isfile(source)):
        with suppress(InputError, OSError), _open_file(source) as stream:
            header = read_header(stream)
            indices = list_frames(stream) if may_have_pages(header) else []
            if len(indices) > 1 or (indices and is_pdf(header)):
                return [Page(source, number, index) for number, index in enumerate(indices, 1)]
    return [source]

"""Finding and reading image files."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from glyphspot.errors import InputError
from glyphspot.images.decoding import FORMATS, MAX_BYTES, check_file_size, read_header
from glyphspot.images.pdf import is_pdf
from glyphspot.images.tiff import is_tiff

_CHUNK_BYTES = 2**16
_SUFFIX = re.compile(r"\.(jpe?g|jpe|jfif|mpo|png|webp|tiff?|bmp|gif|hei[cf]|hif|avif|p[bgp]m)", re.IGNORECASE)


def _is_image_file(path: Path, include_pdfs: bool) -> bool:
    if _SUFFIX.fullmatch(path.suffix) or (include_pdfs and path.suffix.lower() == ".pdf"):
        return True
    try:
        with path.open("rb") as stream:
            if is_pdf(header := read_header(stream)):
                return include_pdfs
            if not is_tiff(header):  # an unsupported kind of TIFF is listed, so that it gets its error
                Image.open(path, formats=FORMATS).close()
    except Exception:
        return False
    return True


def list_images(directory: Path, include_pdfs: bool = True) -> list[Path]:
    """Return the files directly in `directory` that are images by their suffix or content, sorted by name."""
    files = sorted(path for path in directory.iterdir() if path.is_file() and not path.name.startswith("."))
    return [path for path in files if _is_image_file(path, include_pdfs)]


@contextmanager
def wrap_read_errors() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except IsADirectoryError as error:
        raise InputError("expected an image file, got a directory") from error
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}") from error
    except ValueError as error:  # a NUL in the path
        raise InputError(f"cannot read the file: {error}") from error
    except MemoryError as error:
        raise InputError("there is not enough memory to read the file") from error


def read_file(path: str | os.PathLike[str]) -> bytes:
    with wrap_read_errors():
        check_file_size(size := os.stat(path).st_size)
        chunks: list[bytes] = []
        byte_count = 0
        with open(path, "rb") as file:
            # A pipe or a device reports size 0, and may be endless.
            while byte_count <= MAX_BYTES and (chunk := file.read(_CHUNK_BYTES if chunks else size or _CHUNK_BYTES)):
                chunks.append(chunk)
                byte_count += len(chunk)
        check_file_size(byte_count)
        return b"".join(chunks)

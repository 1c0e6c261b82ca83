"""PDF pages to RGB pixels."""

import math
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, BinaryIO

import numpy as np

from glyphspot.errors import InputError
from glyphspot.forking import fork_barrier
from glyphspot.images.pixels import Pixels, check_pixel_count

_DOTS_PER_INCH, _POINTS_PER_INCH = 200, 72
# A larger page is rendered at a lower resolution. A2 fits.
_MAX_PAGE_PIXELS = 16_000_000
# PDFium is not thread-safe, even across documents.
_pdfium_lock = threading.Lock()


def is_pdf(header: bytes) -> bool:
    return header[:16].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-")


@contextmanager
def _open_document(stream: BinaryIO) -> Iterator[Any]:
    with fork_barrier.hold(), _pdfium_lock:
        try:
            import pypdfium2
        except ModuleNotFoundError as error:  # the server's environment has no PDFium
            raise InputError("a PDF requires pypdfium2, which is not installed; pass each page as an image") from error
        try:
            # Closed explicitly, because the garbage collector would call PDFium without the lock.
            with closing(pypdfium2.PdfDocument(stream)) as document:
                yield document
        except pypdfium2.PdfiumError as error:
            raise InputError(f"cannot read the PDF: {error}") from error


def count_pdf_pages(stream: BinaryIO) -> int:
    with _open_document(stream) as document:
        return len(document)


def render_pdf_page(stream: BinaryIO, index: int) -> Pixels:
    with _open_document(stream) as document:
        import pypdfium2

        document.init_forms()  # otherwise filled-in fields are not rendered
        with closing(document[index]) as page:
            for image in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]):
                check_pixel_count(*(max(side, 1) for side in image.get_px_size()))
            scale = min(_DOTS_PER_INCH / _POINTS_PER_INCH, math.sqrt(_MAX_PAGE_PIXELS / math.prod(page.get_size())))
            check_pixel_count(*(math.ceil(side * scale) for side in page.get_size()))
            with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
                return np.array(bitmap.to_numpy()[..., :3])

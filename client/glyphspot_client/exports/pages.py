"""Writing images, of one page or several, in the format of a file's suffix."""

import io
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, TiffImagePlugin

from glyphspot import InputError
from glyphspot_client.exports.paths import write_bytes_atomically

_FORMATS_BY_SUFFIX = {
    suffix: image_format
    for image_format, suffixes in {
        "JPEG": ".jpg .jpeg",
        "PNG": ".png",
        "WEBP": ".webp",
        "AVIF": ".avif",
        "HEIF": ".heic .heif",
        "BMP": ".bmp",
        "TIFF": ".tif .tiff",
        "PDF": ".pdf",
    }.items()
    for suffix in suffixes.split()
}
_QUALITY = 92
# The resolution at which PDF pages are rendered, so that they keep their paper size.
_PDF_DOTS_PER_INCH = 200


def list_output_suffixes(page_count: int) -> list[str]:
    return [suffix for suffix, name in _FORMATS_BY_SUFFIX.items() if page_count == 1 or name in ("TIFF", "PDF")]


def _encode_pages(pages: Iterable[Image.Image], image_format: str) -> bytes:
    """Pages are appended one by one, because `save_all` would hold all their pixels."""
    buffer = io.BytesIO()
    if image_format == "TIFF":
        with TiffImagePlugin.AppendingTiffWriter(buffer) as writer:
            for page in pages:
                page.save(writer, "TIFF", compression="tiff_adobe_deflate")
                writer.newFrame()
            return buffer.getvalue()
    for index, page in enumerate(pages):
        options = {"append": index > 0, "resolution": _PDF_DOTS_PER_INCH} if image_format == "PDF" else {}
        page.save(buffer, image_format, quality=_QUALITY, **options)
    return buffer.getvalue()


def write_pages(pages: Iterable[Image.Image], page_count: int, path: Path) -> None:
    if path.suffix.lower() not in (suffixes := list_output_suffixes(page_count)):
        raise InputError(
            f"the output for {page_count} page(s) must end in one of {', '.join(suffixes)}; got {path.name}"
        )
    try:
        content = _encode_pages(pages, _FORMATS_BY_SUFFIX[path.suffix.lower()])
    except InputError:
        raise
    except (OSError, ValueError) as error:  # such as a side that is too long for the format
        raise InputError(f"cannot encode {path.name}: {error}") from error
    path.parent.mkdir(parents=True, exist_ok=True)
    write_bytes_atomically(path, content)

"""A result as SVG, for display in a notebook."""

import base64
import io
from contextlib import suppress
from html import escape

from PIL import Image

from glyphspot.errors import InputError
from glyphspot.geometry.ribbons import FloatArray
from glyphspot.images import list_pages, read_image

_DISPLAY_SIZE = 900
# More labels would hide the image. Each word still has its tooltip.
_MAX_LABELS = 60


def _render_background(width: int, height: int, path: str | None, page: int | None) -> str:
    """Return the image at `path`, or a gray rectangle if it cannot be read."""
    size = f'width="{width}" height="{height}"'
    if path:
        with suppress(InputError, IndexError):
            image, buffer = Image.fromarray(read_image(list_pages(path)[(page or 1) - 1])), io.BytesIO()
            image.thumbnail((_DISPLAY_SIZE, _DISPLAY_SIZE))
            image.save(buffer, "JPEG", quality=85)
            return f'<image {size} href="data:image/jpeg;base64,{base64.b64encode(buffer.getvalue()).decode()}"/>'
    return f'<rect {size} fill="#444"/>'


def render_svg(
    width: int, height: int, path: str | None, page: int | None, words: list[tuple[FloatArray, str, float]]
) -> str:
    """`words` holds each word's polygon, label and score."""
    unit = max(max(width, height) / _DISPLAY_SIZE, 1)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width / unit:.0f}" height="{height / unit:.0f}"'
        f' viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="{13 * unit:.1f}"'
        f' stroke-width="{2 * unit:.1f}" fill="#6f9">',
        _render_background(width, height, path, page),
    ]
    for polygon, text, score in words:
        label, (x, y) = escape(text), polygon[0]
        points = " ".join(f"{value:.1f}" for value in polygon.ravel())
        parts.append(
            f'<polygon points="{points}" stroke="#6f9" fill-opacity="0.15">'
            f"<title>{label}, score {score:.2f}</title></polygon>"
        )
        if len(words) <= _MAX_LABELS:
            position = f'x="{x:.1f}" y="{max(y - 4 * unit, 13 * unit):.1f}"'
            parts.append(f'<text {position} stroke="#000" paint-order="stroke">{label}</text>')
    return "".join(parts) + "</svg>"

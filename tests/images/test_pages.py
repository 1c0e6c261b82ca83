import pickle
import struct
import sys
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import Base as Tag

from glyphspot import InputError
from glyphspot.images import LazyImage, Page, list_images, list_pages, read_image
from helpers import encode_image, render_sign

COLORS = [(200, 30, 30), (30, 200, 30), (30, 30, 200)]
PAGES = [Image.new("RGB", (72 * number, 144), color) for number, color in enumerate(COLORS, 1)]


def encode_pages(image_format, pages=None, **options):
    pages = pages or [page.copy() for page in PAGES]  # Pillow leaves encoder state on the images that it saves
    return encode_image(pages[0], image_format, save_all=True, append_images=pages[1:], **options)


def encode_tagged_tiff(*frames):
    """`frames` holds an image and its tags for each IFD."""
    images = [image.copy() for image, _ in frames]
    for image, (_, tags) in zip(images, frames, strict=True):
        image.encoderinfo = {"tiffinfo": tags}
    return encode_pages("TIFF", images, tiffinfo=frames[0][1])


def assert_page_matches(page, index, scale=1):
    pixels = read_image(page)
    np.testing.assert_allclose(pixels.shape[1::-1], np.multiply(PAGES[index].size, scale), atol=1)
    np.testing.assert_allclose(pixels[20, 20], COLORS[index], atol=6)


@pytest.mark.parametrize("as_path", [False, True])
@pytest.mark.parametrize(
    ("image_format", "options", "scale"),
    [
        ("TIFF", {}, 1),
        ("TIFF", {"compression": "tiff_lzw"}, 1),
        ("TIFF", {"big_tiff": True}, 1),
        ("HEIF", {}, 1),
        ("HEIF", {"primary_index": 1}, 1),
        ("PDF", {}, 200 / 72),
    ],
)
def test_every_page_is_listed_in_order(tmp_path, image_format, options, scale, as_path):
    source = encode_pages(image_format, **options)
    if as_path:
        (tmp_path / "документ").write_bytes(source)
        source = tmp_path / "документ"
    pages = pickle.loads(pickle.dumps(list_pages(source)))
    assert [(image.page_number, image.path) for image in map(LazyImage, pages)] == [
        (number, source if as_path else None) for number in (1, 2, 3)
    ]
    for index, page in enumerate(pages):
        assert_page_matches(page, index, scale)
    with pytest.raises(InputError, match=r"several pages \(3\).*list_pages"):
        read_image(source)


def test_other_inputs_are_their_own_only_page(tmp_path):
    files = [encode_image(PAGES[0], image_format) for image_format in ("JPEG", "PNG", "TIFF", "HEIF", "AVIF")]
    invalid = [b"", b"%PDF-1.7", b"II*\0", tmp_path, tmp_path / "missing", "nul\0", encode_pages("GIF")]
    for source in [*files, *invalid, encode_pages("MPO"), PAGES[0], np.asarray(PAGES[0])]:
        [page] = list_pages(source)
        assert page is source


@pytest.mark.parametrize("image_format", ["GIF", "PNG", "WEBP", "AVIF"])
def test_animation_error_names_track(image_format):
    with pytest.raises(InputError, match=r"animation.*`track`"):
        read_image(encode_pages(image_format, [page.resize((64, 64)) for page in PAGES]))


def test_tiff_thumbnails_are_not_pages():
    thumbnail = (PAGES[2].resize((8, 8)), {Tag.NewSubfileType: 1})
    assert_page_matches(encode_tagged_tiff(thumbnail, (PAGES[0], {}), thumbnail), 0)
    pages = list_pages(encode_tagged_tiff((PAGES[0], {}), thumbnail, (PAGES[1], {})))
    assert [page.number for page in pages] == [1, 2]
    assert_page_matches(pages[1], 1)


@pytest.mark.parametrize(("tags", "cause"), [({Tag.DNGVersion: b"\1\4\0\0"}, "DNG"), ({}, "camera raw")])
def test_raw_file_never_gives_its_thumbnail(tags, cause):
    file = encode_image(PAGES[0], "TIFF", tiffinfo={Tag.NewSubfileType: 1, Tag.SubIFDs: 8} | tags)
    with pytest.raises(InputError, match=cause):
        read_image(*list_pages(file))


def test_16_bit_color_pages_are_decoded_separately():
    frames = [np.asarray(render_sign()[0].rotate(angle), np.uint16) * 4 for angle in (0, 180)]
    for page, frame in zip(list_pages(cv2.imencodemulti(".tif", frames)[1].tobytes()), frames, strict=True):
        assert np.abs(read_image(page) - frame / 4).mean() < 1


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
def test_truncated_tiff_keeps_its_complete_pages():
    file = encode_pages("TIFF", compression="tiff_lzw")
    *complete_pages, last_page = list_pages(file[:-300])
    for index, page in zip(range(2), complete_pages, strict=True):
        assert_page_matches(page, index)
    with pytest.raises(InputError, match="truncated"):
        read_image(last_page)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
def test_oversized_tiff_page_fails_alone():
    width_entries = [struct.pack("<HHII", Tag.ImageWidth, 4, 1, width) for width in (144, 2_000_000)]
    first, oversized, last = list_pages(encode_pages("TIFF").replace(*width_entries))
    assert_page_matches(first, 0)
    assert_page_matches(last, 2)
    with pytest.raises(InputError, match="250,000,000 pixels"):
        read_image(oversized)


def test_one_page_pdf_is_a_page_and_an_image():
    file = encode_image(PAGES[0], "PDF")
    assert list_pages(file) == [Page(file, 1, 0)]
    assert_page_matches(file, 0, 200 / 72)


def test_pdf_pixel_counts_are_bounded():
    assert read_image(encode_image(PAGES[0], "PDF", resolution=0.1)).size < 3 * 16_100_000
    file = encode_image(PAGES[0], "PDF").replace(b"/Width 72\n/Height 144", b"/Width 60000\n/Height 60000")
    with pytest.raises(InputError, match="250,000,000 pixels"):
        read_image(file)


def test_pdf_pages_render_from_many_threads():
    pages = list_pages(encode_pages("PDF"))
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda index: assert_page_matches(pages[index % 3], index % 3, 200 / 72), range(30)))


def test_pdf_errors_name_cause(monkeypatch):
    with pytest.raises(InputError, match="cannot read the PDF"):
        read_image(b"%PDF-1.7\n")
    monkeypatch.setitem(sys.modules, "pypdfium2", None)
    with pytest.raises(InputError, match="requires pypdfium2"):
        read_image(encode_pages("PDF"))


def test_list_images_includes_pdfs(tmp_path):
    for name, file in {"a.PDF": b"damaged", "b": encode_pages("PDF"), "c.png": b"", "d.txt": b"words"}.items():
        (tmp_path / name).write_bytes(file)
    assert [path.name for path in list_images(tmp_path)] == ["a.PDF", "b", "c.png"]
    assert [path.name for path in list_images(tmp_path, include_pdfs=False)] == ["c.png"]

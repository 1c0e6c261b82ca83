import io
import struct

import numpy as np
import pytest
from PIL import Image, ImageOps

from glyphspot import InputError
from glyphspot.images import LazyImage, list_images, read_image
from glyphspot.images.orientation import EXIF_ORIENTATIONS
from helpers import create_png_with_declared_size, encode_image, render_sign

SIGN = render_sign()[0]
GRAY = np.asarray(SIGN.convert("L"))


def get_mean_difference(pixels, expected=SIGN):
    assert pixels.shape == np.shape(expected)
    return np.abs(pixels.astype(int) - np.asarray(expected)).mean()


@pytest.mark.parametrize(
    ("mode", "image_format"),
    [("P", "PNG"), ("1", "PNG"), ("L", "JPEG"), ("CMYK", "JPEG"), ("RGBA", "PNG"), ("P", "GIF")]
    + [("RGB", image_format) for image_format in ("WEBP", "TIFF", "BMP", "HEIF")],
)
def test_file_formats_and_modes(mode, image_format):
    assert get_mean_difference(read_image(encode_image(SIGN.convert(mode), image_format))) < 3


@pytest.mark.parametrize("shape", [(1501, 1700, 3), (1300, 1000, 4), (3, 1_200_000, 3)])
def test_large_image_is_converted_losslessly(shape):
    pixels = np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8)
    pixels[..., 3:] = 255
    assert np.array_equal(read_image(Image.fromarray(pixels)), pixels[..., :3])


@pytest.mark.parametrize("gain", [1, 4, 257])
def test_16_bit_range_is_normalized(gain):
    assert get_mean_difference(read_image(encode_image(Image.fromarray(GRAY.astype(np.uint16) * gain)))) < 1


@pytest.mark.parametrize(
    ("orientation", "stored"),
    [
        (1, GRAY),
        (2, GRAY[:, ::-1]),
        (3, GRAY[::-1, ::-1]),
        (4, GRAY[::-1]),
        (5, GRAY.T),
        (6, np.rot90(GRAY)),
        (7, GRAY[::-1, ::-1].T),
        (8, np.rot90(GRAY, -1)),
    ],
)
def test_exif_orientations(orientation, stored):
    exif = Image.Exif()
    exif[0x0112] = orientation
    assert get_mean_difference(read_image(encode_image(Image.fromarray(stored), "JPEG", exif=exif))) < 3


@pytest.mark.parametrize(("color", "expected"), [("black", SIGN), ("white", ImageOps.invert(SIGN))])
def test_text_on_transparency_stays_visible(color, expected):
    image = Image.new("RGB", SIGN.size, color)
    image.putalpha(Image.fromarray(255 - GRAY))
    assert get_mean_difference(read_image(encode_image(image)), expected) < 1


def test_malformed_exif_tag_does_not_prevent_rotation():
    tags = struct.pack("<HHHII", 2, 0x112, 3, 1, 6) + struct.pack("<HHI4sI", 0x11A, 2, 3, b"72", 0)
    file = encode_image(Image.fromarray(np.rot90(GRAY)), "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0" + tags)
    assert get_mean_difference(read_image(file)) < 3


def test_mpo_preview_frame_is_ignored():
    assert (
        get_mean_difference(read_image(encode_image(SIGN, "MPO", save_all=True, append_images=[SIGN.resize((48, 32))])))
        < 3
    )


@pytest.mark.parametrize("array", [GRAY, np.asarray(SIGN.convert("RGBA")), np.asfortranarray(SIGN)])
def test_array_layouts(array):
    assert get_mean_difference(read_image(array)) == 0


INVALID_INPUTS = {
    "empty": b"",
    "not an image": b"%!PS-Adobe-3.0 EPSF-3.0\n",
    "truncated": encode_image(SIGN, "JPEG")[:2000],
    "more than 250,000,000 pixels": create_png_with_declared_size(60_000, 60_000),
    "several pages": encode_image(SIGN, "TIFF", save_all=True, append_images=[SIGN]),
    "damaged": Image.open(io.BytesIO(encode_image(SIGN, "JPEG")[:2000])),
    "No such file": "no/such/file.png",
    r"\[H, W, 3\].*got uint8 \[3, 20, 30\]": np.zeros((3, 20, 30), np.uint8),
    "uint8.*got float32": np.zeros((20, 30, 3), np.float32),
    "0x20": np.zeros((20, 0, 3), np.uint8),
    "null": "nul\0.png",
    "got list": [],
}


@pytest.mark.parametrize("cause", INVALID_INPUTS)
def test_invalid_input_error_names_cause(cause):
    with pytest.raises(InputError, match=cause):
        read_image(INVALID_INPUTS[cause])


@pytest.mark.parametrize("image_format", ["JPEG", "PNG"])
def test_lazy_image_decodes_at_reduced_resolution(image_format):
    lazy_image = LazyImage(encode_image(SIGN.resize((1920, 1280)), image_format))
    assert (lazy_image.width, lazy_image.height) == (1920, 1280)
    assert get_mean_difference(lazy_image.decode(0.2)) < 3
    assert lazy_image.decode(0.6).shape == (1280, 1920, 3)


def test_list_images_selects_by_suffix_or_content(tmp_path):
    for name in ("A.JPG", "b фото.png", "c.dat"):
        (tmp_path / name).write_bytes(encode_image(SIGN))
    for name in ("notes.txt", "._A.JPG", "damaged.jpg"):
        (tmp_path / name).write_text("words")
    assert [path.name for path in list_images(tmp_path)] == ["A.JPG", "b фото.png", "c.dat", "damaged.jpg"]


@pytest.mark.parametrize("orientation", EXIF_ORIENTATIONS.values())
def test_orientation_flags_invert_its_transpose(orientation):
    stored = np.arange(6, dtype=np.uint8).reshape(2, 3)
    image = Image.fromarray(stored)
    displayed = np.asarray(image if orientation.transpose is None else image.transpose(orientation.transpose))
    flipped = displayed[:: -1 if orientation.flip_y else 1, :: -1 if orientation.flip_x else 1]
    np.testing.assert_array_equal(flipped.T if orientation.swap_axes else flipped, stored)

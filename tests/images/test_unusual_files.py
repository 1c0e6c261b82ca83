"""Malformed metadata costs no pixels, and a TIFF is either decoded correctly or rejected with its layout."""

import struct
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image, TiffImagePlugin
from PIL.ExifTags import Base as Tag

from glyphspot import InputError
from glyphspot.images import list_images, read_image
from helpers import encode_image, render_sign

SIGN = render_sign()[0]
COLOR = np.asarray(SIGN) // np.array([1, 2, 3], np.uint8)
PNG_HEADER_SIZE = 33


def create_chunk(chunk_type, content, crc=None):
    crc = zlib.crc32(chunk_type + content) if crc is None else crc
    return struct.pack(">I", len(content)) + chunk_type + content + struct.pack(">I", crc)


MALFORMED_CHUNKS = {
    "EXIF text that is not hex": create_chunk(b"tEXt", b"Raw profile type exif\0\nexif\n 8\nnot hex"),
    "EXIF text that is not TIFF": create_chunk(b"tEXt", b"Raw profile type exif\0\nexif\n 4\n01020304"),
    "truncated EXIF": create_chunk(b"eXIf", b"II*\0"),
    "wrong checksum": create_chunk(b"tEXt", b"Comment\0text", crc=0),
    "oversized text": create_chunk(b"zTXt", b"Raw profile type exif\0\0" + zlib.compress(b"0" * 3_000_000)),
    "unknown compression": create_chunk(b"iCCP", b"profile\0\7data"),
    "truncated resolution": create_chunk(b"pHYs", b"\0"),
}


@pytest.mark.parametrize("name", MALFORMED_CHUNKS)
@pytest.mark.parametrize("offset", [PNG_HEADER_SIZE, -12])
@pytest.mark.parametrize("dtype", [np.uint8, np.uint16])
def test_png_with_malformed_metadata(name, offset, dtype):
    file = cv2.imencode(".png", COLOR[..., ::-1].astype(dtype))[1].tobytes()
    assert np.array_equal(read_image(file[:offset] + MALFORMED_CHUNKS[name] + file[offset:]), COLOR)


def test_malformed_chunk_keeps_orientation_and_does_not_hide_truncation():
    exif = Image.Exif()
    exif[Tag.Orientation] = 6
    file = encode_image(Image.fromarray(np.rot90(COLOR)), exif=exif)
    file = file[:PNG_HEADER_SIZE] + MALFORMED_CHUNKS["wrong checksum"] + file[PNG_HEADER_SIZE:]
    assert np.array_equal(read_image(file), COLOR)
    with pytest.raises(InputError, match="truncated"):
        read_image(file[: len(file) // 2])


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize("image_format", ["JPEG", "WEBP", "HEIF", "AVIF"])
@pytest.mark.parametrize("header", [b"garbage!", b"MM\0*\xff\xff\xff\xff", b"MM\0+\0\0\0\x08"])
def test_other_formats_with_malformed_exif(image_format, header):
    exif = Image.Exif()
    exif[Tag.Make] = "camera"
    image, valid_header = SIGN.resize((96, 64)), b"MM\0*\0\0\0\x08"
    file = encode_image(image, image_format, exif=exif.tobytes())
    assert valid_header in file
    assert np.array_equal(read_image(file.replace(valid_header, header)), read_image(file))


def encode_tiff(samples, is_planar=False, is_compressed=False, **tags):
    """Pillow writes none of these layouts."""
    height, width, channel_count = samples.shape
    strips = [plane.tobytes() for plane in (samples.transpose(2, 0, 1) if is_planar else [samples])]
    strips = list(map(zlib.compress, strips)) if is_compressed else strips
    ifd = TiffImagePlugin.ImageFileDirectory_v2()
    defaults = {
        "ImageWidth": width,
        "ImageLength": height,
        "BitsPerSample": (8 * samples.itemsize,) * channel_count,
        "Compression": 8 if is_compressed else 1,
        "PhotometricInterpretation": 2 if channel_count == 3 else 1,
        "SamplesPerPixel": channel_count,
        "RowsPerStrip": height,
        "StripOffsets": tuple(np.cumsum([0, *map(len, strips[:-1])]).tolist()),  # Pillow adds the IFD's end
        "StripByteCounts": tuple(map(len, strips)),
        "PlanarConfiguration": 2 if is_planar else 1,
        "SampleFormat": (3 if samples.dtype.kind == "f" else 1,) * channel_count,
    }
    ifd.update({Tag[name]: value for name, value in (defaults | tags).items()})
    return b"II*\0\x08\0\0\0" + ifd.tobytes(8) + b"".join(strips)


@pytest.mark.parametrize(("dtype", "channel_count"), [(np.uint8, 1), (np.uint8, 3), (np.uint16, 1)])
@pytest.mark.parametrize("is_compressed", [False, True])
def test_planar_tiff(dtype, is_compressed, channel_count):
    expected = COLOR[..., :channel_count]
    assert (read_image(encode_tiff(expected.astype(dtype), True, is_compressed)) == expected).all()


UNSUPPORTED_TIFFS = {
    r"BitsPerSample=\(12, 12, 12\)": encode_tiff(COLOR.astype(np.uint16), BitsPerSample=(12,) * 3),
    r"SampleFormat=\(3, 3, 3\)": encode_tiff(COLOR.astype(np.float32)),
    r"BitsPerSample=\(16,\).*SampleFormat=\(3,\)": encode_tiff(COLOR[..., :1].astype(np.float16)),
    "PlanarConfiguration=2": encode_tiff(COLOR.astype(np.float32), is_planar=True),
    "PlanarConfiguration=2, Compression=1": encode_tiff(COLOR.astype(np.uint16), is_planar=True),
    "PlanarConfiguration=2, Compression=8": encode_tiff(COLOR.astype(np.uint16), is_planar=True, is_compressed=True),
    "Compression=34712": encode_tiff(COLOR, Compression=34712),
    "Compression=32809": encode_tiff(COLOR, Compression=32809),
}


@pytest.mark.parametrize("layout", UNSUPPORTED_TIFFS)
def test_unsupported_tiff_error_names_layout(tmp_path, layout):
    (tmp_path / "scan").write_bytes(UNSUPPORTED_TIFFS[layout])
    [path] = list_images(tmp_path)
    with pytest.raises(InputError, match=f"kind of TIFF is not supported.*{layout}"):
        read_image(path)

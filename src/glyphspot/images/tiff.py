"""The structure of a TIFF file. Each of its image file directories (IFDs) is a page, a thumbnail or a mask."""

from collections.abc import Iterator
from itertools import islice
from typing import BinaryIO

from PIL import Image, TiffImagePlugin
from PIL.ExifTags import Base as Tag
from PIL.TiffImagePlugin import ImageFileDirectory_v2

from glyphspot.errors import InputError

# Bits of NewSubfileType: a reduced-resolution copy, and a transparency mask.
_AUXILIARY_SUBFILE_BITS = 0b101
_REDUCED_OLD_SUBFILE_TYPE = 2
_LAYOUT_TAGS = (
    Tag.BitsPerSample,
    Tag.SamplesPerPixel,
    Tag.SampleFormat,
    Tag.PhotometricInterpretation,
    Tag.PlanarConfiguration,
    Tag.Compression,
)


def is_tiff(header: bytes) -> bool:
    return header.startswith(tuple(TiffImagePlugin.PREFIXES))


def _read_ifds(stream: BinaryIO) -> Iterator[ImageFileDirectory_v2]:
    """An IFD beyond the end of a truncated file is empty."""
    stream.seek(0)
    header = stream.read(16)
    header = header if 43 in header[2:4] else header[:8]  # 43 marks BigTIFF
    offset, visited_offsets = ImageFileDirectory_v2(header).next, set()
    while offset and offset not in visited_offsets:
        visited_offsets.add(offset)
        ifd = ImageFileDirectory_v2(header)
        stream.seek(offset)
        ifd.load(stream)
        yield ifd
        offset = ifd.next


def _is_auxiliary(ifd: ImageFileDirectory_v2) -> bool:
    is_reduced = ifd.get(Tag.SubfileType) == _REDUCED_OLD_SUBFILE_TYPE
    return is_reduced or bool(ifd.get(Tag.NewSubfileType, 0) & _AUXILIARY_SUBFILE_BITS)


def list_tiff_frames(stream: BinaryIO) -> list[int]:
    """Return the indices of the IFDs that are pages."""
    indices, has_sub_ifds = [], False
    for index, ifd in enumerate(_read_ifds(stream)):
        if Tag.DNGVersion in ifd:
            raise InputError("a DNG holds raw sensor data, which is not supported; export it as JPEG or TIFF")
        has_sub_ifds |= Tag.SubIFDs in ifd
        if not _is_auxiliary(ifd):
            indices.append(index)
    stream.seek(8)
    # Most raw formats keep the full image in a SubIFD. Canon's has a signature, and does not mark its thumbnails.
    if (has_sub_ifds and not indices) or stream.read(3) == b"CR\x02":
        raise InputError("only the previews of a camera raw file can be decoded; export it as JPEG or TIFF")
    return indices or [0]


def is_planar(image: Image.Image) -> bool:
    return isinstance(image, TiffImagePlugin.TiffImageFile) and image.tag_v2.get(Tag.PlanarConfiguration) == 2


def create_tiff_error(stream: BinaryIO, index: int, may_be_damaged: bool = False) -> InputError:
    """Explain why the decoder rejected IFD `index`."""
    ifd = next(islice(_read_ifds(stream), index, None), None)
    if ifd is None or not (ifd.get(Tag.ImageWidth) and (Tag.StripOffsets in ifd or Tag.TileOffsets in ifd)):
        return InputError("the image is damaged or truncated: its TIFF directory is incomplete")
    layout = ", ".join(f"{tag.name}={ifd[tag]}" for tag in _LAYOUT_TAGS if tag in ifd)
    cause = f"this kind of TIFF is not supported ({layout})"
    if may_be_damaged:
        return InputError(f"the image is damaged or truncated, or {cause}")
    return InputError(f"{cause}; convert it to 8-bit RGB or grayscale")

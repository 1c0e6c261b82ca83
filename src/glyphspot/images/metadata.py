"""Recovering a file whose metadata the decoder rejects."""

import re
import struct
import zlib

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PIXEL_CHUNK_TYPES = (b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"acTL", b"fcTL", b"fdAT")
# The entry that declares an AVIF item, up to its type. A decoder skips an item of unknown type.
_AVIF_EXIF_ENTRY = re.compile(rb"(infe\x02.{7})Exif", re.DOTALL)


def _remove_png_metadata(file: bytes) -> bytes:
    """Keep the chunks that define the pixels, and an intact eXIf chunk for its orientation."""
    view, start = memoryview(file), len(_PNG_SIGNATURE)
    output = bytearray(view[:start])
    while start + 8 <= len(file):
        length, chunk_type = struct.unpack_from(">I4s", file, start)
        chunk = view[start : start + length + 12]
        is_exif = chunk_type == b"eXIf" and zlib.crc32(chunk[4:-4]) == int.from_bytes(chunk[-4:])
        if is_exif or chunk_type in _PIXEL_CHUNK_TYPES:
            output += chunk
        elif not chunk_type.isalpha():  # not a chunk, so the structure itself is damaged
            return file
        start += len(chunk)
    return bytes(output)


def remove_metadata(file: bytes) -> bytes:
    """Only the decoders of PNG and AVIF validate metadata. An AVIF's orientation is stored outside its EXIF."""
    if file.startswith(_PNG_SIGNATURE):
        return _remove_png_metadata(file)
    return _AVIF_EXIF_ENTRY.sub(rb"\1skip", file, count=1) if file[4:12] == b"ftypavif" else file

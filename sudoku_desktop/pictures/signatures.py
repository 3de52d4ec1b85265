"""Tells a picture by its first bytes, with none of the libraries that decode one."""

import re

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif", ".gif", ".bmp", ".tif", ".tiff", ".pdf")

_PDF = re.compile(rb"\s{0,9}%PDF-")
_HEIF = re.compile(rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)", re.DOTALL)
_OTHER = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II[*+]\0|MM\0[*+]", re.DOTALL)


def is_picture(data: bytes | str) -> bool:
    """A PDF counts as one. The first 16 bytes are enough."""
    return isinstance(data, bytes) and any(kind.match(data) for kind in (_PDF, _HEIF, _OTHER))


def is_pdf(data: bytes) -> bool:
    return bool(_PDF.match(data))


def is_heif(data: bytes) -> bool:
    return bool(_HEIF.match(data))

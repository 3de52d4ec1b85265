"""Compressing the text of a link. The library is slow to import, and seldom needed."""

from lzstring import LZString


def compressed(text: str) -> str:
    return str(LZString.compressToBase64(text))

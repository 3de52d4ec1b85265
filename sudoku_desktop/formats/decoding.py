"""Decoding a file's bytes into text. The library for it is slow to import, so it has a module of its own."""

import logging

from bs4.dammit import UnicodeDammit

logging.getLogger("bs4.dammit").disabled = True  # it takes an empty text for one that it failed to decode, and warns


def decoded(data: bytes) -> str:
    # UTF-8 is named so that it comes before the guess of any detector that happens to be installed.
    return UnicodeDammit(data, user_encodings=["utf-8"]).unicode_markup or ""

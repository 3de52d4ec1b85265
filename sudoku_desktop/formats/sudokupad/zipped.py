"""SudokuPad's "zipped" text: JSON with short bare keys, single quotes, bare colours, and nothing at all for `{}`."""

import json
import re
from typing import Any

from sudoku_desktop.formats.native.schema import decode

_KEYS = {
    **{"ce": "cells", "re": "regions", "ca": "cages", "l": "lines", "a": "arrows", "o": "overlays", "u": "underlays"},
    **{"wp": "wayPoints", "ct": "center", "v": "value", "te": "text", "t": "title", "w": "width", "h": "height"},
    **{"c": "color", "c1": "borderColor", "c2": "backgroundColor", "r": "rounded", "fs": "fontSize", "th": "thickness"},
    **{"hl": "headLength", "cs": "cellSize", "vd": "videos", "d": "duration", "d2": "d"},
}
_WORDS = {"t": "true", "f": "false", "#0": '"#000000"', "#F": '"#FFFFFF"', "undefined": "null"}
_TOKEN = re.compile(
    r"""(?:(?P<quoted>'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+")|(?P<bare>[^\s,:{}\[\]'"]++))(?P<colon>\s*+:)?"""
    r"|(?P<slot>\[(?=\s*+,)|,(?=\s*+[,\]]))",
    re.DOTALL,
)
_COLOUR = re.compile("[0-9a-fA-F]{6}")


def unzipped(text: str) -> dict[str, Any]:
    """Plain JSON passes through, apart from its short keys."""
    key = ""

    def as_json(token: re.Match[str]) -> str:
        nonlocal key
        if token["slot"]:
            return token["slot"] + "{}"
        word = token["bare"] or _string(token["quoted"])
        if token["colon"]:
            name = word.strip('"')
            key = name if text_is_json and name == "d" else _KEYS.get(name, name)
            return f'"{key}":'
        if token["bare"] and _COLOUR.fullmatch(word) and not (word.isdigit() and key in ("value", "text")):
            return f'"#{word}"' if "olor" in key or not word.isdigit() or word[0] == "0" or key[-1:] == "C" else word
        return _WORDS.get(word, word)

    text_is_json = bool(re.search(r'"cells"\s*:', text))
    return decode(_TOKEN.sub(as_json, text), dict[str, Any])


def _string(quoted: str) -> str:
    """A line break that a paste has put into it is escaped, and half of a broken emoji is replaced."""
    if quoted[0] == "'":
        quoted = '"' + re.sub(r"""\\.|\"""", lambda m: {"\\'": "'", '"': '\\"'}.get(m[0], m[0]), quoted[1:-1]) + '"'
    if "\\u" not in quoted and quoted.isprintable():
        return quoted
    try:
        return json.dumps(json.loads(quoted, strict=False).encode(errors="replace").decode())
    except ValueError:
        return quoted  # the decoder names the fault

"""A whole document that stands in a message, between a greeting and a farewell or in a Markdown fence."""

import re
from typing import NamedTuple

_XML = re.compile(r"<(ksudoku|opensudoku)\b")
_JSON = re.compile(r'(?:\[\s*+)?\{\s*+"')
_JSON_KEY = re.compile(r'"(?:givens|grid|cells|kind)"\s*+:', re.IGNORECASE)
_SOLO = re.compile(r"^[ \t]*+SAVEFILE:", re.MULTILINE)


class Quote(NamedTuple):
    document: str
    message: str  # the rest of the text


def quote_in(text: str, within: int) -> Quote | None:
    """The document must begin `within` so many characters."""
    if found := _SOLO.search(text, 0, within):
        end = len(text)  # its reader passes over whatever is no record
    elif found := _XML.search(text, 0, within):
        end = _after_last(f"</{found[1]}>", text)
    elif (found := _JSON.search(text, 0, within)) and _JSON_KEY.search(text, found.start()):
        end = _after_last("]" if found[0].startswith("[") else "}", text)
    else:
        return None
    start = found.start()
    return Quote(text[start:end], text[:start] + text[end:]) if end > start else None


def _after_last(ending: str, text: str) -> int:
    return text.rindex(ending) + len(ending) if ending in text else 0

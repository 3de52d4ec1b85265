"""A puzzle's details, from the titles, tags and comments around it."""

import re
from collections.abc import Sequence

from sudoku_desktop.formats.box_shape import STATEMENT, stated_box
from sudoku_desktop.formats.text.lines import Line, LineKind
from sudoku_desktop.puzzle.shape import Box

SDK_TAGS = {
    "A": "author",
    "D": "description",
    "C": "comment",
    "B": "date",
    "S": "source",
    "L": "level",
    "U": "address",
}
_KEYS = {name: name for name in ("title", *SDK_TAGS.values())} | {
    "name": "title",
    "difficulty": "level",
    "url": "address",
}
_TAG = re.compile(r"#([A-Z])(.*)")
_KEYED = re.compile(r"([^:=]{1,40})[:=](.*)")
_NO_TITLE = re.compile(
    r"[^\s,;][,;\t]+[^\s,;]|\.\.\.$|^\[|^(rows?|columns?|cols?)\b|^\W*$|^(```|~~~|</?(pre|code)>)", re.IGNORECASE
)
# A detail as it is written: a tag, a key and its value, or the heading that our command line gives a puzzle.
_DETAIL = rf"""#[A-Z](?![a-z])|[#/ ]*+(?i:{"|".join(_KEYS)}) *[:=]|Puzzle \d+: """
_DETAIL_LINE = re.compile(rf'[ \t"]*+(?:{_DETAIL})')
_COMMENT_DETAIL = re.compile(rf'(?<![^\r\n])"?(?=#)(?:{_DETAIL})[^\r\n]*')
RULES_LABEL = re.compile(
    r"(?:(?:the|extra|special|additional|game|sudoku) )?"
    r"(?:rules?|ruleset|constraints?|variant|regeln?|reglas?|règles?|ルール)\**\s*(?:[:=\uff1a]\**\s*|$)",
    re.IGNORECASE,
)
_LONGEST_TITLE = 200


def details_in(notes: Sequence[Line], *, titled_by_prose: bool = True) -> dict[str, str]:
    """Tags and `key: value` lines say what they are. Failing those, the first plain line is the title."""
    details: dict[str, str] = {}
    titles = []
    tag_count = sum(bool(_TAG.fullmatch(note.text)) for note in notes)
    for note in notes:
        written = unquoted(note.text)
        text = written.lstrip("#/ ")
        tag, keyed = _TAG.fullmatch(written), _KEYED.fullmatch(text)
        if tag and (tag_count > 1 or not tag[2][:1].islower() or tag[2].startswith("http")):  # not "#Another one"
            if tag[1] in SDK_TAGS:
                details.setdefault(SDK_TAGS[tag[1]], tag[2].strip())
        elif keyed and keyed[1].strip().lower() in _KEYS:
            details.setdefault(_KEYS[keyed[1].strip().lower()], keyed[2].strip())
        elif not keyed and is_title(text) and (titled_by_prose or note.kind is LineKind.COMMENT):
            titles.append(text)
    return ({"title": titles[0]} if titles else {}) | details


def is_detail(text: str) -> bool:
    """Whether the line says that it is a title, an author or the like. Whatever else it says changes no rule."""
    return bool(_DETAIL_LINE.match(text))


def without_comment_details(text: str) -> str:
    return _COMMENT_DETAIL.sub("", text)


def box_in(text: str) -> Box | None:
    """The box that a note or a remark states."""
    return None if is_detail(text) else stated_box(text)


def is_title(text: str) -> bool:
    return len(text) <= _LONGEST_TITLE and not _NO_TITLE.search(text) and not STATEMENT.search(text)


def unquoted(text: str) -> str:
    """A spreadsheet pads a title with empty cells, and may quote it."""
    text = text.lstrip(" \t,;\ufeff").rstrip()
    if text.endswith((",,", ";;")):
        text = text.rstrip(",;")
    if text.endswith('"') and (text.startswith('"') or text.count('"') % 2):
        return text.removeprefix('"')[:-1].replace('""', '"')
    return text

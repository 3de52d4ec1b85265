"""Joining a link, a code or a puzzle's line that an e-mail has broken into several lines."""

import re
from collections.abc import Iterable, Iterator
from math import isqrt

from sudoku_desktop.formats.text.lines import LineKind, Numbered, classify
from sudoku_desktop.formats.text.one_line_codes import holds_code, read_codes
from sudoku_desktop.formats.text.raw_grid import RawGrid
from sudoku_desktop.formats.text.sukaku import unpacked_candidates

_LONGEST_SUKAKU = 4000  # with its spaces and its frame
_ONLY_CELLS = re.compile(r"[\d._*xX\r\n-]+")
_BROKEN_CELLS = re.compile(r"(?<![^\s:=])[\d._*-]{41,80}\s*$")
_PIECE = re.compile(r"[>\s]*+((?!https?:)\S++(?: \d{3}\S*+)*+)\s*")  # HoDoKu's code has spaces between its candidates
_SHORTEST_PIECE = 40
_MOST_PIECES = 20
_WHOLE_RUNS = 81, 144, 256, 625  # a shorter square may be the start of one of these


def unwrapped(text: str) -> str:
    """A text that can only be one puzzle's line, broken at any fixed width, as one line."""
    if len(text) < _LONGEST_SUKAKU and unpacked_candidates(signs := re.sub(r"[\s|+-]", "", text)):
        return signs
    if len(text) > 200 or not _ONLY_CELLS.fullmatch(text) or len(lines := text.split()) < 2:
        return text
    width, count = len(lines[0]), sum(map(len, lines))
    is_broken = all(len(line) == width for line in lines[:-1]) and len(lines[-1]) <= width
    is_one_line = isqrt(count) ** 2 == count and width > 2 * isqrt(count) and isqrt(width) ** 2 != width
    return "".join(lines) if is_broken and is_one_line else text


def rejoined(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """Lines are joined only where the first cannot be read alone, and the result can."""
    held: list[Numbered] = []
    joined = ""
    for number, text in lines:
        if held and len(held) < _MOST_PIECES and (piece := _continuation(text)) and not _is_whole(joined):
            held.append((number, text))
            if _is_whole(joined := joined + piece):
                yield held[0][0], joined
                held = []
            continue
        yield from held
        held = []
        if "://" in text or holds_code(text) or (_is_odd_length(text) and _BROKEN_CELLS.search(text[-100:])):
            held, joined = [(number, text)], text.rstrip()
        else:
            yield number, text
    yield from held


def _is_odd_length(text: str) -> bool:
    """This spares a large collection the search."""
    return len(text) > _SHORTEST_PIECE and len(text) not in _WHOLE_RUNS


def _continuation(text: str) -> str:
    piece = _PIECE.fullmatch(text)
    return piece[1] if piece and not holds_code(text) and not _is_whole(text) else ""


def _is_whole(text: str) -> bool:
    if holds_code(text):
        return all(isinstance(item, RawGrid) for item in read_codes(0, text))
    line = classify(0, text)
    return line.kind is LineKind.RUNS and len(line.fields[-1]) in _WHOLE_RUNS

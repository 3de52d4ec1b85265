"""Skyscraper, two-string kite, turbot fish and empty rectangle.

All have one shape. A line has two places for a value, and the near one sees some of the places in a second house.
So the value is at the far end, or in the rest of that house.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.finding import Finding, Words
from sudoku_desktop.logic.step import Link, Step
from sudoku_desktop.puzzle.masks import values_in


class _Shape(NamedTuple):
    value: int
    line: int
    near: int
    far: int
    house: int
    seen: int  # the house's places that the near end sees
    rest: int


def single_value_patterns(board: Board, technique: str) -> Iterator[Finding]:
    return (finding for finding in board.for_each_value(_patterns) if finding.technique == technique)


def _patterns(board: Board, value: int) -> Iterator[Finding]:
    geometry, spots = board.geometry, board.spots[value]
    counts = board.counts[value :: geometry.stride]
    pairs = [house for house, count in enumerate(counts) if count == 2]
    partners = [
        (house, places)
        for house, cells in enumerate(geometry.houses)
        if (counts[house] == 2 or geometry.is_box[house]) and (places := spots & cells)
    ]
    for line in pairs:
        board.budget.check()
        ends = spots & geometry.houses[line]
        first, second = values_in(ends)
        for near, far in (first, second), (second, first):
            near_sees, far_sees = geometry.peers[near], spots & geometry.peers[far] & ~ends
            for house, places in partners:
                seen = places & near_sees
                if not seen or seen == places or places & ends:
                    continue
                shape = _Shape(value, line, near, far, house, seen, places ^ seen)
                victims = geometry.seeing_all(shape.rest, far_sees & ~places)
                if victims and (name := _name(board, shape)):
                    yield Finding(name, partial(_tell, shape), candidates_at(victims, value))


def _name(board: Board, shape: _Shape) -> str | None:
    geometry, houses = board.geometry, board.layout.houses
    if (shape.seen | shape.rest).bit_count() > 2:
        in_lines = _in_one_line(board, shape.seen) and _in_one_line(board, shape.rest)
        return "empty rectangle" if geometry.is_line[shape.line] and in_lines else None
    if not (geometry.is_line[shape.line] and geometry.is_line[shape.house]):
        return "turbot fish"
    if houses[shape.line].kind != houses[shape.house].kind:
        return "two-string kite"
    return "skyscraper" if _in_one_line(board, shape.seen | 1 << shape.near) else "turbot fish"


def _in_one_line(board: Board, cells: int) -> bool:
    row_and_column = board.layout.houses_of[cells.bit_length() - 1][:2]
    return any(not cells & ~board.geometry.houses[line] for line in row_and_column)


def _tell(shape: _Shape, words: Words) -> Step:
    value, line, near, far, house, seen, rest = shape
    symbol, blocked, remaining = words.value(value), values_in(seen), values_in(rest)
    links = [Link((far, value), (near, value), True), *(Link((near, value), (cell, value), False) for cell in blocked)]
    if len(blocked) == len(remaining) == 1:
        links.append(Link((blocked[0], value), (remaining[0], value), True))
    return words.step(
        f"Look at where {symbol} can go in {words.houses([line, house])}.",
        f"In {words.group(line)}, {symbol} is in {words.cell(far)} or {words.cell(near)}. If it is in"
        f" {words.cell(near)}, it is not in {words.cells(blocked, 'or')}, so {words.group(house)} has it in"
        f" {words.cells(remaining, 'or')}. Either way, {words.outcome}.",
        groups=[line, house],
        candidates=candidates_at(rest | 1 << far, value),
        others=candidates_at(seen | 1 << near, value),
        links=links,
    )

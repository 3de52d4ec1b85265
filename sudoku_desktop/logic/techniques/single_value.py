"""Skyscraper, two-string kite, turbot fish and empty rectangle.

All have one shape. A line has two places for a value, and the near one sees some of the places in a second house.
So the value is at the far end, or in the rest of that house.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.step import Link, Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.words import tr


class _Shape(NamedTuple):
    value: int
    line: int
    near: int
    far: int
    house: int
    seen: int  # the house's places that the near end sees
    rest: int


def single_value_patterns(board: Board) -> Iterator[Finding]:
    for technique in "skyscraper", "two-string-kite", "turbot-fish", "empty-rectangle":
        yield from (finding for finding in board.for_each_value(_patterns) if finding.technique == technique)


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
        return "empty-rectangle" if geometry.is_line[shape.line] and in_lines else None
    if not (geometry.is_line[shape.line] and geometry.is_line[shape.house]):
        return "turbot-fish"
    if houses[shape.line].kind != houses[shape.house].kind:
        return "two-string-kite"
    return "skyscraper" if _in_one_line(board, shape.seen | 1 << shape.near) else "turbot-fish"


def _in_one_line(board: Board, cells: int) -> bool:
    geometry, houses = board.geometry, board.layout.houses_of[cells.bit_length() - 1]
    return any(geometry.is_line[house] and not cells & ~geometry.houses[house] for house in houses)


def _tell(shape: _Shape, words: Words) -> Step:
    value, line, near, far, house, seen, rest = shape
    blocked, remaining = candidates_at(seen, value), candidates_at(rest, value)
    return words.step(
        words.look_for(value, [line, house]),
        words.must_go(value, line),
        tr(
            "If it is in {near}, it is not in {blocked}, so {house} has it in {remaining}.",
            blocked=words.any_cell(values_in(seen)),
            house=words.group(house),
            remaining=words.any_cell(values_in(rest)),
            near=words.cell(near),
        ),
        words.either_way(value, rest | 1 << far),
        summary=words.about(1 << value, words.groups([line, house])),
        groups=[line, house],
        candidates=(*remaining, (far, value)),
        others=(*blocked, (near, value)),
        links=[
            Link.between((far, value), (near, value), True),
            Link(((near, value),), blocked, False),
            Link(blocked, remaining, True),
        ],
        seen=(*remaining, (far, value)),
    )

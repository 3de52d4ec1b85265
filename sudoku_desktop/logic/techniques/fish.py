"""X-wing, swordfish and jellyfish, with and without fins. Overlapping grids are searched one by one."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.chains.graph import AlmostFish
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.geometry import SquareGrid
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.techniques.subsets import confined
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import mask_of, values_in
from sudoku_desktop.words import tr, trn

_NAMES = {2: "x-wing", 3: "swordfish", 4: "jellyfish"}
_MOST_FINS_IN_A_LINE = 4
_MOST_LINES_IN_A_LINK = 3
_MOST_FINS_IN_A_LINK = 3  # counted in crossing lines


class _Direction(NamedTuple):
    """One value's spots, read along the rows or along the columns."""

    bases: list[int]  # those houses
    covers: list[int]  # and the ones that cross them
    lines: list[int]  # for each line, a mask of the crossing lines in which it has a spot


def fish(board: Board, count: int) -> Iterator[Finding]:
    return (finding for finding in board.for_each_value(_fish) if finding.technique == _NAMES[count])


def finned_fish(board: Board, count: int) -> Iterator[Finding]:
    technique = f"finned-{_NAMES[count]}"
    return (finding for finding in board.for_each_value(_finned_fish) if finding.technique == technique)


def _directions(board: Board, value: int, grid: SquareGrid) -> tuple[_Direction, _Direction]:
    size = board.layout.size
    rows, columns = [0] * size, [0] * size
    for cell in values_in(board.spots[value] & grid.cells):
        row, column = grid.places[cell]
        rows[row] |= 1 << column
        columns[column] |= 1 << row
    return _Direction(grid.rows, grid.columns, rows), _Direction(grid.columns, grid.rows, columns)


def _counts(direction: _Direction) -> range:
    """A fish that takes more than half of the open lines has a smaller one across it, with the same effect."""
    open_lines = len(direction.lines) - direction.lines.count(0)
    return range(2, min(max(_NAMES), open_lines // 2) + 1)


def _fish(board: Board, value: int) -> Iterator[Finding]:
    for direction in (way for grid in board.geometry.grids for way in _directions(board, value, grid)):
        for count in _counts(direction):
            board.budget.check()
            for bases, covers in confined(direction.lines, count, count):
                if finding := _catch(board, value, direction, bases, covers):
                    yield finding


def _finned_fish(board: Board, value: int) -> Iterator[Finding]:
    return (finding for grid in board.geometry.grids for finding in _finned_in(board, value, grid))


def _finned_in(board: Board, value: int, grid: SquareGrid) -> Iterator[Finding]:
    """Works back from each victim: were it true, it would take the fins and leave some lines too few crossings."""
    houses, spots = board.geometry.houses, board.spots[value] & grid.cells
    directions = _directions(board, value, grid)
    counts = _counts(directions[0])
    widest = max(_NAMES) + _MOST_FINS_IN_A_LINE
    if not counts or sum(0 < line.bit_count() <= widest for way in directions for line in way.lines) < 2:
        return
    caught = set()
    for victim in values_in(spots):
        board.budget.check()
        row, column = grid.places[victim]
        seen = spots & board.geometry.peers[victim] & ~houses[grid.rows[row]] & ~houses[grid.columns[column]]
        fins = [grid.places[fin] for fin in values_in(seen)]
        for way, own, cover, places in (
            (directions[0], row, column, fins),
            (directions[1], column, row, [fin[::-1] for fin in fins]),
        ):
            left = [line & ~(1 << cover) for line in way.lines]
            left[own] = 0
            for line, crossing in places:
                left[line] &= ~(1 << crossing)
            finned = [line for line, _ in places if 0 < left[line].bit_count() < counts[-1]]
            for count in counts if finned else ():
                for bases, covers in confined(left, count, count - 1):
                    shape = way.bases[0], bases, covers | 1 << cover
                    if bases & mask_of(finned) and shape not in caught:
                        caught.add(shape)
                        if finding := _catch(board, value, way, *shape[1:]):
                            yield finding


def almost_fish(board: Board, value: int) -> Iterator[tuple[int, int, int, AlmostFish]]:
    """The value, the fins, and the fish's spots in one crossing line. One of those two sets of cells has the value."""
    geometry, spots = board.geometry, board.spots[value]
    for way in (way for grid in geometry.grids for way in _directions(board, value, grid)):
        for count in range(2, _MOST_LINES_IN_A_LINK + 1):
            board.budget.check()
            for base_mask, cover_mask in confined(way.lines, count, count + _MOST_FINS_IN_A_LINK):
                bases = [way.bases[line] for line in values_in(base_mask)]
                body = spots & geometry.union(bases)
                for covers in combinations([way.covers[line] for line in values_in(cover_mask)], count):
                    if (fins := body & ~geometry.union(covers)) and geometry.seeing_all(fins, spots):
                        for cover in covers:
                            others = [other for other in covers if other != cover]
                            yield value, fins, body & geometry.houses[cover], AlmostFish(bases, others)


def _catch(board: Board, value: int, direction: _Direction, base_mask: int, cover_mask: int) -> Finding | None:
    bases = [direction.bases[line] for line in values_in(base_mask)]
    covers = [direction.covers[line] for line in values_in(cover_mask)]
    houses, spots = board.geometry.houses, board.spots[value]
    body, covered = spots & sum(houses[base] for base in bases), spots & sum(houses[cover] for cover in covers)
    fins = body & ~covered
    victims = board.geometry.seeing_all(fins, covered & ~body)
    if not victims or len(bases) != len(covers):
        return None
    name = f"finned-{_NAMES[len(bases)]}" if fins else _NAMES[len(bases)]
    return Finding(name, partial(tell_fish, value, bases, covers, body ^ fins, fins), candidates_at(victims, value))


def tell_fish(value: int, bases: list[int], covers: list[int], body: int, fins: int, words: Words) -> Step:
    fields = {"value": words.value(value), "bases": words.groups(bases), "covers": words.groups(covers)}
    if fins:
        sentences = [
            trn(
                "In {bases}, {value} can go only in {covers}, or in the fin at {fins}."
                " If the fin is {value}, no cell that sees it is.",
                "In {bases}, {value} can go only in {covers}, or in the fins at {fins}."
                " If a fin is {value}, no cell that sees all the fins is.",
                fins.bit_count(),
                fins=words.cells(values_in(fins)),
                **fields,
            ),
            tr("If not, those houses use up the {value} of {covers} between them.", **fields),
        ]
    else:
        sentences = [
            tr("In {bases}, {value} can go only in {covers}.", **fields),
            tr("Each needs a place for it, and between them they use up the {value} of {covers}.", **fields),
        ]
    return words.step(
        words.look_for(value, bases),
        *sentences,
        summary=words.about(1 << value, words.groups(bases)),
        groups=bases + covers,
        candidates=candidates_at(body, value),
        others=candidates_at(fins, value),
        seen=candidates_at(fins, value),
    )

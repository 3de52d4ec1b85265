"""Franken fish: fish that have boxes among their houses, with or without fins."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.geometry import SquareGrid
from sudoku_desktop.logic.techniques.fish import tell_fish
from sudoku_desktop.puzzle.masks import values_in

_MOST_BASES = 4
_MOST_OPEN_HOUSES = 24  # to choose covers from
_MOST_TRIES = 200  # to place a value throughout a grid


def franken_fish(board: Board) -> Iterator[Finding]:
    yield from (finding for _, finding in sorted(board.for_each_value(_franken), key=lambda each: each[0]))


def _franken(board: Board, value: int) -> Iterator[tuple[int, Finding]]:
    """Each finding, after its size. Were a victim true, it would leave some houses too few others to cover them."""
    for grid in board.geometry.grids:
        ways = [
            [[house for house in lines + grid.boxes if board.places(house, value)] for lines in sides]
            for sides in ((grid.rows, grid.columns), (grid.columns, grid.rows))
        ]
        if len(ways[0][1]) <= _MOST_OPEN_HOUSES:
            for victim in _suspects(board, value, grid):
                fish = (
                    each
                    for size in range(2, _MOST_BASES + 1)
                    for way in ways
                    for each in _fish(board, value, victim, size, *way)
                )
                if smallest := next(fish, None):
                    yield smallest


def _suspects(board: Board, value: int, grid: SquareGrid) -> Iterator[int]:
    """The spots that are part of no way to place the value in every row. No fish can remove any other."""
    spots, peers = board.spots[value] & grid.cells, board.geometry.peers
    rows, cleared = [cells for row in grid.rows if (cells := board.places(row, value))], 0
    for spot in values_in(spots):
        board.budget.check()
        waiting = [] if cleared >> spot & 1 else [(1 << spot, spots & ~peers[spot])]
        for _ in range(_MOST_TRIES if waiting else 0):
            if not waiting:
                yield spot
                break
            placed, left = waiting.pop()
            narrowest = min((row & left for row in rows if not row & placed), key=int.bit_count, default=None)
            if narrowest is None:
                cleared |= placed
                break
            waiting += [(placed | 1 << cell, left & ~peers[cell]) for cell in values_in(narrowest)]


def _fish(
    board: Board, value: int, victim: int, size: int, bases: list[int], covers: list[int]
) -> Iterator[tuple[int, Finding]]:
    board.budget.check()
    houses, left = board.geometry.houses, board.spots[value] & ~board.geometry.peers[victim]
    last_covers = [house for house in covers if houses[house] >> victim & 1]
    open_bases = [(house, left & houses[house]) for house in bases if not houses[house] >> victim & 1]
    for chosen in combinations([house for house in covers if house not in last_covers], size - 1):
        uncovered = ~board.geometry.union(chosen)
        inside = [base for base in open_bases if base[1] and not base[1] & uncovered and base[0] not in chosen]
        for picked in combinations(inside, size):
            if all(not one[1] & other[1] for one, other in combinations(picked, 2)):
                caught = (_catch(board, value, [house for house, _ in picked], [*chosen, last]) for last in last_covers)
                yield from ((size, finding) for _, finding in sorted(filter(None, caught), key=lambda each: each[0]))


def _catch(board: Board, value: int, bases: list[int], covers: list[int]) -> tuple[int, Finding] | None:
    """After its number of fins. A spot in two of the bases is a fin too, since it would serve them both."""
    geometry, spots = board.geometry, board.spots[value]
    body, covered = spots & geometry.union(bases), spots & geometry.union(covers)
    fins = body & ~covered
    for one, other in combinations(bases, 2):
        fins |= spots & geometry.houses[one] & geometry.houses[other]
    victims = geometry.seeing_all(fins, covered & ~body)
    if not victims or all(geometry.is_line[house] for house in bases + covers):
        return None
    tell = partial(tell_fish, value, bases, covers, body ^ fins, fins)
    return fins.bit_count(), Finding("franken-fish", tell, candidates_at(victims, value))

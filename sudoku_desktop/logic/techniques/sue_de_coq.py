"""Sue de Coq: cells where two houses cross, and some more from each, that have only just enough values."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations, product
from typing import NamedTuple

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.chains.locked_sets import subsets_with_spare
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.geometry import Geometry
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import mask_of, values_in
from sudoku_desktop.puzzle.puzzle import Candidate
from sudoku_desktop.words import tr

_MOST_IN_CORE = 3
_MOST_VALUES = 7  # in the core
_MOST_SPARE = 2


class _Wing(NamedTuple):
    house: int
    cells: int
    values: int


def sue_de_coq(board: Board) -> Iterator[Finding]:
    found: list[tuple[int, Finding]] = []
    narrow = mask_of(cell for cell, mask in enumerate(board.candidates) if 0 < mask.bit_count() <= _MOST_VALUES)
    for first, second in _crossings(board.geometry):
        board.budget.check()
        shared = values_in(narrow & board.geometry.houses[first] & board.geometry.houses[second])
        for cells in (cells for count in range(2, _MOST_IN_CORE + 1) for cells in combinations(shared, count)):
            found += _around(board, mask_of(cells), first, second)
    yield from (finding for _, finding in sorted(found, key=lambda each: each[0]))


@lru_cache(maxsize=8)
def _crossings(geometry: Geometry) -> list[tuple[int, int]]:
    pairs = combinations(enumerate(geometry.houses), 2)
    return [(first, second) for (first, one), (second, other) in pairs if (one & other).bit_count() > 1]


def _around(board: Board, core: int, first: int, second: int) -> Iterator[tuple[int, Finding]]:
    """Each finding, after its number of cells."""
    values = mask_of(value for value, spots in enumerate(board.spots) if spots & core)
    if (spare := values.bit_count() - core.bit_count()) < 2 or values.bit_count() > _MOST_VALUES:
        return
    for (one, taken), (other, also_taken) in product(
        _wings(board, first, core, values), _wings(board, second, core, values)
    ):
        if taken + also_taken == spare and not (one.values & other.values & values or one.cells & other.cells):
            cells, remove = core | one.cells | other.cells, set[Candidate]()
            for wing, opposite in (one, other), (other, one):
                rest = values_in(board.blanks & board.geometry.houses[wing.house] & ~core & ~wing.cells)
                remove.update(board.candidates_in(rest, wing.values | values & ~opposite.values))
            if remove:
                yield cells.bit_count(), Finding("sue-de-coq", partial(_tell, core, values, one, other), tuple(remove))


def _wings(board: Board, house: int, core: int, values: int) -> list[tuple[_Wing, int]]:
    """Other cells of the house, with how many of the core's values they must take at the least."""
    blanks = values_in(board.blanks & board.geometry.houses[house])
    wings = []
    for places, own in subsets_with_spare(board.masks(blanks), _MOST_SPARE):
        taken = len(places) - (own & ~values).bit_count()
        if taken > 0 and values & ~own and not core & (cells := mask_of(blanks[place] for place in places)):
            wings.append((_Wing(house, cells, own), taken))
    return wings


def _tell(core: int, values: int, one: _Wing, other: _Wing, words: Words) -> Step:
    board, houses = words.board, words.groups([one.house, other.house])
    sentences = [
        tr(
            "{cells} lie in both {houses}, and can hold only {values}.",
            cells=words.cells(values_in(core)),
            houses=houses,
            values=words.values(values),
        )
    ]
    sentences += [
        tr(
            "In {house}, add {cells}, with only {values}.",
            house=words.group(wing.house),
            cells=words.cells(values_in(wing.cells)),
            values=words.values(wing.values),
        )
        for wing in (one, other)
    ]
    if twice := one.values & other.values:
        sentences.append(
            tr("Only {values} can stand twice among all these cells, once in each house.", values=words.values(twice))
        )
    else:
        sentences.append(tr("No value can stand twice among all these cells."))
    return words.step(
        tr("Look at where {houses} cross.", houses=houses),
        *sentences,
        tr("That gives just enough values to fill them, so each one is needed there."),
        summary=words.about(values, houses),
        groups=[one.house, other.house],
        candidates=board.candidates_in(values_in(core)),
        others=board.candidates_in(values_in(one.cells | other.cells)),
    )

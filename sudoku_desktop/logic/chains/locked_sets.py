"""Finding the almost locked sets of a board, and the strong links within them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.chains.candidate_links import web_of
from sudoku_desktop.logic.chains.graph import AlmostLocked
from sudoku_desktop.puzzle.arithmetic import Masks
from sudoku_desktop.puzzle.masks import values_in

_MOST_BLANKS_FOR_ALL = 9  # in a group with more, there are too many subsets to go through
_MOST_VALUES_OTHERWISE = 5
_MOST_SETS = 2000
_MOST_IF_ALL_BUT_ONE = 5  # all but one of a house's blanks are always a set, and a large one tells next to nothing


@lru_cache(maxsize=4096)
def subsets_with_spare(masks: Masks, spare: int) -> list[tuple[list[int], int]]:
    """The ways to pick cells that have 1 to `spare` more values than cells: (their places, the values)."""
    room = _MOST_BLANKS_FOR_ALL if len(masks) <= _MOST_BLANKS_FOR_ALL else _MOST_VALUES_OTHERWISE
    picks: list[tuple[list[int], int]] = [([], 0)]
    for place, mask in enumerate(masks):
        # Cells that are locked already add nothing to a set, so nothing is built on them.
        picks += [
            ([*places, place], values | mask)
            for places, values in picks
            if len(places) + 1 < (values | mask).bit_count() <= room
        ]
    return [(places, values) for places, values in picks[1:] if values.bit_count() - len(places) <= spare]


def almost_locked_sets(board: Board) -> list[AlmostLocked]:
    """Smallest first. A cell with two candidates is one."""
    if not (web := web_of(board)):
        return []
    found: dict[tuple[int, ...], tuple[int, int]] = {}
    for group, mask in enumerate(board.geometry.groups):
        board.budget.check()
        blanks = values_in(mask & board.blanks)
        for places, values in subsets_with_spare(board.masks(blanks), 1):
            if len(places) < max(len(blanks) - 1, _MOST_IF_ALL_BUT_ONE + 1):
                found.setdefault(tuple([blanks[place] for place in places]), (group, values))
    sets = []
    for cells in sorted(found, key=len)[:_MOST_SETS]:
        group, values = found[cells]
        candidates = sum([web.in_cell[cell] for cell in cells])
        nodes = tuple([candidates & web.of_value[value] for value in values_in(values)])
        sets.append(AlmostLocked(group, sum([1 << cell for cell in cells]), nodes))
    return sets


def set_links(board: Board) -> Iterator[tuple[int, int, AlmostLocked]]:
    """A set can do without one of its values, but not without two."""
    for each in board.remembered(almost_locked_sets):
        for first, second in combinations(each.nodes, 2):
            yield first, second, each

"""XY-, XYZ- and W-wing: one of a few cells has to take a certain value."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import combinations

from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.step import Link, Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import mask_of, values_in
from sudoku_desktop.words import tr


def pivot_wings(board: Board, pivot_size: int) -> Iterator[Finding]:
    """An XY-wing has a pivot with two candidates, and an XYZ-wing one with three."""
    candidates, geometry = board.candidates, board.geometry
    two_valued = mask_of(board.cells_with(2))
    for pivot in board.cells_with(pivot_size):
        board.budget.check()
        own = candidates[pivot]
        near = values_in(two_valued & geometry.peers[pivot])
        pincers = [cell for cell in near if (candidates[cell] & own).bit_count() == pivot_size - 1]
        for first, second in combinations(pincers, 2):
            shared = candidates[first] & candidates[second]
            if shared.bit_count() == 1 and candidates[first] ^ candidates[second] == own & ~shared:
                value = shared.bit_length() - 1
                holders = board.spots[value] & (1 << first | 1 << second | 1 << pivot)
                if victims := geometry.seeing_all(holders, board.spots[value]):
                    tell = partial(_tell_pivot, pivot, (first, second), value)
                    yield Finding("xy-wing" if pivot_size == 2 else "xyz-wing", tell, candidates_at(victims, value))


def w_wings(board: Board) -> Iterator[Finding]:
    twins = defaultdict(list)
    for cell in board.cells_with(2):
        twins[board.candidates[cell]].append(cell)
    for mask, cells in twins.items():
        low, high = values_in(mask)
        for first, second in combinations(cells, 2):
            board.budget.check()
            both = 1 << first | 1 << second
            for value, bridge in (low, high), (high, low):
                if victims := board.geometry.seeing_all(both, board.spots[value]):
                    for house in _bridges(board, first, second, bridge):
                        tell = partial(_tell_w, (first, second), value, bridge, house)
                        yield Finding("w-wing", tell, candidates_at(victims, value))


def _bridges(board: Board, first: int, second: int, value: int) -> Iterator[int]:
    """The houses with two places for the value, one seen by each cell."""
    geometry = board.geometry
    for house, count in enumerate(board.counts[value :: geometry.stride]):
        if count == 2:
            places = board.spots[value] & geometry.houses[house]
            one, other = places & geometry.peers[first], places & geometry.peers[second]
            if one and other and one | other == places and not places & (1 << first | 1 << second):
                yield house


def _tell_pivot(pivot: int, pincers: tuple[int, int], value: int, words: Words) -> Step:
    board, name = words.board, words.cell(pivot)
    keys = [(cell, (board.candidates[cell] ^ 1 << value).bit_length() - 1) for cell in pincers]
    holders = board.spots[value] & mask_of([pivot, *pincers])
    return words.step(
        tr("Look at {cell} and the cells with two candidates that it sees.", cell=name),
        tr("{cell} is {values}.", cell=name, values=words.any_value(board.candidates[pivot])),
        *(
            tr(
                "If it is {key}, {cell} is {value}.",
                key=words.value(key),
                cell=words.cell(cell),
                value=words.value(value),
            )
            for cell, key in keys
        ),
        words.either_way(value, holders),
        candidates=board.candidates_in(pincers),
        others=board.candidates_in([pivot]),
        links=[Link.between((pivot, key), (cell, key), False) for cell, key in keys],
        seen=candidates_at(holders, value),
    )


def _tell_w(twins: tuple[int, int], value: int, bridge: int, house: int, words: Words) -> Step:
    board, (first, second) = words.board, twins
    near, far = values_in(board.places(house, bridge))
    if not board.geometry.peers[first] >> near & board.geometry.peers[second] >> far & 1:
        near, far = far, near
    pair = words.any_value(board.candidates[first])
    return words.step(
        tr("Look at the cells that can only be {values}.", values=pair),
        tr("{cells} are each {values}.", cells=words.cells(twins), values=pair),
        tr(
            "If both were {value}, they would rule it out of {cells}, its only places in {house}.",
            value=words.value(bridge),
            cells=words.cells([near, far]),
            house=words.group(house),
        ),
        tr("At least one of them is therefore {value}.", value=words.value(value)),
        groups=[house],
        candidates=board.candidates_in(twins),
        others=[(near, bridge), (far, bridge)],
        links=[
            Link.between((first, bridge), (near, bridge), False),
            Link.between((near, bridge), (far, bridge), True),
            Link.between((far, bridge), (second, bridge), False),
        ],
        seen=board.candidates_in(twins),
    )

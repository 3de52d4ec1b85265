"""XY-, XYZ- and W-wing: one of a few cells has to take a certain value."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import combinations

from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.finding import Finding, Words
from sudoku_desktop.logic.step import Link, Step
from sudoku_desktop.puzzle.masks import mask_of, values_in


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
                    yield Finding("XY-wing" if pivot_size == 2 else "XYZ-wing", tell, candidates_at(victims, value))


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
                        yield Finding("W-wing", tell, candidates_at(victims, value))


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
    board, symbol = words.board, words.value(value)
    keys = [(board.candidates[cell] ^ 1 << value).bit_length() - 1 for cell in pincers]
    cases = " ".join(
        f"If it is {words.value(key)}, {words.cell(cell)} is {symbol}." for cell, key in zip(pincers, keys, strict=True)
    )
    holders = sorted(cell for cell in (pivot, *pincers) if board.candidates[cell] >> value & 1)
    return words.step(
        f"Look at {words.cell(pivot)} and the cells with two candidates that it sees.",
        f"{words.cell(pivot)} is {words.values(board.candidates[pivot], 'or')}. {cases} So"
        f" {words.cells(holders, 'or')} is {symbol}, which means that {words.outcome}.",
        candidates=board.candidates_in(pincers),
        others=board.candidates_in([pivot]),
        links=[Link((pivot, key), (cell, key), False) for cell, key in zip(pincers, keys, strict=True)],
    )


def _tell_w(twins: tuple[int, int], value: int, bridge: int, house: int, words: Words) -> Step:
    board, (first, second) = words.board, twins
    near, far = values_in(board.spots[bridge] & board.geometry.houses[house])
    if not board.geometry.peers[first] >> near & board.geometry.peers[second] >> far & 1:
        near, far = far, near
    pair = words.values(board.candidates[first], "or")
    return words.step(
        f"Look at the cells that can only be {pair}.",
        f"{words.cells(twins)} are each {pair}. If both were {words.value(bridge)}, they would rule it out of"
        f" {words.cells([near, far])}, its only places in {words.group(house)}. So at least one of them is"
        f" {words.value(value)}, and {words.outcome}.",
        groups=[house],
        candidates=board.candidates_in(twins),
        others=[(near, bridge), (far, bridge)],
        links=[
            Link((first, bridge), (near, bridge), False),
            Link((near, bridge), (far, bridge), True),
            Link((far, bridge), (second, bridge), False),
        ],
    )

"""A cell with one value left, and a value with one place left."""

from collections.abc import Iterator
from functools import partial

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.finding import Finding, Words
from sudoku_desktop.logic.step import Step
from sudoku_desktop.puzzle.masks import mask_of, values_in


def last_cells(board: Board) -> Iterator[Finding]:
    for cell in sorted(board.lone_cells):
        for house in board.layout.houses_of[cell]:
            if board.blanks & board.geometry.houses[house] == 1 << cell:
                yield Finding("last cell", partial(_tell_last, house), (), (board.lone_candidate(cell),))


def hidden_singles(board: Board, *, in_boxes: bool) -> Iterator[Finding]:
    for slot in sorted(board.lone_slots):
        house = slot // board.geometry.stride
        if board.geometry.is_box[house] == in_boxes:
            yield Finding("hidden single", partial(_tell_hidden, house), (), (board.lone_place(slot),))


def naked_singles(board: Board) -> Iterator[Finding]:
    for cell in sorted(board.lone_cells):
        yield Finding("naked single", _tell_naked, (), (board.lone_candidate(cell),))


def fill_singles(board: Board) -> None:
    """Place singles until none is left. The order makes no difference to where that ends."""
    while (board.lone_cells or board.lone_slots) and not board.broken:
        board.budget.check()
        if board.lone_cells:
            board.place(*board.lone_candidate(board.lone_cells.pop()))
        else:
            board.place(*board.lone_place(board.lone_slots.pop()))


def _tell_last(house: int, words: Words) -> Step:
    ((cell, value),) = words.finding.place
    name = words.group(house)
    text = f"{words.cell(cell)} is the last empty cell in {name}, and the missing value is {words.value(value)}."
    return words.step(f"Look at {name}.", text, groups=[house], candidates=words.finding.place)


def _tell_hidden(house: int, words: Words) -> Step:
    ((cell, value),) = words.finding.place
    board, name, symbol = words.board, words.group(house), words.value(value)
    peers = board.geometry.peers
    unexplained = board.blanks & board.geometry.houses[house] ^ 1 << cell
    holders = [other for other, held in enumerate(board.values) if held == value]
    blockers = []
    while holders := [holder for holder in holders if peers[holder] & unexplained]:
        blockers.append(max(holders, key=lambda holder: (peers[holder] & unexplained).bit_count()))
        unexplained &= ~peers[blockers[-1]]
    text = f"In {name}, the only place for {symbol} is {words.cell(cell)}."
    if blockers:
        text += f" {'Some other empty cells see' if unexplained else 'Every other empty cell sees'}"
        text += f" the {symbol} in {words.cells(sorted(blockers), 'or')}."
    if unexplained:
        text += f" The candidates of {words.cells(values_in(unexplained))} no longer include it."
    return words.step(f"Look at {name}.", text, groups=[house], cells=blockers, candidates=words.finding.place)


def _tell_naked(words: Words) -> Step:
    ((cell, value),) = words.finding.place
    board = words.board
    holders = {board.values[peer]: peer for peer in values_in(board.geometry.peers[cell] & ~board.blanks)}
    if len(holders) == board.layout.size - 1:
        text = f"{words.cell(cell)} sees every value except {words.value(value)}, so {words.outcome}."
    else:
        struck = mask_of(board.layout.values) & ~mask_of([value, *holders])
        text = f"With {words.values(struck)} ruled out, {words.value(value)} is the only candidate left in"
        text += f" {words.cell(cell)}."
    return words.step(
        f"Look at the cells of {words.group(board.layout.houses_of[cell][0])}, one at a time.",
        text,
        groups=board.layout.groups_of[cell],
        cells=holders.values(),
        candidates=words.finding.place,
    )

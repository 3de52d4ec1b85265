"""Simple Sudoku's moves, a line each after the grid: `I392` enters 2 in cell 39, and `E01007` removes 7 from cell 1."""

import re
from collections.abc import Iterable

from sudoku_desktop.formats.foreign import check_cell_count, with_layer
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.checking import legal_candidates
from sudoku_desktop.puzzle.masks import mask_of

MOVE = r"I[0-8]\d\d|E[0-8]\d\d\d[1-9]{1,9}"
FRAME = re.compile(r"\s*\*-+\*\s*")  # the rule above and below each of its grids


def with_moves(game: Game, lines: Iterable[str]) -> Game:
    """If candidates were removed, each blank is marked with its legal values less those."""
    check_cell_count(len(game.position.givens), 9)
    entries: dict[int, int] = {}
    removed: dict[int, int] = {}
    for move in " ".join(lines).upper().split():
        cell = int(move[1:3])
        if move.startswith("I"):
            entries[cell] = int(move[3])
        else:
            removed[cell] = removed.get(cell, 0) | mask_of(map(int, move[5:]))
    game = with_layer(game, Layer.ENTRIES, entries)
    if not removed:
        return game
    legal = legal_candidates(game.position.layout, game.position.shown)
    return with_layer(game, Layer.MARKS, {cell: mask & ~removed.get(cell, 0) for cell, mask in enumerate(legal)})

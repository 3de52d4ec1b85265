"""Changing a game's symbols while keeping its signs as they were typed."""

from dataclasses import replace

from sudoku_desktop.game.game import Game
from sudoku_desktop.game.history import CellChange, Change
from sudoku_desktop.game.position import CANDIDATE_LAYERS, Layer, coloured_mark
from sudoku_desktop.puzzle.masks import mask_of, values_in
from sudoku_desktop.puzzle.symbols import Alphabet


def with_same_signs(game: Game, alphabet: Alphabet) -> Game | None:
    """The game in which each sign, such as "A", stays on view and takes the value that it has in the new alphabet.

    None if that changes no value, or if a sign in the grid is not in the new alphabet.
    """
    values = game.position.layout.values
    old = Alphabet.DIGITS_THEN_LETTERS if game.alphabet is Alphabet.NUMBERS else game.alphabet  # A is typed for ten
    if old.is_drawn or alphabet.is_drawn or not old.fits(len(values)):
        return None
    meant = {value: new for value in values if (new := alphabet.value_of(old.symbol(value))) and new in values}
    used = set(game.position.played) - {0}
    if not used <= meant.keys() or all(meant[value] == value for value in used):
        return None
    # Marks and history may hold the other values too. They take what is left, so that undo still works.
    meant |= zip(sorted(set(values) - meant.keys()), sorted(set(values) - set(meant.values())), strict=True)
    return _relabelled(replace(game, alphabet=alphabet), {0: 0, **meant})


def _relabelled(game: Game, new: dict[int, int]) -> Game:
    def number(layer: Layer, old: int) -> int:
        if layer in (Layer.GIVENS, Layer.ENTRIES, Layer.SOLVED):
            return new[old]
        if layer in CANDIDATE_LAYERS:
            return mask_of(new[value] for value in values_in(old))
        if layer is Layer.MARK_COLOURS:
            return mask_of(coloured_mark(new[each // 10], each % 10) for each in values_in(old))
        return old

    def change(old: Change) -> Change:
        if isinstance(old, CellChange):
            return old._replace(before=number(old.layer, old.before), after=number(old.layer, old.after))
        return old

    position = game.position
    for layer in Layer:
        position = position.changed(layer, {cell: number(layer, old) for cell, old in enumerate(position.layer(layer))})
    done, undone = (tuple(tuple(map(change, move)) for move in moves) for moves in (game.done, game.undone))
    return replace(game, position=position, done=done, undone=undone, solutions=(), answer=None)

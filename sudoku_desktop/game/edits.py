"""The gestures of typing clues and of playing. Each takes a position and returns the next."""

from collections.abc import Collection, Iterable

from sudoku_desktop.game.position import Layer, Position
from sudoku_desktop.puzzle.puzzle import Candidate, Puzzle
from sudoku_desktop.puzzle.rules import legal_candidates, solves

PLAY_LAYERS = Layer.ENTRIES, Layer.SOLVED, Layer.MARKS, Layer.NOTES, Layer.COLOURS


def with_puzzle(position: Position, puzzle: Puzzle) -> Position:
    """Other clues or rules. Play is kept, except under a clue; a solution on view no longer holds."""
    if puzzle == position.puzzle:
        return position
    under_clues = {cell: 0 for cell, entry in enumerate(position.entries) if entry and puzzle.givens[cell]}
    kept = position.changed(Layer.ENTRIES, under_clues).cleared(Layer.SOLVED)
    return Position(puzzle.layout, puzzle.givens, kept.entries, kept.solved, kept.marks, kept.notes, kept.colours)


def set_givens(position: Position, cells: Iterable[int], value: int) -> Position:
    return with_puzzle(position, position.puzzle.edited((cell, value) for cell in cells))


def enter(position: Position, placements: Iterable[Candidate], *, tidy_marks: bool = False) -> Position:
    """Set entries, leaving givens alone. With `tidy_marks`, each value also leaves its peers' marks."""
    entries = {cell: value for cell, value in placements if not position.givens[cell]}
    if not entries:
        return position
    position = position.changed(Layer.ENTRIES, entries).cleared(Layer.SOLVED)
    if tidy_marks:
        for layer in Layer.MARKS, Layer.NOTES:
            masks, tidied = position.layer(layer), dict[int, int]()
            for cell, value in entries.items():
                for peer in position.layout.peers_of(cell):
                    tidied[peer] = tidied.get(peer, masks[peer]) & ~(1 << value)
            position = position.changed(layer, tidied)
    return position


def toggle_mark(position: Position, layer: Layer, cells: Iterable[int], value: int) -> Position:
    """Mark the value in every blank cell, or unmark it if they all have it."""
    blank = [cell for cell in cells if not (position.givens[cell] or position.entries[cell])]
    if not blank:
        return position
    masks, bit = position.layer(layer), 1 << value
    all_have_it = all(masks[cell] & bit for cell in blank)
    changed = {cell: masks[cell] & ~bit if all_have_it else masks[cell] | bit for cell in blank}
    return position.changed(layer, changed).cleared(Layer.SOLVED)


def toggle_colour(position: Position, cells: Collection[int], colour: int) -> Position:
    all_have_it = all(position.colours[cell] == colour for cell in cells)
    return position.changed(Layer.COLOURS, dict.fromkeys(cells, 0 if all_have_it else colour))


def erase(position: Position, cells: Collection[int], preferred: Layer) -> Position:
    """Clear one layer of these cells: the preferred one, or else the topmost with something on view."""
    played = position.played
    for layer in preferred, Layer.ENTRIES, Layer.MARKS, Layer.NOTES, Layer.COLOURS:
        hidden_by_values = layer in (Layer.MARKS, Layer.NOTES)
        used = [cell for cell in cells if position.layer(layer)[cell] and not (hidden_by_values and played[cell])]
        if used:
            return position.changed(layer, dict.fromkeys(used, 0))
    return position


def working_candidates(position: Position) -> tuple[int, ...]:
    """The legal values of each blank cell, narrowed to its marks where it has any."""
    legal = legal_candidates(position.layout, position.played)
    return tuple(mask & marks if marks else mask for mask, marks in zip(legal, position.marks, strict=True))


def fill_marks(position: Position, cells: Iterable[int] | None = None) -> Position:
    """Write out the candidates, without bringing back any that the player has ruled out."""
    working, played = working_candidates(position), position.played
    chosen = range(len(working)) if cells is None else cells
    return position.changed(Layer.MARKS, {cell: working[cell] for cell in chosen if not played[cell]})


def rule_out(position: Position, removals: Collection[Candidate]) -> Position:
    """Remove candidates. An unmarked cell gets its marks first, or the removal would leave no trace."""
    position = fill_marks(position, {cell for cell, _ in removals})
    for layer in Layer.MARKS, Layer.NOTES:
        masks: dict[int, int] = {}
        for cell, value in removals:
            masks[cell] = masks.get(cell, position.layer(layer)[cell]) & ~(1 << value)
        position = position.changed(layer, masks)
    return position


def show_solution(position: Position, solution: Iterable[int]) -> Position:
    solved = {cell: value for cell, value in enumerate(solution) if not position.givens[cell]}
    return position.changed(Layer.SOLVED, solved)


def restart(position: Position) -> Position:
    return position.cleared(*PLAY_LAYERS)


def is_finished(position: Position) -> bool:
    """Whether the player has filled the grid in any valid way."""
    return any(position.entries) and 0 not in position.played and solves(position.puzzle, position.played)

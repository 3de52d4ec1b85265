"""Reading the `.sudoku` format and the bare puzzle object. All is checked here, so that nothing can fail later."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields, replace
from typing import TypeVar

from sudoku_desktop.files.limits import check_groups
from sudoku_desktop.files.native import MASK_LAYERS
from sudoku_desktop.files.schema import (
    VERSION,
    Numbers,
    SavedCellChange,
    SavedGame,
    SavedLayout,
    SavedLayoutChange,
    SavedMove,
    SavedPuzzle,
    decode,
)
from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.game.history import CellChange, LayoutChange, Move
from sudoku_desktop.game.position import COLOUR_COUNT, Layer, Position
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import NO_REGION, Cage, Layout, check_size
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.rules import solves

AnyPuzzle = TypeVar("AnyPuzzle", bound=SavedPuzzle)


def read_document(text: str, version: int | None, budget: Budget) -> Game:
    if not version:
        raise PuzzleError("The file is damaged: it does not say which version of the format it is.")
    if version > VERSION:
        raise PuzzleError(
            f"The file was saved by a newer Sudoku Desktop, in version {version} of the format. "
            f"This one reads up to version {VERSION}: update it to open the file."
        )
    saved = decode(text, SavedGame)
    try:
        return _game(saved, budget)
    except PuzzleError as error:
        raise PuzzleError(f"The file is damaged. {error}") from error


def read_bare_object(text: str, budget: Budget) -> Game:
    """Other keys are kept if they all mean what they do in a `.sudoku` file. They never stop it from opening."""
    with suppress(PuzzleError):
        return _game(_renumbered(decode(text, SavedGame)), budget)
    return Game.start(_puzzle(_renumbered(decode(text, SavedPuzzle))))


def _renumbered(saved: AnyPuzzle) -> AnyPuzzle:
    """Other programs number regions as they please; ours count from 0."""
    if saved.regions and max(saved.regions) >= saved.size:
        numbers = {region: number for number, region in enumerate(sorted(set(saved.regions) - {NO_REGION}))}
        saved.regions = tuple(numbers.get(region, NO_REGION) for region in saved.regions)
    return saved


def _game(saved: SavedGame, budget: Budget) -> Game:
    puzzle = _puzzle(saved)
    if not saved.alphabet.fits(puzzle.size):
        raise PuzzleError(f"The alphabet {saved.alphabet} has fewer than {puzzle.size} signs.")
    return Game(
        position=_position(saved, puzzle),
        details=Details(**{field.name: getattr(saved, field.name) for field in fields(Details)}),
        alphabet=saved.alphabet,
        done=tuple(_move(move, puzzle.size, budget) for move in saved.done),
        undone=tuple(_move(move, puzzle.size, budget) for move in saved.undone),
        seconds=saved.seconds,
        solutions=tuple(_true_solutions(saved.solutions, puzzle, budget)),
    )


def _puzzle(saved: SavedPuzzle) -> Puzzle:
    return Puzzle(_layout(saved, check_size(saved.size)), saved.givens)


def _layout(saved: SavedLayout, size: int) -> Layout:
    if saved.regions:
        layout = Layout.jigsaw(size, saved.regions)
    elif saved.box_width is None or saved.box_height is None:
        raise PuzzleError('A puzzle needs "box_width" and "box_height", or "regions".')
    elif saved.box_width * saved.box_height != size:
        raise PuzzleError(f"Boxes of {saved.box_width}×{saved.box_height} do not make a side of {size}.")
    else:
        layout = Layout.boxed(saved.box_width, saved.box_height)
    houses, cages = saved.extra_houses or (), saved.cages or ()
    check_groups([*houses, *(cage.cells for cage in cages)], size)
    if houses or cages:
        return replace(layout, extra_houses=houses, cages=tuple(Cage(cage.cells, cage.sum) for cage in cages))
    return layout


def _position(saved: SavedGame, puzzle: Puzzle) -> Position:
    position = Position.start(puzzle)
    for layer in Layer:
        numbers = getattr(saved, layer.value)
        if numbers is None or layer is Layer.GIVENS:
            continue
        if len(numbers) != len(puzzle.givens):
            raise PuzzleError(f'"{layer}" lists {len(numbers)} cells, not {len(puzzle.givens)}.')
        position = position.changed(layer, {cell: _number(layer, n, puzzle.size) for cell, n in enumerate(numbers)})
    return position


def _number(layer: Layer, saved: int | Numbers, size: int) -> int:
    if layer in MASK_LAYERS:
        if isinstance(saved, tuple) and all(1 <= value <= size for value in saved):
            return mask_of(saved)
        raise PuzzleError(f'A cell\'s "{layer}" must be a list of values from 1 to {size}.')
    most = COLOUR_COUNT if layer is Layer.COLOURS else size
    if isinstance(saved, int) and 0 <= saved <= most:
        return saved
    raise PuzzleError(f'A cell\'s "{layer}" must be a number from 0 to {most}.')


def _move(saved: SavedMove, size: int, budget: Budget) -> Move:
    return tuple(_change(change, size, budget) for change in saved)


def _change(saved: SavedCellChange | SavedLayoutChange, size: int, budget: Budget) -> CellChange | LayoutChange:
    budget.check()
    if isinstance(saved, SavedLayoutChange):
        return LayoutChange(_layout(saved.before, size), _layout(saved.after, size))
    if not 0 <= saved.cell < size * size:
        raise PuzzleError(f"Its history names cell {saved.cell}, but cells run from 0 to {size * size - 1}.")
    layer = Layer(str(saved.__struct_config__.tag))
    return CellChange(layer, saved.cell, _number(layer, saved.before, size), _number(layer, saved.after, size))


def _true_solutions(grids: Iterable[Grid], puzzle: Puzzle, budget: Budget) -> Iterable[Grid]:
    """Solutions can be found again, so one that is stale is dropped and costs the user nothing else."""
    for grid in grids:
        budget.check()
        if solves(puzzle, grid):
            yield grid

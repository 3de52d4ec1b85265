"""A puzzle of three blanks, solved in pictures, for whoever has never seen a sudoku."""

from typing import NamedTuple

from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.figures import Hue, disc
from sudoku_desktop.puzzle.houses import HouseKind
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.shape import Box
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import Overlay, Scene
from sudoku_desktop.words import all_of, mark, paragraph, tr

_LARGEST = 6  # a larger grid would be too fine at a quarter of a page's width
_REASONS = {
    HouseKind.ROW: mark("The grey row has {present}. Only {missing} is missing."),
    HouseKind.COLUMN: mark("The grey column has {present}. Only {missing} is missing."),
    HouseKind.BOX: mark("The grey box has {present}. With {missing}, the puzzle is done!"),
}


class ExampleStep(NamedTuple):
    scene: Scene
    text: str


def worked_example(game: Game) -> tuple[ExampleStep, ...]:
    """In the game's size and symbols if it is a small one. It shows only the basic rule."""
    box = game.position.layout.box
    if not box or 1 in box or box[0] * box[1] > _LARGEST:
        box = 2, 2
    layout, solution = Layout.boxed(*box), _full_grid(box)
    size = layout.size
    alphabet = game.alphabet if game.alphabet.fits(size) else Alphabet.NUMBERS
    blanks = size - 2, (size - 2) * size, size * size - 1  # no two of them share a house
    puzzle = Puzzle(layout, solution).edited((cell, 0) for cell in blanks)
    question = tr("Three cells are empty. What goes in them?")
    preface = tr("Here is a smaller puzzle.") if size < game.puzzle.size else ""
    steps = [ExampleStep(Scene(Position.start(puzzle), alphabet), paragraph(preface, question))]
    for cell, (kind, reason) in zip(blanks, _REASONS.items(), strict=True):
        house = next(each for each in layout.houses if each.kind is kind and cell in each.cells)
        present = all_of(alphabet.symbol(solution[each]) for each in house.cells if each != cell)
        puzzle = puzzle.edited([(cell, solution[cell])])
        ring = disc(layout.shape.centre(cell), 0.9, "", Hue.INK)
        overlay = Overlay(tints=dict.fromkeys(house.cells, Tint.SHADED), figures=(ring,))
        text = tr(reason, present=present, missing=alphabet.symbol(solution[cell]))
        steps.append(ExampleStep(Scene(Position.start(puzzle), alphabet, overlay), text))
    return tuple(steps)


def _full_grid(box: Box) -> Grid:
    """Each row is the first one, shifted along."""
    width, height = box
    size = width * height
    shifts = (row % height * width + row // height for row in range(size))
    return tuple((shift + column) % size + 1 for shift in shifts for column in range(size))

"""JSudoku's code for a killer: `3x3::k:`, then for each cell 256 × its cage's sum + its cage's id."""

import re

from sudoku_desktop.formats.foreign import cells_by_area, check_cell_count, lacking_rule, whole_number
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import Shape
from sudoku_desktop.rules.kinds.cage import Cage

MARK = r"\b3x3:[a-z]*:k:"


def read_jsudoku(code: str) -> Game:
    _, rules, _, cells = code.split(":", 3)
    if rules not in ("", "d"):
        raise lacking_rule(f"3x3:{rules}:k")
    fields = re.split(r"[^\w: ]| [^\d:]", cells, maxsplit=1)[0].split(":")  # without what follows the code
    numbers = [whole_number(field, "3x3::k") for field in fields if field.strip()]
    check_cell_count(len(numbers), 9)
    # Cells with a sum of 0 are those that the puzzle leaves out of its cages.
    cages = [Cage(cells, total) for cells in cells_by_area(numbers) if (total := numbers[cells[0]] // 256)]
    layout = Layout.boxed(3, 3).with_extra_houses(Shape.square(9).diagonals(0) if rules else ())
    return Game.start(Puzzle.empty(layout.with_rules(cages)))

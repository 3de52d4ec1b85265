"""SumoCue's code for a killer or a jigsaw. For each cell, `=sum` begins a cage and `+n` joins that of cell n."""

import re

from sudoku_desktop.formats.foreign import areas_between_walls, cells_by_area, check_cell_count, layout_of
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.words import tr

MARK = "SumoCueV1"
_CELL = re.compile(r"([=+])(\d{1,3})(?:J(\d{1,3}))?")  # in a jigsaw, J gives the region


def read_sumocue(code: str) -> Game:
    cells = _CELL.findall(code.split()[0])
    check_cell_count(len(cells), 9)
    sums = {cell: int(digits) for cell, (sign, digits, _) in enumerate(cells) if sign == "="}
    joins = [(cell, int(digits)) for cell, (sign, digits, _) in enumerate(cells) if sign == "+"]
    regions = [region or None for _, _, region in cells]
    layout = layout_of(9, regions) if any(regions) else Layout.boxed(3, 3)
    givens, cages = [], []
    for area in cells_by_area(areas_between_walls(9, (join for join in joins if join[1] < 81))):
        total = next((sums[cell] for cell in area if cell in sums), None)
        if total is None:
            raise PuzzleError(tr("{cell} joins a cage that no cell begins.", cell=layout.cell_name(area[0])))
        if len(area) == 1:
            givens.append((area[0], total))
        elif total:
            cages.append(Cage(area, total))
    return Game.start(Puzzle.empty(layout.with_rules(cages)).edited(givens))

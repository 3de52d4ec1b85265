"""Looking back at a finished game: how long each value took, and the step that was there to be found."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer, Position
from sudoku_desktop.game.timeline import Placement
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.coach import next_hint
from sudoku_desktop.logic.step import Step
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.runtime.budget import Budget

PAUSES = 3


class WayOn(NamedTuple):
    position: Position  # with only the right entries
    steps: list[Step]  # to the next value; none if logic gives none

    @property
    def hardest(self) -> Step | None:
        return max(self.steps, key=lambda step: list(TECHNIQUES).index(step.id), default=None)


def longest_pauses(placements: Sequence[Placement]) -> list[int]:
    """The indexes of the placements that took longest, the longest first."""
    return sorted(range(len(placements)), key=lambda index: -placements[index].seconds)[:PAUSES]


def way_on(game: Game, earlier: Sequence[Placement], solution: Grid | None, budget: Budget) -> WayOn:
    """From the grid as these placements left it. `solution` is given only where it is known to be the only one."""
    filled = {cell: game.position.entries[cell] for placement in earlier for cell in placement.cells}
    position = Position.start(game.puzzle).changed(Layer.ENTRIES, filled)
    position = replace(game, position=position).known
    near, solution = earlier[-1].cells[0] if earlier else None, None if position.layout.fogged else solution
    return WayOn(position, next_hint(position.puzzle, position.played, (), solution, budget, game.alphabet, near=near))

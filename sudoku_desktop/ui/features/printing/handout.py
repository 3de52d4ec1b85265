"""The open game with its name and solution, as the export and print dialogs take it."""

from dataclasses import replace
from typing import NamedTuple

from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.puzzle import Grid


class Handout(NamedTuple):
    game: Game
    name: str
    solution: Grid | None
    is_the_only_one: bool

    def with_solution(self, game: Game) -> Game:
        """A link carries the solution, so that whoever follows it is told when they have finished."""
        if self.game.position.layout.unchecked:
            return replace(game, answer=self.game.setters_answer)
        solutions = (self.solution,) if self.solution and self.is_the_only_one else ()
        return replace(game, solutions=solutions, answer=self.game.fog_answer)

    def puzzle_to_share(self) -> Game:
        return self.with_solution(Game.start(self.game.puzzle, self.game.details, self.game.alphabet))

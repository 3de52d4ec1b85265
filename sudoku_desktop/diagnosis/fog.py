"""Whether a fog puzzle can be finished from the uncovered clues alone, and where a player would be stuck if not."""

from sudoku_desktop.diagnosis.ambiguity import true_candidates
from sudoku_desktop.game import edits
from sudoku_desktop.game.fog import known_position, with_hidden_clues
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.checking import candidates_under_rules
from sudoku_desktop.puzzle.puzzle import Candidate, Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget


def dead_end(puzzle: Puzzle, solution: Grid, budget: Budget) -> Position | None:
    """The position, as the solver knows it, in which the lit clues force no more values. None if the fog all clears.

    A value only ever clears more fog, so the order in which they are found does not matter.
    """
    position, blanks = Position.start(puzzle), puzzle.layout.shape.blank_count(puzzle.givens)
    while (known := known_position(position, solution)).layout.fogged:
        budget.report(blanks - position.blank_count, blanks)
        forced = _only_values(known, candidates_under_rules(known.layout, known.played))
        forced = forced or _only_values(
            known, true_candidates(Puzzle(known.layout, known.played), budget.within(silent=True))
        )
        budget.check()
        if not forced:
            return known
        position = with_hidden_clues(edits.enter(known, forced), position)
    return None


def _only_values(known: Position, masks: tuple[int, ...]) -> list[Candidate]:
    blanks = known.layout.shape.blanks(known.played)
    return [(cell, masks[cell].bit_length() - 1) for cell in blanks if masks[cell].bit_count() == 1]

"""Questions that come up while reading or writing, and are not worth a long wait. PuLP is loaded only if one does."""

from collections.abc import Callable

from sudoku_desktop import solver
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.rules.catalogue import with_variants
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Engine, Status

TEST_SECONDS = 5.0
_PROOF_SECONDS = 2.0


def unique_test(
    budget: Budget, variants: frozenset[str] = frozenset(), *, seconds: float = TEST_SECONDS, in_process: bool = False
) -> Callable[[Puzzle], bool]:
    """For a reader that must guess the box shape. `variants` are those that the user named."""

    def is_unique(puzzle: Puzzle) -> bool:
        ruled = Puzzle(with_variants(puzzle.layout, variants), puzzle.givens)
        return (
            solver.questions.solve(ruled, budget.within(seconds, silent=True), in_process=in_process).status
            is Status.UNIQUE
        )

    return is_unique


def solutions_to_share(
    puzzle: Puzzle, known: tuple[Grid, ...], budget: Budget, engine: Engine = Engine.CLASP, *, in_process: bool = False
) -> tuple[Grid, ...]:
    """The only solution, or none. If that is not quickly settled, those that are `known` stand."""
    answer = solver.questions.solve(puzzle, budget.within(_PROOF_SECONDS), engine, in_process=in_process)
    if answer.status is Status.UNDECIDED:
        return known
    return tuple(answer.solutions) if answer.status is Status.UNIQUE else ()

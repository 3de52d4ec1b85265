"""How many solutions each candidate has."""

from collections import Counter
from functools import partial

from sudoku_desktop.puzzle.faults import require_well_formed
from sudoku_desktop.puzzle.puzzle import Candidate, Grid, Puzzle, with_values
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.runtime.processes import call
from sudoku_desktop.solver.engines.pool import session_for
from sudoku_desktop.solver.size_limits import is_huge


def candidate_counts(puzzle: Puzzle, limit: int, budget: Budget) -> dict[Candidate, int]:
    """For each true candidate of a blank cell. A count of `limit` means at least that many."""
    require_well_formed(puzzle.layout)
    return call(partial(_candidate_counts, limit), puzzle, budget, apart=is_huge(puzzle))


def _candidate_counts(limit: int, puzzle: Puzzle, budget: Budget) -> dict[Candidate, int]:
    """Each solution that is found counts for all its candidates, so most of them need no search of their own."""
    seen: set[Grid] = set()
    counts = Counter[Candidate]()
    with session_for(puzzle, budget) as session:
        candidates = [each for each in session.possible(puzzle.givens) if not puzzle.givens[each[0]]]
        for done, candidate in enumerate(candidates):
            budget.report(done, len(candidates))
            if counts[candidate] < limit:
                found = session.solve(with_values(puzzle.givens, [candidate]), limit=limit).solutions
                budget.check()
                counts.update(each for grid in set(found) - seen for each in enumerate(grid))
                seen.update(found)
    return {candidate: min(counts[candidate], limit) for candidate in candidates}

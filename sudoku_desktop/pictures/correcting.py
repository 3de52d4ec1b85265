"""The solver's help: the likeliest reading that has exactly one solution.

Only doubtful digits, sums and borders are ever changed, and only to what the networks also thought possible. So a
puzzle that really has no solution, or several, stays as pictured.
"""

import heapq
import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from sudoku_desktop.pictures.cage_queries import cage_queries
from sudoku_desktop.pictures.source_picture import Mark, Query
from sudoku_desktop.pictures.vision.reading import Caging, CellReading, GridReading
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Candidate, Grid, Puzzle, with_values
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.engines.pool import session_for

# A cost is the log-odds against a change.
_MOST_FOR_A_CLUE = 8.0
_MOST_FOR_AN_ENTRY = 5.0  # a player may well be wrong
_MOST_IN_ALL = 16.0
_MOST_QUESTIONS = 150
_MOST_CAGINGS = 10  # each needs a model of its own
_SECONDS = 5.0

_Options = dict[int, list[tuple[float, int]]]  # for each cell, the cost of each other clue; 0 is no clue


class Corrected(NamedTuple):
    puzzle: Puzzle
    entries: Grid
    solution: Grid | None  # if there is exactly one
    queries: tuple[Query, ...]


def corrected(reading: GridReading, ruled: Callable[[Layout], Layout], budget: Budget) -> Corrected:
    """`ruled` adds whatever else is known to a layout that was read."""

    def puzzle_of(caging: Caging) -> Puzzle:
        cages = (Cage(cage.cells, cage.total) for cage in caging.cages)
        return Puzzle(ruled(reading.layout.with_rules(cages)), reading.clues)

    doubtful = {cell: seen for cell, seen in enumerate(reading.cells) if seen.doubtful}
    options = {cell: list(_other_clues(seen, reading.clues[cell])) for cell, seen in doubtful.items()}
    cagings = reading.cagings or (Caging(0, (), adds_up=True),)
    most = cagings[0].cost + (_MOST_FOR_A_CLUE if cagings[0].adds_up else _MOST_IN_ALL)
    possible = [each for each in cagings if each.adds_up and each.cost <= most][:_MOST_CAGINGS]
    chosen, puzzle, entries, solution = cagings[0], puzzle_of(cagings[0]), reading.entries, None
    if puzzle.layout.unchecked:  # without all the rules the solver cannot judge, but the sums must still add up
        chosen = next(iter(possible), chosen)
        puzzle = puzzle_of(chosen)
    else:
        limited = budget.within(_SECONDS, silent=True)
        with suppress(Stopped):
            for caging in possible:
                if found := _likeliest_unique(puzzle_of(caging), options, limited):
                    chosen, (puzzle, solution) = caging, found
                    break
        budget.check()
    if solution:
        read = [(cell, 0 if puzzle.givens[cell] else _entry(seen, solution[cell])) for cell, seen in doubtful.items()]
        entries = with_values(entries, read)
    queries = cage_queries(puzzle.layout.shape, cagings, chosen, is_solved=solution is not None)
    for cell, seen in doubtful.items():
        is_changed = (puzzle.givens[cell], entries[cell]) != (reading.clues[cell], reading.entries[cell])
        queries.append(Query(Mark.DIGIT, (cell,), is_changed, seen.value))
    return Corrected(puzzle, entries, solution, tuple(sorted(queries, key=lambda query: query.cells)))


def _other_clues(seen: CellReading, clue: int) -> Iterator[tuple[float, int]]:
    printed = 1 / (1 + math.exp(seen.entry_odds))
    chances = [math.exp(odds) * printed for odds in seen.odds[1:]]
    for value, chance in enumerate(chances := [1 - sum(chances), *chances]):
        if value != clue and chance > chances[clue] * math.exp(-_MOST_FOR_A_CLUE):
            yield max(math.log(chances[clue] / chance), 0), value


def _entry(seen: CellReading, answer: int) -> int:
    """Most entries are right, so the answer is preferred if the writing could be that."""
    if not seen.value or seen.entry_odds < -_MOST_FOR_AN_ENTRY:
        return 0
    return answer if seen.odds[answer] > seen.odds[seen.value] - _MOST_FOR_AN_ENTRY else seen.value


def _likeliest_unique(puzzle: Puzzle, options: _Options, budget: Budget) -> tuple[Puzzle, Grid] | None:
    """With its solution. Sets of changes are tried, the cheapest first, and each failure says what to add."""
    queue: list[tuple[float, tuple[Candidate, ...]]] = [(0, ())]
    queued = set()
    with session_for(puzzle.edited((cell, 0) for cell in options), budget) as session:
        for _ in range(_MOST_QUESTIONS):
            if not queue:
                break
            spent, changes = heapq.heappop(queue)
            clues = with_values(puzzle.givens, changes)
            answer = session.solve(clues)
            budget.check()
            if answer.status is Status.UNIQUE:
                return Puzzle(puzzle.layout, clues), answer.solutions[0]
            if not options:
                break
            # Without a solution, a clue that the proof rests on must change. With two, a change must rule one out.
            cells = set(options) if answer.solutions else set(session.refute(clues).cells).intersection(options)
            for cell in cells.difference(dict(changes)):
                for cost, value in options[cell]:
                    useless = answer.solutions and all(value in (0, grid[cell]) for grid in answer.solutions)
                    more = tuple(sorted((*changes, (cell, value))))
                    if not useless and spent + cost <= _MOST_IN_ALL and more not in queued:
                        queued.add(more)
                        heapq.heappush(queue, (spent + cost, more))
    return None

"""`--rate` and `--explain`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from sudoku_desktop.cli.console import Console
from sudoku_desktop.cli.results import VERDICTS, report
from sudoku_desktop.cli.sources import Item
from sudoku_desktop.logic import coach, rating
from sudoku_desktop.logic.step import Step
from sudoku_desktop.puzzle.budget import Stopped
from sudoku_desktop.solver.answers import Engine, Status
from sudoku_desktop.solver.questions import solve


def rate(item: Item, console: Console) -> Iterator[str]:
    budget = console.budget()
    answer = solve(item.puzzle, budget, Engine(console.options.engine))
    keys: dict[str, object] = {"status": answer.status, "level": None, "score": None, "hardest": None}
    line = f"{VERDICTS[answer.status]} Only a puzzle with exactly one solution has a rating."
    if answer.status is Status.UNIQUE:
        line = "The rating was cut short."
        with suppress(Stopped):
            rated = rating.rate(item.puzzle, answer.solutions[0], budget)
            keys |= {"level": rated.level.key, "score": rated.score, "hardest": rated.hardest}
            line = f"Level: {rated.level.key}\nScore: {rated.score:g}\nHardest technique: {rated.hardest or 'none'}"
    return report(item, console, keys, [line])


def explain(item: Item, console: Console) -> Iterator[str]:
    puzzle, budget = item.puzzle, console.budget()
    answer = solve(puzzle, budget, Engine(console.options.engine))
    blanks = puzzle.layout.cell_count - puzzle.clue_count
    steps: list[Step] = []
    placed = 0
    if answer.status in (Status.UNIQUE, Status.MULTIPLE):
        solution = answer.solutions[0] if answer.status is Status.UNIQUE else None
        with suppress(Stopped):
            for step in coach.explain(puzzle, solution, budget, item.game.alphabet):
                steps.append(step)
                placed += len(step.place)
                budget.report(placed, blanks, "Cells explained")
    complete = answer.status is Status.UNIQUE and placed == blanks
    keys = {"status": answer.status, "steps": [_step_object(step) for step in steps], "complete": complete}
    return report(item, console, keys, [*_numbered(steps), _ending(answer.status, complete)])


def _step_object(step: Step) -> dict[str, object]:
    return {"technique": step.technique, "text": step.text, "place": step.place, "remove": step.remove}


def _numbered(steps: Iterable[Step]) -> Iterator[str]:
    for number, step in enumerate(steps, 1):
        yield f"{number:3}. [{step.technique}] {step.text}"


def _ending(status: Status, complete: bool) -> str:
    if status is Status.UNIQUE:
        return "Solved." if complete else "The explanation was cut short."
    return f"{VERDICTS[status]} Only a puzzle with exactly one solution can be explained to the end."

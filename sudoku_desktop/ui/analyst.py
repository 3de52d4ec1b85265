"""Keeps the verdict on the clues up to date, and the deeper diagnosis once typing pauses."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.budget import Budget, Stopped
from sudoku_desktop.puzzle.faults import Fault, layout_faults
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.solver.answers import Count, Status, open_variables
from sudoku_desktop.ui.controller import Controller, Mode
from sudoku_desktop.ui.jobs import Runner

if TYPE_CHECKING:
    from sudoku_desktop.diagnosis.conflict import Conflict
    from sudoku_desktop.diagnosis.repairs import Repair, Repairs
    from sudoku_desktop.logic.rating import Rating

PAUSE_MS = 350
VERDICT_SECONDS = 4
DIAGNOSIS_SECONDS = 10
LIVE_VARIABLES = 30_000  # a bigger model takes too long to build after every key


@dataclass(frozen=True)
class Findings:
    """What is known so far about the present clues."""

    faults: tuple[Fault, ...] = ()
    count: Count | None = None
    rating: "Rating | None" = None
    conflict: "Conflict | None" = None
    repairs: "Repairs | None" = None
    removal: "Repair | None" = None

    @property
    def status(self) -> Status | None:
        return self.count.status if self.count else None

    @property
    def a_solution(self) -> Grid | None:
        return self.count.first if self.count else None

    @property
    def only_solution(self) -> Grid | None:
        return self.a_solution if self.status is Status.UNIQUE else None

    @property
    def level(self) -> Level | None:
        return self.rating.level if self.rating else None


Stage = Callable[[Puzzle, Alphabet, Findings, Budget], Findings]


class Analyst(QObject):
    changed = Signal()

    def __init__(self, controller: Controller, live: Runner, long: Runner) -> None:
        """Bounded work runs on `live`. What the user asks to go on with runs on `long`, with progress and Cancel."""
        super().__init__(controller)
        self._controller, self._live, self._long = controller, live, long
        self._subject: object = None
        self._stages: list[Stage] = []
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._run_next_stage)
        self.findings = Findings()
        controller.edited.connect(self.review)

    @property
    def working(self) -> bool:
        return bool(self._stages)

    def review(self) -> None:
        subject = self._controller.this_puzzle(), self._controller.alphabet
        if subject == self._subject:
            return
        self._subject = subject
        self._pause.stop()
        self._live.drop_all()
        faults = layout_faults(self._controller.layout)
        self._stages = [] if faults else [_quick_count]
        self._publish(Findings(faults))
        self._run_next_stage()

    def decide(self) -> None:
        self._run(self._long, "Deciding", _full_count, None)

    def keep_looking(self) -> None:
        self._run(self._long, "Looking for repairs", _repairs, None)

    def learn(self, count: Count) -> None:
        """Take a better count from another job."""
        known = self.findings.count
        if known and known.status is Status.MULTIPLE and (count.exact or count.count > known.count):
            self._publish(replace(self.findings, count=count))
        elif known and known.status is Status.UNDECIDED:
            self._on_findings(_full_count, replace(self.findings, count=count))

    def _run_next_stage(self) -> None:
        if self._stages:
            stage = self._stages[0]
            self._run(self._live, "Checking", stage, VERDICT_SECONDS if stage is _quick_count else DIAGNOSIS_SECONDS)

    def _run(self, runner: Runner, label: str, stage: Stage, seconds: float | None) -> None:
        puzzle, alphabet, findings = self._controller.puzzle, self._controller.alphabet, self.findings

        def work(budget: Budget) -> Findings:
            try:
                return stage(puzzle, alphabet, findings, budget.within(seconds))
            except Stopped:
                return findings

        runner.start(label, work, partial(self._on_findings, stage), about=lambda: self._subject)

    def _on_findings(self, stage: Stage, findings: Findings) -> None:
        counted = stage in (_quick_count, _full_count)
        if counted:
            self._stages = list(_FOLLOW_UP.get(findings.status, ()))
        else:
            findings = replace(findings, count=self.findings.count)
            self._stages = [each for each in self._stages if each is not stage]
        self._publish(findings)
        if counted and findings.status is not Status.UNIQUE:
            self._pause.start()
        else:
            self._run_next_stage()

    def _publish(self, findings: Findings) -> None:
        self.findings = findings
        self.changed.emit()
        if self._controller.mode_is_guess and (findings.faults or findings.status in (Status.NONE, Status.MULTIPLE)):
            self._controller.set_mode(Mode.EDIT)


def count_cap(size: int) -> int:
    """Enough to show whether a puzzle is nearly unique, and few enough to count at once."""
    return 1000 if size <= 9 else 100 if size <= 16 else 2


def _quick_count(puzzle: Puzzle, alphabet: Alphabet, findings: Findings, budget: Budget) -> Findings:
    if open_variables(puzzle) > LIVE_VARIABLES:
        return replace(findings, count=Count(0, False, None))
    return _full_count(puzzle, alphabet, findings, budget)


def _full_count(puzzle: Puzzle, _: Alphabet, findings: Findings, budget: Budget) -> Findings:
    from sudoku_desktop.solver.questions import count

    return replace(findings, count=count(puzzle, budget, limit=count_cap(puzzle.size)))


def _rating(puzzle: Puzzle, _: Alphabet, findings: Findings, budget: Budget) -> Findings:
    from sudoku_desktop.logic.rating import rate

    assert findings.only_solution
    return replace(findings, rating=rate(puzzle, findings.only_solution, budget))


def _conflict(puzzle: Puzzle, _: Alphabet, findings: Findings, budget: Budget) -> Findings:
    from sudoku_desktop.diagnosis.conflict import find_conflict

    return replace(findings, conflict=find_conflict(puzzle, budget))


def _repairs(puzzle: Puzzle, alphabet: Alphabet, findings: Findings, budget: Budget) -> Findings:
    from sudoku_desktop.diagnosis.repairs import find_repairs

    return replace(findings, repairs=find_repairs(puzzle, budget, alphabet))


def _removal(puzzle: Puzzle, alphabet: Alphabet, findings: Findings, budget: Budget) -> Findings:
    from sudoku_desktop.diagnosis.repairs import fewest_removals

    if findings.repairs and findings.repairs.repairs:
        return findings
    return replace(findings, removal=fewest_removals(puzzle, budget, alphabet))


_FOLLOW_UP: dict[Status | None, tuple[Stage, ...]] = {
    Status.UNIQUE: (_rating,),
    Status.NONE: (_conflict, _repairs, _removal),
    Status.MULTIPLE: (_repairs,),
}

"""All the solutions: counting them, paging through them and saving them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import Qt

from sudoku_desktop.files.storage import write_atomically
from sudoku_desktop.game.edits import show_solution
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.budget import Budget, Stopped
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import Overlay
from sudoku_desktop.solver.answers import Count, Engine, Status
from sudoku_desktop.ui.commands.base import Commands
from sudoku_desktop.ui.dialogs.questions import choose_file_to_save, saved_text
from sudoku_desktop.ui.panels.pager import Pager
from sudoku_desktop.ui.panels.panel import Panel
from sudoku_desktop.ui.panels.verdict import count_text
from sudoku_desktop.ui.widgets import button, label, plural, row_of, spin_box

FIRST_BATCH = 100
MOST_KEPT = 10_000
MOST_KEPT_VALUES = 1_000_000  # they are autosaved with the game, so the list must stay small


class EnumerateCommands(Commands):
    def browse(self) -> None:
        """The solutions kept with the game, or else a first batch."""
        if self.controller.game.solutions:
            self.present()
        else:
            self._find(min(FIRST_BATCH, self._most_kept))

    @property
    def _most_kept(self) -> int:
        return min(MOST_KEPT, MOST_KEPT_VALUES // self.controller.layout.cell_count)

    def _find(self, wanted: int) -> None:
        puzzle, engine = self.controller.puzzle, self.settings.preferences.engine

        def work(budget: Budget) -> tuple[tuple[Grid, ...], Count]:
            found: list[Grid] = []
            exact = False
            with suppress(Stopped):
                for solution in islice(_counted_solutions(puzzle, engine, budget), wanted + 1):
                    found.append(solution)
                exact = len(found) <= wanted
            if not (found or exact):
                raise Stopped
            return tuple(found[:wanted]), Count(len(found), exact, next(iter(found), None))

        self.jobs.start("Finding solutions", work, self._on_found, about=self.controller.this_puzzle)

    def _on_found(self, result: tuple[tuple[Grid, ...], Count]) -> None:
        self.controller.update(replace(self.controller.game, solutions=result[0]))
        self.analyst.learn(result[1])
        self.present()

    def count(self) -> None:
        puzzle, engine = self.controller.puzzle, self.settings.preferences.engine

        def work(budget: Budget) -> Count:
            from sudoku_desktop.solver.questions import count

            return count(puzzle, budget, engine)

        self.jobs.start("Counting solutions", work, self._on_counted, about=self.controller.this_puzzle)

    def _on_counted(self, count: Count) -> None:
        self.analyst.learn(count)
        if count.exact:
            panel = Panel(count_text(count), "The count is exact.")
        else:
            panel = Panel("The count was stopped", f"It had reached {plural(count.count, 'solution')}.")
        if count.count:
            panel.offer(("Page through them", self.browse))
        self.hand.present(panel, self.controller.this_puzzle)

    def present_once_counted(self) -> None:
        """For solutions that came with a file: the verdict tells whether they are all there are."""
        subject = self.controller.this_puzzle()

        def on_counted() -> None:
            if self.controller.this_puzzle() == subject:
                self.present()

        self.analyst.changed.connect(on_counted, Qt.ConnectionType.SingleShotConnection)

    def present(self) -> None:
        puzzle, solutions, count = self.controller.puzzle, self.controller.game.solutions, self.analyst.findings.count
        if not solutions:
            self.hand.present(Panel("There is no solution", tone="bad"), self.controller.this_puzzle)
            return
        varying = {cell: Tint.HOUSE for cell, values in enumerate(zip(*solutions, strict=True)) if len(set(values)) > 1}
        has_all = bool(count and count.exact and count.count == len(solutions))
        panel, pager = Panel("All solutions" if has_all else "Solutions"), Pager("solution", len(solutions))

        def show(index: int) -> None:
            panel.set_overlay(Overlay(show_solution(Position.start(puzzle), solutions[index]), varying))

        pager.turned.connect(show)
        show(0)
        panel.body.addWidget(pager)
        if varying:
            panel.say(f"The {len(varying):,} highlighted cells vary among them.", "muted")
        if not has_all and self.analyst.findings.status is not Status.UNIQUE:
            self._offer_more(panel, len(solutions))
        saves = [("Save as text…" if has_all else "Save these…", partial(self._save, solutions))]
        panel.offer(*saves, *([] if has_all else [("Save all…", partial(self._save, None))]))
        self.hand.present(panel, self.controller.this_position)

    def _offer_more(self, panel: Panel, found: int) -> None:
        wanted = spin_box("Solutions to find", 1, self._most_kept, min(found * 10, self._most_kept))
        find = button("Find", lambda: self._find(wanted.value()))
        panel.body.addLayout(row_of(label("The first", wrap=False), wanted, find))
        panel.offer(("Find all", partial(self._find, self._most_kept)), ("Count all", self.count))
        if found == self._most_kept:
            panel.say(f"A game keeps up to {found:,}. Save all writes every one to a file.", "muted")

    def _save(self, solutions: tuple[Grid, ...] | None) -> None:
        """Without `solutions`, every one is streamed to the file."""
        puzzle, engine = self.controller.puzzle, self.settings.preferences.engine

        def work(path: Path, budget: Budget) -> str:
            gap = " " if puzzle.size > 9 else ""
            grids = solutions or _counted_solutions(puzzle, engine, budget)
            with suppress(Stopped):
                write_atomically(path, (f"{gap.join(map(str, grid))}\n".encode() for grid in grids))
                return saved_text(path)
            return "Saving was stopped, and nothing was written."

        def start(path: Path) -> None:
            self.start_errand("Saving solutions", partial(work, path), self.remark)

        choose_file_to_save(self.window, "Save solutions", "solutions.txt", "Text", start)


def _counted_solutions(puzzle: Puzzle, engine: Engine, budget: Budget) -> Iterator[Grid]:
    from sudoku_desktop.solver.questions import solutions

    for number, solution in enumerate(solutions(puzzle, budget.within(silent=True), engine), 1):
        budget.report(number)
        yield solution

"""Showing the clues that a puzzle does not need, and offering to remove them."""

from functools import partial

from sudoku_desktop import diagnosis
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import Overlay
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.words import tr, trn


class ClueQuestions:
    def __init__(self, workspace: Workspace) -> None:
        self._controller, self._jobs, self._results = workspace.controller, workspace.jobs, workspace.results

    async def show_spare(self) -> None:
        controller, puzzle = self._controller, self._controller.puzzle

        def work(budget: Budget) -> tuple[Cells, tuple[int, ...], Cells, Cells]:
            ambiguity = diagnosis.ambiguity
            cells, spare_rules = ambiguity.redundant_clues(puzzle, budget), ambiguity.redundant_rules(puzzle, budget)
            together, symmetric = (
                ambiguity.removable_clues(puzzle, budget, keep) if cells else () for keep in (False, True)
            )
            return cells, spare_rules, together, symmetric

        cells, spare_rules, together, symmetric = await self._jobs.run(
            tr("Testing each clue"), work, about=controller.this_puzzle
        )
        if not cells and not spare_rules:
            text = tr("Without any one of them there would be several solutions.")
            self._results.present(Panel(tr("No spare clues"), text, tone="good"), controller.this_position)
            return
        panel = Panel(
            trn("{count} spare clue", "{count} spare clues", len(cells) + len(spare_rules)),
            tr("Any one highlighted clue could go, and the solution would still be the only one."),
            overlay=Overlay(tints=dict.fromkeys(cells, Tint.PATTERN), lit_rules=frozenset(spare_rules)),
        )
        if together:
            text = trn(
                "Remove {count} given, leaving none to spare",
                "Remove {count} givens, leaving none to spare",
                len(together),
            )
            self._propose_removal(panel, together, text)
        if symmetric and set(symmetric) != set(together):
            text = trn(
                "Remove {count} given, keeping the symmetry",
                "Remove {count} givens, keeping the symmetry",
                len(symmetric),
            )
            self._propose_removal(panel, symmetric, text)
        for index in spare_rules:
            remove = partial(controller.change_layout, puzzle.layout.replacing([(index, None)]))
            text = tr("Remove {clues}", clues=puzzle.layout.rule_name(index))
            panel.propose(text, Overlay(blamed_rules=frozenset([index])), remove)
        self._results.present(panel, controller.this_position)

    def _propose_removal(self, panel: Panel, cells: Cells, text: str) -> None:
        gone = dict.fromkeys(cells, 0)
        remove = partial(self._controller.change_puzzle, self._controller.puzzle.edited(gone.items()))
        panel.propose(text, Overlay(tints=dict.fromkeys(cells, Tint.PATTERN), proposed=gone), remove)

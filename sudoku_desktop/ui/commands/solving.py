"""Solve, and what is said when the grid is full."""

from collections.abc import Callable

from sudoku_desktop.game import edits
from sudoku_desktop.game.clock import clock_text
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.budget import Budget, Stopped
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import Overlay
from sudoku_desktop.solver.answers import Answer, Count, Status
from sudoku_desktop.ui.commands.base import Commands
from sudoku_desktop.ui.controller import Mode
from sudoku_desktop.ui.panels.panel import Panel
from sudoku_desktop.ui.widgets import listed, plural
from sudoku_desktop.ui.workspace import Workspace

VERDICTS = {
    Status.UNIQUE: ("This is the only solution", "good"),
    Status.MULTIPLE: ("One of several solutions", "warning"),
    Status.UNDECIDED: ("A solution, perhaps not the only one", "warning"),
}


class SolveCommands(Commands):
    def __init__(self, workspace: Workspace, browse: Callable[[], None], generate: Callable[[], None]) -> None:
        super().__init__(workspace)
        self._browse, self._generate = browse, generate
        self.controller.solved.connect(self._congratulate)

    def solve(self) -> None:
        puzzle, played = self.controller.puzzle, self.controller.position.played
        engine = self.settings.preferences.engine

        def work(budget: Budget) -> Answer:
            from sudoku_desktop.solver.questions import solve

            answer = solve(puzzle, budget, engine)
            if answer.status is Status.UNDECIDED and not answer.solutions:
                raise Stopped
            if answer.status is Status.MULTIPLE and played != puzzle.givens:
                # Of several solutions, the fair one to show agrees with the player.
                agreeing = solve(puzzle.edited(enumerate(played)), budget, engine).solutions
                return Answer(answer.status, agreeing or answer.solutions)
            return answer

        self.jobs.start("Solving", work, self._on_answer, about=self.controller.this_puzzle)

    def _on_answer(self, answer: Answer) -> None:
        controller = self.controller
        if self.analyst.findings.status is Status.UNDECIDED and answer.status is not Status.UNDECIDED:
            several = answer.status is Status.MULTIPLE
            first = next(iter(answer.solutions), None)
            self.analyst.learn(Count(2 if several else len(answer.solutions), not several, first))
        if not answer.solutions:
            panel = Panel("There is no solution", "These clues cannot all be right.", tone="bad")
            panel.offer(("Show where", self.hand.dismiss), primary=True)
            self.hand.present(panel, controller.this_puzzle)
            return
        solution, entries = answer.solutions[0], controller.position.entries
        controller.play(edits.show_solution(controller.position, solution))
        title, tone = VERDICTS[answer.status]
        panel = Panel(title, tone=tone)
        if differing := [cell for cell, entry in enumerate(entries) if entry not in (0, solution[cell])]:
            controller.set_mode(Mode.PLAY)  # where entries are on view
            names = listed(map(controller.layout.cell_name, differing))
            panel.say(f"{plural(len(differing), 'entry differs', 'entries differ')} from it: {names}.")
            panel.set_overlay(Overlay(tints=dict.fromkeys(differing, Tint.ERROR)))
        elif any(entries):
            panel.say("All of your entries agree with it.")
        others = [("See others", self._browse)] if answer.status is Status.MULTIPLE else []
        panel.offer(("Clear solution", self.clear_solution), *others)
        self.hand.present(panel, controller.this_position)

    def clear_solution(self) -> None:
        self.controller.play(self.controller.position.cleared(Layer.SOLVED))

    def _congratulate(self) -> None:
        controller, level = self.controller, self.analyst.findings.level
        text = f"You finished this {f'{level.key} ' if level is not None else ''}puzzle"
        if self.settings.preferences.show_clock:
            text += f" in {clock_text(controller.clock.seconds)}"
        overlay = Overlay(tints=dict.fromkeys(range(controller.layout.cell_count), Tint.GOOD))
        panel = Panel("Solved. Well done!", f"{text}.", tone="good", overlay=overlay)
        panel.offer(("Another puzzle…", self._generate), primary=True)
        self.hand.present(panel, controller.this_position)

"""The drills that come back today, because they went wrong on an earlier day."""

from collections.abc import Callable
from datetime import date

from PySide6.QtWidgets import QWidget

from sudoku_desktop.course.attempts import Mark
from sudoku_desktop.ui.features.learn.navigation import Navigator
from sudoku_desktop.ui.features.learn.rounds import Round, RoundView, sum_up
from sudoku_desktop.ui.features.learn.stage import Stage
from sudoku_desktop.words import tr

LONGEST_ROUND = 6


def repeats_page(guide: Navigator) -> Callable[[], QWidget]:
    def note(played: Round) -> None:
        last = played.questions[-1]
        guide.note(last.exercise.technique, Mark.RIGHT if last.went_well else Mark.WRONG)

    def conclude(played: Round, stage: Stage) -> None:
        sum_up(played, stage)
        offer = guide.repeats() or guide.next_lesson()
        home = tr("Home"), guide.workspace.actions.command("home")
        stage.offer(home, onwards=(offer.title, offer.command) if offer else None)

    def build() -> QWidget:
        stage = Stage(tr("Try again today"), guide.to_the_map)
        RoundView(stage, guide.workspace, guide.dealer, played)
        return stage

    played = Round(guide.progress.due(date.today())[:LONGEST_ROUND], note, conclude)
    return build

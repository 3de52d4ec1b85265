"""The placement test: ever harder drills, until one is not found."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sudoku_desktop.course.attempts import Mark
from sudoku_desktop.course.syllabus import CHECKPOINTS, TRUNK, title_of
from sudoku_desktop.ui.features.learn.navigation import Navigator
from sudoku_desktop.ui.features.learn.rounds import Round, RoundView
from sudoku_desktop.ui.features.learn.stage import Stage
from sudoku_desktop.ui.widgets.basics import clear, label
from sudoku_desktop.words import tr, trn


def placement_page(guide: Navigator) -> Callable[[], QWidget]:
    def note(played: Round) -> None:
        """After each answer, so that a test that is broken off still counts."""
        progress = guide.progress
        for unit in _passed(played):
            if not progress.is_behind(unit):
                guide.note(unit, Mark.KNOWN)

    def conclude(played: Round, stage: Stage) -> None:
        if count := len(_passed(played)):
            text = trn(
                "You can skip the first {count} unit. It stays open, in case you want it.",
                "You can skip the first {count} units. They stay open, in case you want them.",
                count,
            )
        else:
            text = tr("The beginning is the best place for you. The first units go quickly.")
        clear(stage.top)
        stage.begin(tr("Your place in the course"), text)
        if unit := guide.progress.next_unit(TRUNK.units):
            stage.say(tr("Next lesson: {unit}", unit=title_of(unit)), "heading")
        stage.offer(guide.to_the_map, onwards=(tr("Start there"), lambda: guide.show_unit(unit)) if unit else None)

    def build() -> QWidget:
        stage = Stage(tr("Placement test"), guide.to_the_map)
        stage.top.addWidget(label(tr("The questions get harder. The test ends at the first that you miss."), "muted"))
        RoundView(stage, guide.workspace, guide.dealer, played)
        return stage

    played = Round(CHECKPOINTS, note, conclude, is_test=True)
    return build


def _passed(played: Round) -> list[str]:
    found = [each.exercise.technique for each in played.questions if each.went_well]
    return TRUNK.units[: TRUNK.units.index(found[-1]) + 1] if found else []

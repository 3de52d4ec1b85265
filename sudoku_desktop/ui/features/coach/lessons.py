"""A lesson for each technique, with a live example and positions to practise on."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from sudoku_desktop.game import edits
from sudoku_desktop.game.position import Layer, Position
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.lessons import glossary, lesson
from sudoku_desktop.logic.practice import Exercise, Judgement, Ruling, exercise, judge
from sudoku_desktop.logic.step import Level, Step
from sudoku_desktop.puzzle.puzzle import Candidate
from sudoku_desktop.render.scene import NO_OVERLAY
from sudoku_desktop.ui.features.coach.practice_board import PracticeBoard
from sudoku_desktop.ui.features.coach.technique_list import TechniqueList
from sudoku_desktop.ui.forms.dialogs import WorkingDialog
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import Segments, button, clear, label, row_of
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.ui.widgets.step_browser import StepBrowser
from sudoku_desktop.ui.widgets.step_overlays import drawn, where_to_look
from sudoku_desktop.ui.widgets.step_text import StepText
from sudoku_desktop.words import tr

TONES = {Ruling.BY_THE_TECHNIQUE: "good", Ruling.WRONG: "bad"}


class TechniquesDialog(WorkingDialog):
    def __init__(self, parent: QWidget, settings: Settings, technique: str, *, practise: bool) -> None:
        super().__init__(parent, tr("Techniques"))
        self.list = TechniqueList(settings)
        self.board = PracticeBoard(self)
        self._title, self._lesson, self._below = label(role="headline"), label(), QVBoxLayout()
        self._lesson.setToolTip(glossary())
        self.practised: Exercise | None = None
        self._lay_out()
        self._example_button = self.add_button(tr("Show the &example"), self._show_example)
        self._practise_button = self.add_button(tr("&Practise"), self._practise, default=True)
        self.board.chosen.connect(lambda candidate, placed: flows.start(self._judge(candidate, placed=placed)))
        self.list.choose(technique or next(iter(TECHNIQUES)))
        self.list.currentItemChanged.connect(lambda: flows.start(self._show_example()))
        self.resize_within_screen(theme.scaled(1240), theme.scaled(700))
        flows.start(self._practise() if practise else self._show_example())

    def _lay_out(self) -> None:
        words, left, row = QWidget(self), QVBoxLayout(), QHBoxLayout()
        words.setProperty("role", "clear")
        column = QVBoxLayout(words)
        column.setContentsMargins(0, 0, 6, 0)
        column.setSpacing(10)
        column.addWidget(self._title)
        column.addWidget(self._lesson)
        column.addLayout(self._below, 1)
        scroller = QScrollArea(self, widgetResizable=True)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(words)
        left.addWidget(self.list)
        left.addWidget(label(tr("Hints use only the techniques that are ticked."), "muted"))
        row.addLayout(left, 25)
        row.addWidget(self.board, 48)
        row.addWidget(scroller, 27)
        self.body.addLayout(row)

    async def _begin(self, random: Random | None) -> Exercise:
        """The lesson stays, and what was under it goes."""
        technique = TECHNIQUES[self.list.technique]
        technique_id = technique.id
        made = await self.jobs.run("", lambda _: exercise(technique_id, random), in_child=True)
        self.practised = made if random else None
        self._title.setText(technique.label)
        self._lesson.setText(lesson(technique.id))
        self._example_button.setVisible(random is not None)
        self._practise_button.setText(tr("Another &position") if random else tr("&Practise"))
        position = _position_of(made)
        if not random and technique.level <= Level.EASY:  # a beginner finds singles without marks
            position = position.cleared(Layer.MARKS)
        self.board.set_position(position, takes_moves=random is not None)
        clear(self._below)
        return made

    async def _show_example(self) -> None:
        made = await self._begin(None)
        self._below.addWidget(label(tr("In this example"), "heading"))
        self._explain(made.step)

    async def _practise(self) -> None:
        self._ask(await self._begin(Random()))
        self.board.setFocus()

    def _ask(self, made: Exercise) -> None:
        clear(self._below)
        self.board.show_overlay(NO_OVERLAY)
        self.board.placing = bool(made.step.place)
        moves = Segments({False: (tr("Remove it"), ""), True: (tr("Place it"), "")})
        moves.choose(self.board.placing)
        moves.picked.connect(lambda placing: setattr(self.board, "placing", placing))
        self._below.addWidget(label(tr("Your turn"), "heading"))
        self._below.addWidget(
            label(tr("Find the step. Then click a candidate that it settles, or type it in its cell."))
        )
        self._below.addWidget(moves)
        nudge = button(tr("Where to look"), lambda: self.board.show_overlay(where_to_look(made.step)))
        self._below.addLayout(row_of(nudge, button(tr("Show me"), partial(self._give_away, made))))
        self._below.addStretch()

    def _give_away(self, made: Exercise) -> None:
        clear(self._below)
        self._explain(made.step)

    async def _judge(self, candidate: Candidate, *, placed: bool) -> None:
        if made := self.practised:
            work = partial(judge, made, candidate, placed=placed)
            self._tell(made, await self.jobs.run(tr("Checking"), work, in_child=True))

    def _tell(self, made: Exercise, judgement: Judgement) -> None:
        clear(self._below)
        tone, step = TONES.get(judgement.ruling, "warning"), judgement.step
        panel = Panel(tr("Well spotted") if tone == "good" else tr("Not yet"), judgement.text, tone=tone)
        if tone != "good":
            panel.offer((tr("Try again"), partial(self._ask, made)))
        self._below.addWidget(panel)
        self._below.addStretch()
        self.board.show_overlay(drawn(step, self.board.position) if step else NO_OVERLAY)

    def _explain(self, step: Step) -> None:
        text, position = StepText(with_lesson=False), self.board.position
        if step.proof:
            self._below.addWidget(browser := StepBrowser([step], lambda _: position, text))
            browser.shown.connect(self.board.show_overlay)
            browser.begin()
        else:
            self._below.addWidget(text)
            text.shown.connect(self.board.show_overlay)
            text.show_step(step, position)


def _position_of(made: Exercise) -> Position:
    puzzle, values, marks, _ = made.situation
    return replace(edits.enter(Position.start(puzzle), enumerate(values)), marks=marks)

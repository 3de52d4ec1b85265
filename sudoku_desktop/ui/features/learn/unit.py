"""A unit's page: its lesson, its drills and its whole puzzle."""

from functools import partial
from random import getrandbits

from PySide6.QtWidgets import QWidget

from sudoku_desktop.course.attempts import Mark
from sudoku_desktop.course.drills import ROUND, whole_puzzle
from sudoku_desktop.course.slides import Slide, slides_of
from sudoku_desktop.course.syllabus import FIRST_UNIT, title_of, track_of
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Position
from sudoku_desktop.game.unit_details import unit_details, unit_of
from sudoku_desktop.keeping.library_search import unfinished_puzzle_of
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.ui.features.learn.lesson import Bookmark, Lesson
from sudoku_desktop.ui.features.learn.navigation import Navigator, Part
from sudoku_desktop.ui.features.learn.rounds import Round, RoundView, sum_up
from sudoku_desktop.ui.features.learn.stage import Choice, Stage
from sudoku_desktop.ui.state.controller import Pen
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets.basics import Segments, setting_box
from sudoku_desktop.words import tr


class UnitVisit:
    """Holds where the player is, and builds the page for that. A technique outside the course has no puzzle."""

    def __init__(self, guide: Navigator, technique: str, part: Part, way_back: Choice) -> None:
        self._guide, self._workspace, self._technique, self._way_back = guide, guide.workspace, technique, way_back
        self._parts = list(Part) if track_of(technique) else [Part.LESSON, Part.DRILLS]
        self._part = part if part in self._parts else Part.LESSON
        self._slides: list[Slide] = []
        self._bookmark, self._round, self._seed = Bookmark(), self._new_round(), getrandbits(32)

    def page(self) -> QWidget:
        stage = Stage(title_of(self._technique), self._way_back)
        tabs = Segments({part: (tr(part.value), "") for part in self._parts})
        tabs.choose(self._part)
        tabs.picked.connect(self._turn_to)
        stage.add_tabs(tabs)
        if self._part is Part.DRILLS:
            RoundView(stage, self._workspace, self._guide.dealer, self._round)
        else:
            flows.start(self._teach(stage) if self._part is Part.LESSON else self._present_puzzle(stage))
        return stage

    def _turn_to(self, part: Part) -> None:
        self._part = part
        if self._round.is_concluded:
            self._round = self._new_round()
        self._workspace.places.rebuild()

    async def _teach(self, stage: Stage) -> None:
        if not self._slides:
            work = partial(slides_of, self._technique)
            self._slides = await self._workspace.jobs.run("", work, about=self._workspace.places.this_visit)
        Lesson(stage, self._slides, self._bookmark, (tr("Try it yourself"), partial(self._turn_to, Part.DRILLS)))

    def _new_round(self) -> Round:
        return Round([self._technique] * ROUND, self._note_drill, self._conclude)

    def _note_drill(self, played: Round) -> None:
        self._guide.note(self._technique, Mark.RIGHT if played.questions[-1].went_well else Mark.WRONG)
        if played.is_over:
            self._guide.note(self._technique, Mark.DRILLED)

    def _conclude(self, played: Round, stage: Stage) -> None:
        sum_up(played, stage)
        more = tr("More drills"), partial(self._turn_to, Part.DRILLS)
        if Part.PUZZLE in self._parts:
            stage.offer(more, onwards=(tr("On to the puzzle"), partial(self._turn_to, Part.PUZZLE)))
        else:
            stage.offer(more, onwards=self._way_back)

    async def _present_puzzle(self, stage: Stage) -> None:
        workspace, unit = self._workspace, self._technique
        position, onwards = await self._puzzle_to_play()
        stage.board.set_position(position)
        text = tr("This one needs what you have just learnt, and nothing harder. Solve it to finish the unit.")
        stage.begin(tr("A whole puzzle"), text)
        if unit == FIRST_UNIT:
            stage.say(tr("Click a cell and type its value. Each one that you fill brings another house closer."))
        stage.say(tr("If you get stuck, ask for a hint. It will keep to the techniques that you know."), "muted")
        if TECHNIQUES[unit].level > Level.EASY:
            stage.words.addWidget(setting_box(workspace.settings, "automatic_candidates", tr("Automatic candidates")))
        stage.offer(onwards=onwards)

    async def _puzzle_to_play(self) -> tuple[Position, Choice]:
        """One that was begun goes on, whether it is the open game or lies in the library."""
        workspace, unit, seed = self._workspace, self._technique, self._seed
        game, visit = workspace.controller.game, workspace.places.this_visit
        if unit_of(game.details) == unit and not workspace.controller.finished:
            return game.position, (tr("Continue"), workspace.places.leave)
        begun = await workspace.disk.run("", lambda _: unfinished_puzzle_of(unit), about=visit, queued=True)
        if begun and begun.game.puzzle != game.puzzle:  # the file may be behind a game that has just been finished
            return begun.game.position, (tr("Continue"), partial(workspace.documents.read, begun.path))
        puzzle = await workspace.jobs.run("", lambda _: whole_puzzle(unit, seed), about=visit)
        return Position.start(puzzle), (tr("Play the puzzle"), partial(self._play, puzzle))

    async def _play(self, puzzle: Puzzle) -> None:
        title = tr("Lesson: {unit}", unit=title_of(self._technique))
        await self._workspace.documents.start(
            Game.start(puzzle, unit_details(title, self._technique)), title, Pen.VALUES
        )

"""The review of a finished game: where the time went, and what was there to be found at the longest pauses."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sudoku_desktop.course.review import longest_pauses, way_on
from sudoku_desktop.game.clock import clock_text
from sudoku_desktop.game.timeline import Placement, placements_of
from sudoku_desktop.render.scene import Scene
from sudoku_desktop.ui.features.learn.navigation import Navigator, Part
from sudoku_desktop.ui.features.learn.stage import Stage
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import Segments, label
from sudoku_desktop.words import all_of, paragraph, tr, trn

MOST_NAMED = 4


class ReviewPage(Stage):
    def __init__(self, guide: Navigator) -> None:
        super().__init__(tr("Where the time went"), guide.to_the_game)
        self._guide, self._game = guide, guide.workspace.controller.game
        self._placements = placements = placements_of(self._game)
        self._longest = longest_pauses(placements)
        self.board.show_scene(Scene(self._game.position, self._game.alphabet))
        self.chart = TimeChart(placements, self._longest)
        self._pauses = Segments({index: (clock_text(placements[index].seconds), "") for index in self._longest})
        summary = tr(
            "Each bar is the time that one value took. The longest pauses made up {pauses} of your {total}.",
            pauses=clock_text(sum(placements[index].seconds for index in self._longest)),
            total=clock_text(sum(each.seconds for each in placements)),
        )
        for widget in self.chart, label(summary, "muted"), self._pauses:
            self.top.addWidget(widget)
        for signal in self.chart.picked, self._pauses.picked:
            signal.connect(lambda index: flows.start(self._show_pause(index)))
        flows.start(self._show_pause(self._longest[0]))

    async def _show_pause(self, index: int) -> None:
        workspace, game, pause = self._guide.workspace, self._game, self._placements[index]
        self.chart.choose(index)
        self._pauses.choose(index)
        solution = None if game.position.layout.unchecked else workspace.analyst.verdict.only_solution
        work = partial(way_on, game, self._placements[:index], solution)
        found = await workspace.jobs.run(tr("Looking for a hint"), work, about=workspace.places.this_visit)
        name, time = game.position.layout.cell_name, clock_text(pause.seconds)
        heading = tr("Your longest pause") if index == self._longest[0] else tr("At this point")
        facts = [tr("It took you {time} to fill {cells}.", time=time, cells=all_of(map(name, pause.cells), MOST_NAMED))]
        if pause.wrong:
            cells, count = all_of(map(name, pause.wrong), MOST_NAMED), len(pause.wrong)
            wrong = trn(
                "Meanwhile {cells} held a wrong value.", "Meanwhile {cells} held wrong values.", count, cells=cells
            )
            facts.append(wrong)
        self.begin(heading, paragraph(*facts))
        self.board.set_position(found.position)
        if not (hardest := found.hardest):
            self.say(tr("No step of logic led on from here."))
            self.offer()
            return
        self.say(tr("There to be found: {technique}", technique=hardest.title), "heading")
        self.explain(*found.steps)
        back_here = tr("Review"), self._guide.show_review
        to_the_unit = partial(self._guide.show_unit, hardest.id, Part.LESSON, back_here)
        self.offer(onwards=(tr("Go to the lesson"), to_the_unit))


class TimeChart(QWidget):
    """A bar for each placement. Any can be clicked."""

    picked = Signal(int)

    def __init__(self, placements: Sequence[Placement], longest: Sequence[int]) -> None:
        super().__init__()
        self._seconds, self._longest, self._chosen = [each.seconds for each in placements], longest, longest[0]
        self.setAccessibleName(tr("Where the time went"))
        self.setFixedHeight(theme.scaled(72))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def choose(self, index: int) -> None:
        self._chosen = index
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(min(int(event.position().x() / self.width() * len(self._seconds)), len(self._seconds) - 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, pitch, most = theme.chrome(), self.width() / len(self._seconds), max(*self._seconds, 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for index, seconds in enumerate(self._seconds):
                resting = colours.muted if index in self._longest else colours.disabled
                painter.setBrush(QColor(colours.accent if index == self._chosen else resting))
                height = max(self.height() * seconds / most, 2)
                painter.drawRoundedRect(QRectF(index * pitch, self.height() - height, pitch * 0.75, height), 1.5, 1.5)

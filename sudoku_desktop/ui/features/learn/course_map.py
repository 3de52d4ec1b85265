"""The map of the course: what to do next, and every unit by its chapter."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout

from sudoku_desktop.course.syllabus import FIRST_UNIT, TRUNK, Chapter, Track, title_of, track_of, tracks
from sudoku_desktop.ui.features.learn.navigation import Navigator
from sudoku_desktop.ui.features.learn.unit_tile import unit_tile
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import Segments, button, label, row_of, set_tab_order, tab_stops
from sudoku_desktop.ui.widgets.tile_page import GAP, TilePage, even_row
from sudoku_desktop.ui.widgets.tiles import Offer, wide_tile
from sudoku_desktop.words import tr

TITLE_WIDTH = 190  # of a rule's name, beside its units


class CourseMap(TilePage):
    def __init__(self, guide: Navigator) -> None:
        super().__init__(tr("Learn"), from_the_top=True)
        self._guide, self._progress = guide, guide.progress
        trunk, on_sums, *others = tracks()
        tabs = {tr(trunk.title): [trunk], tr(on_sums.title): [on_sums], tr("Other rules"): others}
        on_view = guide.track or track_of(self._progress.next_unit() or "") or TRUNK
        shown = next(group for group in tabs.values() if on_view in group)
        self._units = [unit for track in shown for unit in track.units]
        switch = Segments({group[0]: (name, "") for name, group in tabs.items()})
        switch.setProperty("roomy", True)
        switch.choose(shown[0])
        switch.picked.connect(self._turn_to)
        self.column.addLayout(self._head(switch))
        self.column.addSpacing(4)
        self.column.addLayout(even_row(*map(wide_tile, self._offers())))
        for track in shown:
            for chapter in track.chapters:
                self._add_chapter(track, chapter)
        self.column.addSpacing(14)
        self.column.addLayout(self._links())
        set_tab_order(tab_stops(self.content))

    def _turn_to(self, track: Track) -> None:
        self._guide.track = track
        self._guide.show_map()

    def _head(self, switch: Segments) -> QHBoxLayout:
        units = self._units
        done = tr("{done} of {count} units done", done=sum(map(self._progress.is_behind, units)), count=len(units))
        words, row = QVBoxLayout(), QHBoxLayout()
        words.setSpacing(0)
        words.addWidget(label(done if self._progress.is_begun else tr("One technique at a time"), "muted"))
        words.addWidget(label(tr("The course"), "title"))
        row.addLayout(words, 1)
        row.addWidget(switch, 0, Qt.AlignmentFlag.AlignVCenter)
        return row

    def _offers(self) -> list[Offer]:
        guide = self._guide
        test = Offer(tr("Played before?"), guide.show_placement, tr("A short test skips what you know."), "good")
        is_new = FIRST_UNIT in self._units and not self._progress.is_begun
        return list(filter(None, (guide.next_lesson(self._units), test if is_new else None, guide.repeats())))

    def _add_chapter(self, track: Track, chapter: Chapter) -> None:
        grid, progress, next_unit = QGridLayout(), self._progress, self._progress.next_unit(self._units)
        grid.setSpacing(GAP - 4)
        columns = 3 if chapter.summary and len(chapter.units) % 3 == 0 else 2
        for place, unit in enumerate(chapter.units):
            number, command = track.units.index(unit) + 1, partial(self._guide.show_unit, unit)
            tile = unit_tile(number, title_of(unit), progress.standing(unit), command, is_next=unit == next_unit)
            grid.addWidget(tile, *divmod(place, columns))
        for column in range(columns):
            grid.setColumnStretch(column, 1)
        title, block = label(tr(chapter.title), "headline"), QVBoxLayout() if chapter.summary else QHBoxLayout()
        block.setSpacing(0)
        block.addWidget(title)
        if chapter.summary:
            block.addWidget(label(tr(chapter.summary), "muted"))
        else:
            title.setFixedWidth(theme.scaled(TITLE_WIDTH))
        block.addSpacing(8)
        block.addLayout(grid, 1)
        self.column.addSpacing(14 if chapter.summary else 6)
        self.column.addLayout(block)

    def _links(self) -> QHBoxLayout:
        guide = self._guide
        row = row_of(
            button(tr("All techniques"), partial(guide.show_reference, guide.to_the_map), "link"),
            button(tr("Placement test"), guide.show_placement, "link"),
            None,
        )
        row.setSpacing(24)
        return row

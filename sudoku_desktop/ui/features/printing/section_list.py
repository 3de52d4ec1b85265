"""A booklet's sections in a list, above the form of the one that is chosen."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec import structs
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QMenu, QVBoxLayout, QWidget

from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.booklets import MOST_PUZZLES
from sudoku_desktop.keeping.sources import Source
from sudoku_desktop.ui.features.printing.puzzle_picker import pick_games, unplayed
from sudoku_desktop.ui.features.printing.remembered_choices import MOST_SECTIONS, SectionChoices
from sudoku_desktop.ui.features.printing.section_forms import NewPuzzlesForm, PickedPuzzlesForm, SectionForm
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets.basics import button, icon_button, row_of, set_tab_order, tab_stops
from sudoku_desktop.words import number, tr, trn

_MOST_ROWS = 5


class SectionList(QWidget):
    changed = Signal()  # a section, their order, or which of them is chosen

    def __init__(self, collection: Source | None) -> None:
        super().__init__()
        self.forms: list[SectionForm] = []
        self._collection = collection
        self._list = QListWidget(self)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setAccessibleName(tr("Sections"))
        self._list.currentRowChanged.connect(self._refresh)
        self._add = button(tr("Add a section"), lambda: None, "menu")
        self._add.setMenu(self._menu())
        self._up = icon_button("up", tr("Move up"), partial(self._move, -1))
        self._down = icon_button("down", tr("Move down"), partial(self._move, 1))
        self._remove = icon_button("close", tr("Remove the section"), self._remove_chosen)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addWidget(self._list)
        self._column.addLayout(row_of(self._add, None, self._up, self._down, self._remove))
        self._column.addSpacing(6)

    @property
    def chosen(self) -> int:
        return self._list.currentRow()

    @property
    def problem(self) -> str:
        """Why the booklet cannot be made, or ""."""
        for place, form in enumerate(self.forms, 1):
            if form.problem:
                return tr("Section {number}: {problem}", number=place, problem=form.problem)
        if (total := sum(form.count for form in self.forms)) > MOST_PUZZLES:
            counts = {"most": number(MOST_PUZZLES), "total": number(total)}
            return tr("A booklet holds up to {most} puzzles, and these sections have {total}.", **counts)
        return ""

    def choices(self) -> tuple[SectionChoices, ...]:
        """Of the sections of new puzzles."""
        return tuple(form.choices() for form in self.forms if isinstance(form, NewPuzzlesForm) and not form.problem)

    def show_sections(self, forms: Iterable[SectionForm]) -> None:
        """In place of the present ones."""
        while self.forms:
            self._discard(0)
        for form in forms:
            self._take(form)
        self._refresh(0)

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.addAction(tr("&New puzzles"), self._add_new)
        menu.addAction(tr("From the &library…"), lambda: flows.run(self._add_picked))
        if collection := self._collection:
            menu.addAction(tr("The open &collection"), lambda: self._add_games(collection.games))
        return menu

    def _add_new(self) -> None:
        """Like the last such section."""
        last = (SectionChoices(), *self.choices())[-1]
        self._append(NewPuzzlesForm(structs.replace(last, heading="")))

    async def _add_picked(self) -> None:
        self._add_games(await pick_games(self, self._collection))

    def _add_games(self, games: Sequence[Game]) -> None:
        self._append(PickedPuzzlesForm(unplayed(games)))

    def _append(self, form: SectionForm) -> None:
        self._take(form)
        self._refresh(len(self.forms) - 1)

    def _take(self, form: SectionForm) -> None:
        self.forms.append(form)
        self._column.addWidget(form)
        form.changed.connect(lambda: self._refresh(self.chosen))

    def _discard(self, place: int) -> None:
        form = self.forms.pop(place)
        self._column.removeWidget(form)
        form.hide()
        form.deleteLater()

    def _remove_chosen(self) -> None:
        self._discard(self.chosen)
        self._refresh(min(self.chosen, len(self.forms) - 1))

    def _move(self, step: int) -> None:
        self.forms.insert(self.chosen + step, self.forms.pop(self.chosen))
        self._refresh(self.chosen + step)

    def _refresh(self, chosen: int) -> None:
        with QSignalBlocker(self._list):
            if self._list.count() != len(self.forms):
                self._list.clear()
                self._list.addItems([""] * len(self.forms))
                set_tab_order(tab_stops(self.window()))
            self._list.setCurrentRow(chosen)
        for place, form in enumerate(self.forms):
            text = trn("{heading} ({count} puzzle)", "{heading} ({count} puzzles)", form.count, heading=form.heading)
            self._list.item(place).setText(text)
            form.setVisible(place == chosen)
        rows = min(len(self.forms), _MOST_ROWS)
        self._list.setFixedHeight(rows * self._list.sizeHintForRow(0) + 2 * self._list.frameWidth())
        self._add.setEnabled(len(self.forms) < MOST_SECTIONS)
        self._up.setEnabled(chosen > 0)
        self._down.setEnabled(chosen < len(self.forms) - 1)
        self._remove.setEnabled(len(self.forms) > 1)
        self.changed.emit()

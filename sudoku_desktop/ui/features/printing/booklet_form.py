"""All the choices for a booklet: presets on the first tab, and its puzzles and its pages on the others."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.booklets import Unfinished
from sudoku_desktop.keeping.sources import Source
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.render.booklet import Booklet, BookletEntry
from sudoku_desktop.render.paper import Style
from sudoku_desktop.ui.features.printing.booklet_order import Made, Order, Task
from sudoku_desktop.ui.features.printing.choices import StyleForm, text_field
from sudoku_desktop.ui.features.printing.presets import PresetList
from sudoku_desktop.ui.features.printing.puzzle_picker import unplayed
from sudoku_desktop.ui.features.printing.remembered_choices import Choices, SectionChoices, last_choices, remember
from sudoku_desktop.ui.features.printing.section_forms import NewPuzzlesForm, PickedPuzzlesForm, SectionForm
from sudoku_desktop.ui.features.printing.section_list import SectionList
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.widgets.basics import Segments, tab_stops
from sudoku_desktop.ui.widgets.scroller import Scroller
from sudoku_desktop.words import tr


class BookletForm(QWidget):
    changed = Signal(object)  # with the place of the section that it concerns, if any
    front_changed = Signal()  # something that shows on the first page

    def __init__(self, settings: Settings, collection: Source | None) -> None:
        super().__init__()
        self._settings, self._is_reprint = settings, False
        self._sections, self._style = SectionList(collection), StyleForm(self, settings, several=True)
        self._title = text_field(tr("Title"), "")
        self._subtitle = text_field(tr("Subtitle"), "", tr("For the title page"))
        self._style.form.insertRow(0, tr("&Title"), self._title)
        self._style.form.insertRow(1, tr("S&ubtitle"), self._subtitle)
        self._pages = QWidget()
        self._pages.setLayout(self._style.form)
        self._presets = PresetList(last_choices(settings))
        tabs = {self._presets: tr("Presets"), self._sections: tr("Sections"), self._pages: tr("Title and pages")}
        self._tabs = Segments({tab: (text, "") for tab, text in tabs.items()})
        self._lay_out()
        self._tabs.picked.connect(self._show_tab)
        self._presets.picked.connect(self._take_preset)
        self._sections.changed.connect(lambda: self.changed.emit(self._sections.chosen))
        for signal in self._title.textEdited, self._subtitle.textEdited, self._style.changed:
            signal.connect(lambda: self.changed.emit(None))
        for signal in (
            self._subtitle.textEdited,
            *(self._style.checks[key].clicked for key in ("title_page", "worked_example")),
        ):
            signal.connect(self.front_changed)
        self._show_tab(self._sections)

    @property
    def problem(self) -> str:
        return self._sections.problem

    def order(self) -> Order:
        """It must have no problem."""
        sections = tuple(form.order() for form in self._sections.forms)
        return Order(sections, self._style.style, self._title.text(), self._subtitle.text())

    def show_last_choices(self) -> None:
        self._show_choices(last_choices(self._settings))
        self._show_tab(self._presets)

    def show_games(self, title: str, games: Sequence[Game]) -> None:
        self._show_pages(title, "", last_choices(self._settings).style)
        self._sections.show_sections([PickedPuzzlesForm(unplayed(games))])

    def show_booklet(self, booklet: Booklet) -> None:
        self._is_reprint = True
        self._show_pages(booklet.title, booklet.subtitle, booklet.style)
        self._sections.show_sections(
            PickedPuzzlesForm([entry.game for entry in entries], heading, per_page)
            for heading, entries, per_page in booklet.sections
        )

    def show_unfinished(self, booklet: Booklet, unfinished: Unfinished) -> Made:
        """As it was ordered. Gives the puzzles that are made."""
        self._is_reprint, entries, made = True, iter(booklet.entries), dict[Task, BookletEntry]()
        self._show_pages(booklet.title, booklet.subtitle, booklet.style)
        forms: list[SectionForm] = []
        for plan, waiting in zip(unfinished.plan, map(iter, unfinished.waiting), strict=True):
            own = [next(entries) if is_made else None for is_made in plan.is_made]
            if plan.recipe:
                alphabet = plan.alphabet or Alphabet.NUMBERS
                forms.append(
                    NewPuzzlesForm(
                        SectionChoices(plan.recipe, alphabet, len(own), plan.heading, plan.per_page, plan.ramp)
                    )
                )
            else:
                games = [entry.game if entry else next(waiting) for entry in own]
                forms.append(PickedPuzzlesForm(games, plan.heading, plan.per_page, plan.alphabet))
            if not forms[-1].problem:
                made |= {task: entry for task, entry in zip(forms[-1].order().tasks, own, strict=True) if entry}
        self._sections.show_sections(forms)
        return made

    def remember(self) -> None:
        """A booklet of picked puzzles leaves the last title and sections, and an old booklet leaves everything."""
        if self._is_reprint:
            return
        if choices := self._choices():
            remember(self._settings, choices)
        else:
            remember(self._settings, structs.replace(last_choices(self._settings), style=self._style.style))

    def _choices(self) -> Choices | None:
        sections = self._sections.choices()
        return Choices(self._title.text(), self._subtitle.text(), self._style.style, sections) if sections else None

    def _show_choices(self, choices: Choices) -> None:
        self._show_pages(choices.title, choices.subtitle, choices.style)
        self._sections.show_sections(map(NewPuzzlesForm, choices.sections))

    def _take_preset(self, choices: Choices) -> None:
        """On the paper that is chosen."""
        self._is_reprint = False
        self._show_choices(structs.replace(choices, style=replace(choices.style, paper=self._style.style.paper)))
        self._presets.show_current(choices)
        self.front_changed.emit()

    def _lay_out(self) -> None:
        tabs = QVBoxLayout()
        for tab in self._tabs.buttons:
            tabs.addWidget(tab)
        tabs.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        column.addWidget(self._tabs)
        column.addWidget(Scroller(tabs, 0.6), 1)
        # A steady width, so that the preview does not jump as rows come and go.
        self.setFixedWidth(
            min(self.fontMetrics().averageCharWidth() * 62, int(self.screen().availableSize().width() * 0.58))
        )

    def _show_tab(self, tab: QWidget) -> None:
        self._tabs.choose(tab)
        for each in self._tabs.buttons:
            each.setVisible(each is tab)
        if tab is self._presets:
            self._presets.show_current(self._choices())
            self._tabs.buttons[tab].setFocus()  # a focused preset would look like the chosen one
        else:
            next(tab_stops(tab)).setFocus()

    def _show_pages(self, title: str, subtitle: str, style: Style) -> None:
        self._title.setText(title)
        self._subtitle.setText(subtitle)
        self._style.show_style(style)

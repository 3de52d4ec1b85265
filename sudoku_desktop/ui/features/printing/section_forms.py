"""The forms for one section of a booklet: of new puzzles, or of picked ones."""

from collections.abc import Sequence
from dataclasses import replace
from random import SystemRandom

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QVBoxLayout, QWidget

from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.booklets import MOST_PUZZLES
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.puzzle.variants import describe
from sudoku_desktop.render.paper import PUZZLES_TO_A_PAGE
from sudoku_desktop.ui.features.printing.booklet_order import SectionOrder
from sudoku_desktop.ui.features.printing.choices import text_field
from sudoku_desktop.ui.features.printing.remembered_choices import SectionChoices
from sudoku_desktop.ui.forms.layout_form import alphabet_options, narrow_form
from sudoku_desktop.ui.forms.recipe_form import RecipeForm
from sudoku_desktop.ui.widgets.basics import Picker, check_box, row_of, spin_box
from sudoku_desktop.words import tr, trn


class SectionForm(QWidget):
    changed = Signal()

    def __init__(self, form: QFormLayout, heading: str, count: int, most: int, per_page: int | None) -> None:
        """Puts the rows that every section has at the top of the form."""
        super().__init__()
        self._heading = text_field(tr("Heading"), heading)
        self._count = spin_box(tr("Number of puzzles"), 1, most, count)
        counts = {each: trn("{count} to a page", "{count} to a page", each) for each in PUZZLES_TO_A_PAGE}
        self._per_page = Picker(tr("Puzzles to a page"), {None: tr("Automatic layout"), **counts}, per_page)
        form.insertRow(0, tr("&Heading"), self._heading)
        form.insertRow(1, tr("Puzzles"), row_of(self._count, self._per_page, None))
        for signal in self._heading.textChanged, self._count.valueChanged, self._per_page.currentIndexChanged:
            signal.connect(self.changed)
        self.changed.connect(self._suggest_heading)

    @property
    def heading(self) -> str:
        return self._heading.text().strip() or self._description()

    @property
    def count(self) -> int:
        return self._count.value()

    @property
    def problem(self) -> str:
        """Why it cannot be made, or ""."""
        return ""

    def order(self) -> SectionOrder:
        """It must have no problem."""
        raise NotImplementedError

    def _description(self) -> str:
        raise NotImplementedError

    def _suggest_heading(self) -> None:
        self._heading.setPlaceholderText(self._description())


class NewPuzzlesForm(SectionForm):
    def __init__(self, start: SectionChoices) -> None:
        recipe_form = RecipeForm(start.recipe, start.alphabet, embedded=True)
        super().__init__(recipe_form.form, start.heading, start.count, MOST_PUZZLES, start.per_page)
        self._form, self._seed = recipe_form, start.recipe.seed
        if self._seed is None:
            self._seed = SystemRandom().randrange(1 << 31)
        self._ramp = check_box(tr("Start from two blanks"), start.ramp)
        self._ramp.setToolTip(tr("The blanks grow in number, up to a whole puzzle of this level."))
        self._ramp.toggled.connect(self.changed)
        recipe_form.form.insertRow(2, "", self._ramp)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(recipe_form)
        recipe_form.changed.connect(self.changed)
        self._suggest_heading()

    @property
    def problem(self) -> str:
        return self._form.problem

    def order(self) -> SectionOrder:
        recipe = self._form.recipe
        seeded = replace(recipe, seed=self._seed) if recipe.seed is None else recipe
        return SectionOrder(
            self.heading, self._per_page.chosen, self._form.alphabet, seeded, self.count, self._ramp.isChecked()
        )

    def choices(self) -> SectionChoices:
        """Without the seed, which would give the same puzzles again. It must have no problem."""
        recipe = replace(self._form.recipe, seed=None)
        return SectionChoices(
            recipe, self._form.alphabet, self.count, self._heading.text(), self._per_page.chosen, self._ramp.isChecked()
        )

    def _description(self) -> str:
        level = self._form.level.chosen
        return " · ".join(filter(None, (self._form.description, "" if level is None else level.label)))


class PickedPuzzlesForm(SectionForm):
    def __init__(
        self, games: Sequence[Game], heading: str = "", per_page: int | None = None, alphabet: Alphabet | None = None
    ) -> None:
        form = narrow_form()
        super().__init__(form, heading, len(games), len(games), per_page)
        self._games = tuple(games)
        layouts = {game.position.layout for game in games}
        self._kinds = {describe(layout) for layout in layouts}
        alphabets = alphabet_options(max(layout.size for layout in layouts))
        self._symbols = Picker(tr("Symbols"), {None: tr("As they were saved"), **alphabets}, alphabet)
        self._symbols.currentIndexChanged.connect(self.changed)
        form.addRow(tr("Sy&mbols"), self._symbols)
        self.setLayout(form)
        self._suggest_heading()

    def order(self) -> SectionOrder:
        return SectionOrder(self.heading, self._per_page.chosen, self._symbols.chosen, self._games, self.count)

    def _description(self) -> str:
        return next(iter(self._kinds)) if len(self._kinds) == 1 else tr("Mixed puzzles")

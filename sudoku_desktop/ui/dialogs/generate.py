"""Choosing what to generate."""

from collections.abc import Callable

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from sudoku_desktop.generator.recipe import Recipe, clue_target
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.puzzle.variants import variants_of
from sudoku_desktop.ui.dialogs.base import Dialog
from sudoku_desktop.ui.dialogs.rules import RulesForm, box_of
from sudoku_desktop.ui.widgets import Picker, check_box, label, row_of, slider

LEVELS = {
    Level.BEGINNER: "Beginner: singles in boxes",
    Level.EASY: "Easy: any single",
    Level.MEDIUM: "Medium: pointing and pairs",
    Level.HARD: "Hard: triples, fish and wings",
    Level.EXPERT: "Expert: chains and rectangles",
    Level.EXTREME: "Extreme: trial",
    None: "By the number of clues",
}
SYMMETRIES = {
    Symmetry.ROTATE_180: "Half turn",
    Symmetry.ROTATE_90: "Quarter turn",
    Symmetry.MIRROR: "Left to right",
    Symmetry.FLIP: "Top to bottom",
    Symmetry.DIAGONAL: "Falling diagonal",
    Symmetry.ANTIDIAGONAL: "Rising diagonal",
    Symmetry.NONE: "None",
}
EFFORTS = {1: "Quick", 10: "Ten times longer", 100: "A hundred times longer"}


class RecipeForm(RulesForm):
    def __init__(self, layout: Layout, last: Recipe | None = None) -> None:
        """Starts from the last recipe, or else from the open puzzle's rules."""
        start = last or Recipe(
            box_of(layout), frozenset(variants_of(layout)), level=Level.EASY, symmetry=Symmetry.ROTATE_180
        )
        super().__init__(start.box, start.variants)
        self.level = Picker("Level", LEVELS, start.level)
        self.density = slider("Difficulty by the number of clues", 0, 100, round(start.difficulty * 100))
        self._clues = label(wrap=False)
        self._clues.setMinimumWidth(self.fontMetrics().horizontalAdvance("0.00: 0000 clues"))
        self.several = check_box("&Allow several solutions", not start.unique)
        self.symmetry = Picker("Symmetry", SYMMETRIES, start.symmetry)
        self.effort = Picker("Effort", EFFORTS, start.effort)
        self.effort.setToolTip("How long to look for fewer clues or a rare level")
        self.seed = QLineEdit(placeholderText="Random")
        self.seed.setToolTip("The same seed gives the same puzzle")
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), self))
        self._density_row = row_of(self.density, self._clues)
        self.form.addRow("&Level", self.level)
        self.form.addRow("Difficulty", self._density_row)
        self.form.addRow("", self.several)
        self.form.addRow("S&ymmetry", self.symmetry)
        self.form.addRow("Effo&rt", self.effort)
        self.form.addRow("See&d", self.seed)
        for signal in self.level.currentIndexChanged, self.density.valueChanged, self.validity_changed:
            signal.connect(self._show_density)
        self._show_density()

    def _show_density(self) -> None:
        self.form.setRowVisible(self._density_row, self.level.chosen is None)
        self.form.setRowVisible(self.several, self.level.chosen is None)
        difficulty = self.density.value() / 100
        self._clues.setText(f"{difficulty:.2f}: {clue_target(self.box[0] * self.box[1], difficulty)} clues")

    @property
    def recipe(self) -> Recipe:
        return Recipe(
            self.box,
            self.variants,
            difficulty=self.density.value() / 100,
            level=self.level.chosen,
            symmetry=self.symmetry.chosen,
            unique=self.level.chosen is not None or not self.several.isChecked(),
            seed=int(self.seed.text()) if self.seed.text() else None,
            effort=self.effort.chosen,
        )


class GenerateDialog(Dialog):
    def __init__(self, parent: QWidget, layout: Layout, last: Recipe | None, then: Callable[[Recipe], None]) -> None:
        super().__init__(parent, "Generate a puzzle")
        self.rules = RecipeForm(layout, last)
        self.body.addWidget(self.rules)
        confirm = self.add_button("Generate", self.accept, default=True)
        self.rules.validity_changed.connect(confirm.setEnabled)
        self.accepted.connect(lambda: then(self.rules.recipe))

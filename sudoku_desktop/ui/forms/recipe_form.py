"""Choosing what to generate."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import msgspec
from PySide6.QtCore import QRegularExpression, QSignalBlocker
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from sudoku_desktop.generator.limits import possible_levels, possible_symmetries, refusal
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.step import Family, Level
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.ui.forms.layout_form import LayoutForm
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.widgets.basics import Fold, Picker, check_box, label, row_of, slider
from sudoku_desktop.words import mark, tr, trn

LEVELS = {
    Level.BEGINNER: mark("Beginner: look at one box at a time"),
    Level.EASY: mark("Easy: needs no pencil marks"),
    Level.MEDIUM: mark("Medium: needs a few pencil marks"),
    Level.HARD: mark("Hard: needs patterns among the marks"),
    Level.EXPERT: mark("Expert: needs chains of reasoning"),
    Level.EXTREME: mark("Extreme: beyond the usual techniques"),
    None: mark("By the number of clues"),
}
SYMMETRIES = {
    Symmetry.ROTATE_180: mark("Half turn"),
    Symmetry.ROTATE_90: mark("Quarter turn"),
    Symmetry.MIRROR: mark("Left to right"),
    Symmetry.FLIP: mark("Top to bottom"),
    Symmetry.DIAGONAL: mark("Falling diagonal"),
    Symmetry.ANTIDIAGONAL: mark("Rising diagonal"),
    Symmetry.NONE: mark("No symmetry"),
}
EFFORTS = {1: mark("Quick"), 10: mark("Ten times longer"), 100: mark("A hundred times longer")}


class RecipeForm(LayoutForm):
    def __init__(self, start: Recipe, alphabet: Alphabet, *, embedded: bool = False) -> None:
        self.level = Picker(tr("Level"), {each: tr(text) for each, text in LEVELS.items()}, start.level)
        self._wanted_level = start.level
        self.density = slider(tr("Difficulty by the number of clues"), 0, 100, round(start.difficulty * 100))
        self._clues = label(wrap=False)
        self._clues.setMinimumWidth(self._clues.fontMetrics().horizontalAdvance(_clue_count(1000)))
        self.several = check_box(tr("&Allow several solutions"), not start.unique)
        self.symmetry = Picker(tr("Symmetry"), {each: tr(text) for each, text in SYMMETRIES.items()}, start.symmetry)
        self.technique = Picker(tr("Technique"), _techniques(with_rules=True), start.technique)
        self.technique.setToolTip(tr("A technique that you will need to solve it"))
        self.effort = Picker(tr("Effort"), {each: tr(text) for each, text in EFFORTS.items()}, start.effort)
        self.effort.setToolTip(tr("How long to look for fewer clues or a rare level"))
        self.seed = QLineEdit(placeholderText=tr("Random"))
        self.seed.setAccessibleName(tr("Seed"))
        self.seed.setToolTip(tr("The same seed gives the same puzzle"))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), self.seed))
        self.advanced = Fold(tr("Technique, symmetry, effort and seed"), start.effort > 1 or bool(start.technique))
        self._density_row = row_of(self.density, self._clues)
        super().__init__(start.box, start.variants, alphabet, embedded=embedded)  # which asks for the `refusal`
        self.form.insertRow(0, tr("&Level"), self.level)
        self.form.insertRow(1, "", self._density_row)
        self.form.insertRow(2, "", self.several)
        self.form.addRow("", self.advanced)
        self.form.addRow(tr("&Needs"), self.technique)
        self.form.addRow(tr("S&ymmetry"), self.symmetry)
        self.form.addRow(tr("Effo&rt"), self.effort)
        self.form.addRow(tr("See&d"), self.seed)
        self.technique.currentIndexChanged.connect(self._follow_technique)
        self.level.currentIndexChanged.connect(self._follow_level)
        for picker in self.level, self.technique, self.symmetry, self.effort:
            picker.currentIndexChanged.connect(self.refresh)
        for signal in self.density.valueChanged, self.several.toggled, self.seed.textChanged:
            signal.connect(self.changed)
        for signal in self.changed, self.advanced.toggled:
            signal.connect(self._show_own_rows)
        self._show_own_rows()

    def refusal(self) -> str:
        return refusal(self.recipe)

    def refresh(self) -> None:
        with suppress(PuzzleError):  # which is about to be shown as the problem
            possible = possible_symmetries(self.recipe)
            self.symmetry.offer({each: tr(text) for each, text in SYMMETRIES.items() if each in possible})
            self._offer_levels(possible_levels(self.recipe))
        super().refresh()

    def _offer_levels(self, levels: Sequence[Level]) -> None:
        """A grid too small for the wanted level takes its hardest. A larger one gets the wanted level back."""
        with QSignalBlocker(self.level):
            self.level.offer({each: tr(text) for each, text in LEVELS.items() if each is None or each in levels})
            self.level.choose(None if self._wanted_level is None else min(self._wanted_level, max(levels)))
        self.technique.offer(_techniques(with_rules=bool(self.recipe.kinds), hardest=max(levels)))

    def _follow_technique(self) -> None:
        if self.technique.chosen:
            self.level.choose(TECHNIQUES[self.technique.chosen].level)

    def _follow_level(self) -> None:
        """A puzzle can need a technique of its own level or of an easier one."""
        level, key = self.level.chosen, self.technique.chosen
        self._wanted_level = level
        if key and (level is None or level < TECHNIQUES[key].level):
            self.technique.choose("")

    def _show_own_rows(self) -> None:
        self.form.setRowVisible(self._density_row, self.level.chosen is None)
        self.form.setRowVisible(self.several, self.level.chosen is None)
        for row in self.technique, self.symmetry, self.effort, self.seed:
            self.form.setRowVisible(row, self.advanced.isChecked())
        # Rules take the place of clues, so with them the count cannot be told beforehand.
        recipe = None if self.problem else self.recipe
        self._clues.setText(_clue_count(recipe.clues_at(recipe.difficulty)) if recipe and not recipe.kinds else "")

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
            technique=self.technique.chosen,
        )


def remember_choices(settings: Settings, recipe: Recipe, alphabet: Alphabet) -> None:
    """All but the seed, which would give the same puzzle again."""
    choices = msgspec.to_builtins(replace(recipe, seed=None)) | {"alphabet": alphabet}
    settings.update(last_recipe=json.dumps(choices))


def last_choices(settings: Settings) -> tuple[Recipe, Alphabet]:
    with suppress(ValueError, KeyError, msgspec.ValidationError):  # there are none yet, or the settings were edited
        saved = json.loads(settings.preferences.last_recipe)
        return msgspec.convert(saved, Recipe), Alphabet(saved["alphabet"])
    return Recipe(level=Level.EASY, symmetry=Symmetry.ROTATE_180), Alphabet.NUMBERS


def _techniques(*, with_rules: bool, hardest: Level = Level.EXTREME) -> dict[str, str]:
    offered = (each for each in TECHNIQUES.values() if with_rules or each.family is not Family.RULE)
    return {"": tr("Any technique")} | {
        each.id: f"{each.label} · {each.level.label}" for each in offered if each.level <= hardest
    }


def _clue_count(count: int) -> str:
    return trn("{count} clue", "{count} clues", count)

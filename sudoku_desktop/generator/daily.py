"""The puzzles of the day. They come from the date alone, so everyone gets the same ones with no network."""

from datetime import date
from enum import StrEnum

from sudoku_desktop import generator
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.words import tr


class Daily(StrEnum):
    """One of a day's four puzzles. Journals store the values."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    KILLER = "killer"

    @property
    def level(self) -> Level:
        return Level.MEDIUM if self is Daily.KILLER else Level[self.name]

    @property
    def label(self) -> str:
        return tr("Killer") if self is Daily.KILLER else self.level.label

    def recipe(self, day: date) -> "generator.recipe.Recipe":
        """No engine has a say in these searches. The model only proves the result."""
        seed = (day.year * 10_000 + day.month * 100 + day.day) * 10 + list(Daily).index(self)
        variants = frozenset({self.value} if self is Daily.KILLER else ())
        return generator.recipe.Recipe(variants=variants, level=self.level, symmetry=Symmetry.ROTATE_180, seed=seed)

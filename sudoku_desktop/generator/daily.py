"""The puzzle of the day. It comes from the date alone, so everyone gets the same one with no network."""

from datetime import date

from sudoku_desktop import generator
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.symmetry import Symmetry

# From Monday to Sunday. Changing these, or the recipe, would change the puzzles of past days.
_LEVELS = Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD


def daily_level(day: date) -> Level:
    return _LEVELS[day.weekday()]


def daily_recipe(day: date) -> "generator.recipe.Recipe":
    seed = day.year * 10_000 + day.month * 100 + day.day
    return generator.recipe.Recipe(level=daily_level(day), symmetry=Symmetry.ROTATE_180, seed=seed)

from dataclasses import replace
from types import SimpleNamespace

import pytest

from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.ui.forms.recipe_form import last_choices, remember_choices

RECIPE = Recipe((3, 2), frozenset({"killer", "x"}), 0.5, Level.HARD, Symmetry.ROTATE_180, effort=4)


def holding(text):
    preferences = SimpleNamespace(last_recipe=text)
    return SimpleNamespace(preferences=preferences, update=vars(preferences).update)


def test_the_choices_come_back_without_their_seed():
    settings = holding("")
    remember_choices(settings, replace(RECIPE, seed=7), Alphabet("A-Z"))
    assert last_choices(settings) == (RECIPE, Alphabet("A-Z"))


def test_the_choices_that_an_earlier_release_stored_still_hold():
    stored = """{"box": [3, 2], "difficulty": 0.5, "level": 3, "symmetry": "rotate180", "unique": true,
        "effort": 4, "variants": ["killer", "x"], "alphabet": "numbers"}"""
    assert last_choices(holding(stored)) == (RECIPE, Alphabet.NUMBERS)


@pytest.mark.parametrize("text", ["[]", "{}", "3", '{"effort": 0, "alphabet": "numbers"}', '{"box": "wide"}'])
def test_damaged_choices_give_the_defaults(text):
    assert last_choices(holding(text)) == last_choices(holding(""))

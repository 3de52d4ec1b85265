"""The Generate dialog."""

from PySide6.QtWidgets import QWidget

from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.ui.forms.dialogs import Dialog
from sudoku_desktop.ui.forms.recipe_form import RecipeForm, last_choices, remember_choices
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.words import tr


async def choose_recipe(parent: QWidget, settings: Settings) -> tuple[Recipe, Alphabet]:
    dialog, form = Dialog(parent, tr("Generate a puzzle")), RecipeForm(*last_choices(settings))
    dialog.body.addWidget(form)
    dialog.fit_to_content()
    form.validity_changed.connect(dialog.add_button(tr("Generate"), dialog.accept, default=True).setEnabled)
    choices = await dialog.answer(lambda: (form.recipe, form.alphabet))
    remember_choices(settings, *choices)
    return choices

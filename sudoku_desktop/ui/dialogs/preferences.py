"""The settings. Each takes effect at once."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QFormLayout, QWidget

from sudoku_desktop.solver.answers import Engine
from sudoku_desktop.ui.dialogs.base import Dialog
from sudoku_desktop.ui.settings import Appearance, Settings
from sudoku_desktop.ui.widgets import Picker, check_box, label

APPEARANCES = {Appearance.SYSTEM: "As the system", Appearance.LIGHT: "Light", Appearance.DARK: "Dark"}
ENGINES = {Engine.CLASP: "clasp (fastest)", Engine.HIGHS: "HiGHS (branch and cut)"}
PAPERS = {False: "A4", True: "Letter"}
SWITCHES = {
    "show_mistakes": "Show &mistakes at once",
    "tidy_marks": "&Remove marks that an entry rules out",
    "show_clock": "Show the &clock",
}


def setting_picker(settings: Settings, key: str, name: str, options: Mapping[Any, str]) -> Picker:
    picker = Picker(name, options, getattr(settings.preferences, key))
    picker.currentIndexChanged.connect(lambda: settings.update(**{key: picker.chosen}))
    return picker


def paper_picker(settings: Settings) -> Picker:
    return setting_picker(settings, "letter_paper", "Paper", PAPERS)


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, "Settings", "Close")
        form = QFormLayout()
        form.setSpacing(10)
        form.addRow("&Appearance", setting_picker(settings, "appearance", "Appearance", APPEARANCES))
        for index, (key, text) in enumerate(SWITCHES.items()):
            check = check_box(text, getattr(settings.preferences, key))
            check.toggled.connect(lambda on, key=key: settings.update(**{key: on}))
            form.addRow("" if index else "While playing", check)
        form.addRow("&Engine", setting_picker(settings, "engine", "Engine", ENGINES))
        form.addRow("", label("For Solve, All solutions and Count.\nThe live verdict always uses clasp.", "muted"))
        self.body.addLayout(form)

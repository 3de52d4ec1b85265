"""A puzzle's title, author and other free text."""

from collections.abc import Callable
from dataclasses import asdict, replace

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from sudoku_desktop.game.game import Details
from sudoku_desktop.ui.dialogs.base import Dialog

CAPTIONS = {"level": "Stated level", "address": "Web address"}


class DetailsDialog(Dialog):
    def __init__(self, parent: QWidget, details: Details, then: Callable[[Details], None]) -> None:
        super().__init__(parent, "Title and details")
        self._details = details
        self.fields = {name: QLineEdit(text) for name, text in asdict(details).items()}
        form = QFormLayout()
        for name, field in self.fields.items():
            form.addRow(CAPTIONS.get(name, name.capitalize()), field)
        self._shown = {name: field.text() for name, field in self.fields.items()}
        self.body.addLayout(form)
        self.setMinimumWidth(480)
        self.add_button("Apply", self.accept, default=True)
        self.accepted.connect(lambda: then(self._edited()))

    def _edited(self) -> Details:
        """An untouched field keeps its text, which may have been too long for it."""
        texts = {name: field.text() for name, field in self.fields.items()}
        return replace(self._details, **{name: text for name, text in texts.items() if text != self._shown[name]})

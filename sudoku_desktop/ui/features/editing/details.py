"""A puzzle's title, author and other free text."""

from dataclasses import replace

from PySide6.QtWidgets import QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from sudoku_desktop.game.game import Details
from sudoku_desktop.logic.rating import Rating
from sudoku_desktop.ui.forms.dialogs import Dialog
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import label
from sudoku_desktop.words import mark, number, tr

CAPTIONS = {
    "title": mark("Title"),
    "author": mark("Author"),
    "finish_message": mark("Finishing message"),
    "comment": mark("Comment"),
    "date": mark("Date"),
    "source": mark("Source"),
    "level": mark("Stated level"),
    "address": mark("Web address"),
}


class DetailsDialog(Dialog):
    def __init__(self, parent: QWidget, details: Details, rating: Rating | None, *, is_unsolved: bool = False) -> None:
        super().__init__(parent, tr("Title and details"))
        self._details = details
        self.fields = {
            name: QLineEdit(getattr(details, name))
            for name in CAPTIONS
            if not (is_unsolved and name == "finish_message")
        }
        self._description = QPlainTextEdit(details.description, tabChangesFocus=True)
        self._description.setMaximumHeight(self.fontMetrics().lineSpacing() * 7)
        form = QFormLayout()
        for name, field in self.fields.items():
            form.addRow(tr(CAPTIONS[name]), field)
        form.insertRow(2, tr("Description or rules"), self._description)
        if rating:
            text = tr(
                "{level}, with a score of {score}. Hardest step: {technique}",
                level=rating.level.label,
                score=number(round(rating.score)),
                technique=rating.hardest_label,
            )
            form.addRow(tr("Our rating"), label(text, "muted"))
        self._shown = self._texts()
        self.body.addLayout(form)
        self.setMinimumWidth(theme.scaled(560))
        self.add_button(tr("Apply"), self.accept, default=True)

    def edited(self) -> Details:
        """An untouched field keeps its text, which may have been too long for it."""
        return replace(
            self._details, **{name: text for name, text in self._texts().items() if text != self._shown[name]}
        )

    def _texts(self) -> dict[str, str]:
        return {name: field.text() for name, field in self.fields.items()} | {
            "description": self._description.toPlainText()
        }

"""The licences of the program's parts. A packaged program adds those of the libraries that it brings."""

from pathlib import Path

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from sudoku_desktop.assets import asset
from sudoku_desktop.ui.forms.dialogs import Dialog
from sudoku_desktop.ui.widgets.basics import Picker, row_of
from sudoku_desktop.words import tr


class LicencesDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Licences"), tr("Close"))
        folders = sorted(asset("licences").iterdir(), key=lambda folder: folder.name.lower())
        part = Picker(tr("Part of the program"), {folder: folder.name for folder in folders}, asset("licences", "Qt"))
        text = QPlainTextEdit(_texts_in(part.chosen), readOnly=True, tabChangesFocus=True)
        text.setAccessibleName(tr("Licence"))
        text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        part.currentIndexChanged.connect(lambda: text.setPlainText(_texts_in(part.chosen)))
        self.body.addLayout(row_of(part, None))
        self.body.addWidget(text, 1)
        self.resize_within_screen(760, 600)


def _texts_in(folder: Path) -> str:
    """Each file under its name, with those in subfolders last."""
    files = sorted(filter(Path.is_file, folder.rglob("*")), key=lambda file: (len(file.parts), file))
    return "\n\n".join(
        f"━━ {file.relative_to(folder)} ━━\n\n{file.read_text(encoding='utf-8', errors='replace')}" for file in files
    )

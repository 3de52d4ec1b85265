"""Questions that must be answered, and the file dialogs."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from sudoku_desktop.files.storage import make_folder, puzzles_folder
from sudoku_desktop.puzzle.errors import PuzzleError

PUZZLE_SUFFIXES = "sudoku txt csv tsv sdk sdm ss opensudoku ipuz xml sav json jsonl"


def message_box(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent, textFormat=Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(title)
    box.setText(text)
    return box


def ask(parent: QWidget, title: str, text: str, choices: Mapping[str, Callable[[], object]]) -> None:
    """The first choice is the safe one and the default. Cancel is always there."""
    box = message_box(parent, title, text)
    roles = QMessageBox.ButtonRole.AcceptRole, QMessageBox.ButtonRole.DestructiveRole
    buttons = [box.addButton(choice, role) for choice, role in zip(choices, roles, strict=False)]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(box.addButton("Cancel", QMessageBox.ButtonRole.RejectRole))
    for button, choice in zip(buttons, choices.values(), strict=True):
        button.clicked.connect(lambda _=False, choice=choice: choice())
    box.open()


def file_name(title: str) -> str:
    """Without the signs that some file system forbids."""
    return re.sub(r'[<>:"/\\|?*\x00-\x1f]+', " ", title).strip(" .")[:100] or "Untitled"


def choose_file_to_open(parent: QWidget, beside: Path | None, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, "Open a puzzle", beside.parent if beside else _home(), then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([f"Puzzles ({' '.join(f'*.{each}' for each in PUZZLE_SUFFIXES.split())})", "All files (*)"])
    dialog.open()


def choose_file_to_save(
    parent: QWidget, title: str, suggestion: Path | str, kind: str, then: Callable[[Path], object]
) -> None:
    """A bare name is suggested in the puzzles folder. The dialog asks before a file is replaced."""
    if isinstance(suggestion, str):
        stem, _, suffix = suggestion.rpartition(".")
        suggestion = _home() / f"{file_name(stem)}.{suffix}"
    dialog = _file_dialog(parent, title, suggestion.parent, then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{suggestion.suffix})")
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.selectFile(suggestion.name)
    dialog.open()


def _home() -> Path:
    with suppress(PuzzleError):
        return make_folder(puzzles_folder())
    return Path.home()


def _file_dialog(parent: QWidget, title: str, folder: Path, then: Callable[[Path], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog

"""Questions that must be answered, and the file dialogs."""

import itertools
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from sudoku_desktop.files.storage import make_folder, puzzles_folder
from sudoku_desktop.puzzle.errors import PuzzleError

GAME_SUFFIX = ".sudoku"
PUZZLE_SUFFIXES = "sudoku txt csv tsv sdk sdm ss opensudoku ipuz xml sav json jsonl"

_export_folders: list[Path] = []  # the last one used, if any


def message_box(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent, textFormat=Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(title)
    box.setText(text)
    return box


def ask(parent: QWidget, title: str, text: str, choices: Mapping[str, Callable[[], object]]) -> None:
    """The first choice is the safe one and the default. Cancel is always there.

    No choice has a letter: a message box takes it without Alt, and it may be a value meant for the grid.
    """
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
    """A bare name is suggested in the puzzles folder if it is a game's, and else where the last export went."""
    if isinstance(suggestion, str):
        stem, _, suffix = suggestion.rpartition(".")
        folder = _home() if f".{suffix}" == GAME_SUFFIX else next(iter(_export_folders), Path.home())
        numbered = (f"{file_name(stem)}{f' {number}' * (number > 1)}.{suffix}" for number in itertools.count(1))
        suggestion = next(folder / name for name in numbered if not os.path.lexists(folder / name))
    wanted = suggestion.suffix

    def on_chosen(path: Path) -> None:
        if wanted != GAME_SUFFIX:
            _export_folders[:] = [path.parent]
        # Qt adds no suffix to a name with a dot in it, such as "Times 25.12".
        is_typed = path.suffix.lower() == wanted or (wanted != GAME_SUFFIX and path.suffix[1:].isalpha())
        whole = path if is_typed else path.with_name(path.name + wanted)
        if whole != path and os.path.lexists(whole):
            again = partial(choose_file_to_save, parent, title, whole, kind, then)
            problem = f"“{whole.name}” already exists."
            ask(parent, title, problem, {"Choose another name…": again, "Replace": partial(then, whole)})
        else:
            then(whole)

    dialog = _file_dialog(parent, title, suggestion.parent, on_chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{suggestion.suffix})")
    dialog.setDefaultSuffix(suggestion.suffix)
    dialog.selectFile(suggestion.name)
    dialog.open()


def saved_text(path: Path) -> str:
    return f"Saved {path.name} in {path.parent}"


def _home() -> Path:
    with suppress(PuzzleError):
        return make_folder(puzzles_folder())
    return Path.home()


def _file_dialog(parent: QWidget, title: str, folder: Path, then: Callable[[Path], object]) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog

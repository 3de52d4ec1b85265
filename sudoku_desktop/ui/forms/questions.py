"""Questions for a flow to await, the file dialogs among them. Cancelling one ends the flow."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMessageBox, QWidget

from sudoku_desktop.keeping.names import GAME_SUFFIX, PUZZLE_SUFFIXES, free_path, readable
from sudoku_desktop.keeping.storage import make_folder, puzzles_folder
from sudoku_desktop.pictures.signatures import SUFFIXES
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.ui.tasks.flows import Stamp, Subject, Suspended, Wait, anything
from sudoku_desktop.words import tr

T = TypeVar("T")


_export_folders: list[Path] = []  # the last one used, if any


def answer_of(dialog: QDialog, answer: Callable[[], T | None], about: Subject = anything) -> Wait[T]:
    """Opens the dialog, and reads its answer as it closes. None, or a subject that has changed, ends the flow."""

    def begin(flow: Suspended[T]) -> None:
        def on_finished() -> None:
            given = None if stamp.stale else answer()
            flow.abandon() if given is None else flow.resume(given)

        stamp = Stamp(about)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(on_finished, Qt.ConnectionType.SingleShotConnection)
        dialog.open()

    return Wait(begin)


def message_box(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(parent, textFormat=Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(title)
    box.setText(text)
    return box


def ask(parent: QWidget, title: str, text: str, choices: Mapping[str, T], about: Subject = anything) -> Wait[T]:
    """The first choice is the safe one and the default. Cancel is always there.

    No choice has a letter: a message box takes it without Alt, and it may be a value meant for the grid.
    """
    box = message_box(parent, title, text)
    roles = [QMessageBox.ButtonRole.AcceptRole, *[QMessageBox.ButtonRole.DestructiveRole] * len(choices)]
    buttons = [box.addButton(choice, role) for choice, role in zip(choices, roles, strict=False)]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    answers: dict[object, T] = dict(zip(buttons, choices.values(), strict=True))
    return answer_of(box, lambda: answers.get(box.clickedButton()), about)


async def no_dialog_open() -> None:
    while isinstance(dialog := QApplication.activeModalWidget(), QDialog):
        await _closing_of(dialog)


def _closing_of(dialog: QDialog) -> Wait[None]:
    def begin(flow: Suspended[None]) -> None:
        # The timer lets the dialog's own flow go on first, since that flow may open another dialog.
        window = dialog.parentWidget() or dialog
        dialog.finished.connect(lambda: QTimer.singleShot(0, window, lambda: flow.resume(None)))

    return Wait(begin)


def choose_file_to_open(parent: QWidget, beside: Path | None) -> Wait[Path]:
    dialog = QFileDialog(parent, tr("Open a puzzle"), str(beside.parent if beside else _library()))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    patterns = " ".join([*(f"*.{each}" for each in PUZZLE_SUFFIXES.split()), *(f"*{each}" for each in SUFFIXES)])
    kind, anything_else = tr("Puzzles and pictures"), tr("All files")
    dialog.setNameFilters([f"{kind} ({patterns})", f"{anything_else} (*)"])
    return _chosen_file(dialog)


async def choose_file_to_export(parent: QWidget, title: str, name: str, suffix: str, kind: str) -> Path:
    """A free name is suggested, where the last export went."""
    suggestion = free_path(next(iter(_export_folders), Path.home()), name, suffix)
    path = await choose_file_to_save(parent, title, suggestion, kind)
    _export_folders[:] = [path.parent]
    return path


async def choose_folder_to_export(parent: QWidget, title: str) -> Path:
    dialog = QFileDialog(parent, title, str(next(iter(_export_folders), Path.home())))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    _export_folders[:] = [await _chosen_file(dialog)]
    return _export_folders[0]


async def choose_file_to_save(parent: QWidget, title: str, suggestion: Path, kind: str) -> Path:
    wanted = suggestion.suffix
    dialog = QFileDialog(parent, title, str(suggestion.parent))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{kind} (*{wanted})")
    dialog.setDefaultSuffix(wanted)
    dialog.selectFile(readable(suggestion.name))
    path = await _chosen_file(dialog)
    # Qt adds no suffix to a name with a dot in it, such as "Times 25.12".
    if path.suffix.lower() == wanted or (wanted != GAME_SUFFIX and path.suffix[1:].isalpha()):
        return path
    whole = path.with_name(path.name + wanted)
    if os.path.lexists(whole):
        problem = tr("“{name}” already exists.", name=whole.name)
        if not await ask(parent, title, problem, {tr("Choose another name…"): False, tr("Replace"): True}):
            return await choose_file_to_save(parent, title, whole, kind)
    return whole


def saved_text(path: Path) -> str:
    return tr("Saved {name} in {folder}", name=readable(path.name), folder=readable(path.parent))


def _library() -> Path:
    with suppress(PuzzleError):
        return make_folder(puzzles_folder())
    return Path.home()


def _chosen_file(dialog: QFileDialog) -> Wait[Path]:
    return answer_of(dialog, lambda: Path(dialog.selectedFiles()[0]) if dialog.result() else None)

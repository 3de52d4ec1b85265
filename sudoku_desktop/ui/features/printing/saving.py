"""Asking where a booklet's files go, and writing them."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from PySide6.QtWidgets import QWidget

from sudoku_desktop.keeping.names import file_name, free_path, readable
from sudoku_desktop.keeping.storage import make_folder, write_atomically
from sudoku_desktop.render.booklet import Booklet
from sudoku_desktop.render.export import pdf_bytes
from sudoku_desktop.render.pages import plan_parts
from sudoku_desktop.render.picture_set import picture_set
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.features.printing.booklet_order import Order
from sudoku_desktop.ui.forms.questions import ask, choose_file_to_export
from sudoku_desktop.words import tr

_LONGEST_STEM = 70  # so that the word after it is not cut off


async def choose_pdf_files(parent: QWidget, order: Order) -> list[Path]:
    """One for the booklet, and one beside it if the answers are apart."""
    path = await choose_file_to_export(parent, parent.windowTitle(), order.name, ".pdf", "PDF")
    if not (order.style.answers and order.style.answers_apart):
        return [path]
    name = tr("{title}, answers", title=readable(path.stem)[:_LONGEST_STEM])
    answers = path.with_name(f"{file_name(name)}.pdf")
    if os.path.lexists(answers):
        problem = tr("“{name}” already exists.", name=answers.name)
        if not await ask(parent, parent.windowTitle(), problem, {tr("Keep both"): False, tr("Replace"): True}):
            answers = free_path(path.parent, name, ".pdf")
    return [path, answers]


def write_pdf_files(booklet: Booklet, paths: Sequence[Path], budget: Budget) -> Sequence[Path]:
    """Gives those that it wrote. All are drawn first, so that a stop leaves no new puzzles beside old answers."""
    files = [pdf_bytes(booklet, budget, part) for part in range(len(plan_parts(booklet)))]
    for path, data in zip(paths, files, strict=False):
        write_atomically(path, data)
    return paths[: len(files)]


def write_picture_set(booklet: Booklet, kind: Literal["png", "svg"], within: Path, name: str, budget: Budget) -> Path:
    """In a new folder, so that two sets never mix."""
    files = dict(picture_set(booklet, kind, budget))
    folder = make_folder(free_path(within, name, ""))
    for file, data in files.items():
        write_atomically(folder / file, data)
    return folder

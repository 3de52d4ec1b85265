"""Saving or copying the puzzle, the position or the solution in another format."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QFontDatabase, QGuiApplication, QImage
from PySide6.QtWidgets import QFormLayout, QPlainTextEdit, QStackedWidget, QWidget

from sudoku_desktop.files.writing import FORMATS, Content, exported
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.render.colours import PAPER
from sudoku_desktop.render.export import Paper, PictureKind, export_bytes
from sudoku_desktop.render.scene import Scene
from sudoku_desktop.ui.dialogs.base import WorkingDialog
from sudoku_desktop.ui.dialogs.preview import Preview, picture_of
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.widgets import Picker

PICTURES: dict[PictureKind, str] = {"pdf": "PDF page", "png": "PNG picture", "svg": "SVG drawing"}
PREVIEW_SIDE = 300
PREVIEW_GAMES = 20
PREVIEW_CHARACTERS = 20_000


class Solution(NamedTuple):
    grid: Grid
    is_the_only_one: bool


def content_options(solution: Solution | None) -> dict[object, str]:
    options: dict[object, str] = {
        Content.PUZZLE: "The puzzle",
        Content.POSITION: "The position, with entries and marks",
    }
    if solution:
        options[Content.SOLUTION] = "The solution" if solution.is_the_only_one else "One possible solution"
    return options


def paper_of(settings: Settings) -> Paper:
    return "letter" if settings.preferences.letter_paper else "a4"


class ExportDialog(WorkingDialog):
    def __init__(
        self,
        parent: QWidget,
        game: Game,
        solution: Solution | None,
        collection: Sequence[Game],
        name: str,
        settings: Settings,
    ) -> None:
        super().__init__(parent, "Export or copy as")
        self._game, self._solution, self._collection = game, solution.grid if solution else None, collection
        self._name, self._paper = name, paper_of(settings)
        whole = {None: f"All {len(collection):,} puzzles of the collection"} if collection else {}
        self.content = Picker("What", content_options(solution) | whole)
        self.format = Picker("Format", {})
        self.text = QPlainTextEdit(readOnly=True, lineWrapMode=QPlainTextEdit.LineWrapMode.NoWrap, tabChangesFocus=True)
        self.text.setAccessibleName("Preview")
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._picture, self._previews = Preview(PREVIEW_SIDE), QStackedWidget()
        self._previews.addWidget(self.text)
        self._previews.addWidget(self._picture)
        form = QFormLayout()
        form.addRow("&What", self.content)
        form.addRow("&Format", self.format)
        self.body.addLayout(form)
        self.body.addWidget(self._previews, 1)
        self._copy = self.add_button("&Copy", self._copy_out)
        self.add_button("&Save…", self._save, default=True)
        self.content.currentIndexChanged.connect(self._offer_formats)
        self.format.currentIndexChanged.connect(self._show_preview)
        self._offer_formats()
        self.resize_within_screen(640, 500)

    @property
    def _games(self) -> Sequence[Game]:
        content = self.content.chosen
        return [exported(self._game, content, self._solution)] if content else self._collection

    def _offer_formats(self) -> None:
        """Only those that can hold what was chosen."""
        games = self._games
        layouts = {game.position.layout for game in games}
        fitting = (
            each for each in FORMATS.values() if all(map(each.holds, layouts)) and (each.many or len(games) == 1)
        )
        self.format.offer({each.key: each.label for each in fitting} | ({**PICTURES} if len(games) == 1 else {}))
        self._show_preview()

    def _show_preview(self) -> None:
        key, games = self.format.chosen, self._games
        self.complain("")
        self._copy.setEnabled(key != "pdf")
        self._previews.setCurrentWidget(self._picture if key in PICTURES else self.text)
        if key in PICTURES:
            scene, ratio = Scene(games[0].position, games[0].alphabet), self.devicePixelRatioF()
            self.jobs.start(
                "Drawing", partial(picture_of, scene, PAPER, PREVIEW_SIDE, ratio), self._picture.show_picture
            )
        else:
            work = partial(_content, games[:PREVIEW_GAMES], key, self._paper)
            self.jobs.start("Writing", work, lambda data: self.text.setPlainText(data.decode()[:PREVIEW_CHARACTERS]))

    def _copy_out(self) -> None:
        key = self.format.chosen

        def on_made(data: bytes) -> None:
            if key == "png":
                QGuiApplication.clipboard().setImage(QImage.fromData(data))
            else:
                QGuiApplication.clipboard().setText(data.decode())
            self.finish("Copied")

        self.jobs.start("Writing", partial(_content, self._games, key, self._paper), on_made)

    def _save(self) -> None:
        key = self.format.chosen
        suffix = f".{key}" if key in PICTURES else FORMATS[key].suffix
        self.save_file(self._name + suffix, suffix[1:].upper(), partial(_content, self._games, key, self._paper))


def _content(games: Sequence[Game], key: str, paper: Paper, budget: Budget) -> bytes:
    for kind in PICTURES:
        if kind == key:
            return export_bytes(games, kind, budget, paper=paper)
    chunks = []
    for chunk in FORMATS[key].write(games):
        budget.check()
        chunks.append(chunk)
    return "".join(chunks).encode()

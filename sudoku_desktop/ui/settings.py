"""What is remembered between starts, apart from the puzzle."""

import os
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote_to_bytes

from PySide6.QtCore import QByteArray, QLocale, QObject, QSettings, Signal

from sudoku_desktop.keeping.storage import config_folder
from sudoku_desktop.render.paper import Paper
from sudoku_desktop.solver.answers import Engine

RECENT_FILES = 10


class Appearance(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    HIGH_CONTRAST = "high-contrast"


class MarkStyle(StrEnum):
    """How centre marks are laid out."""

    BY_PUZZLE = "by-puzzle"
    ROW = "row"
    PATTERN = "pattern"


@dataclass(frozen=True)
class Preferences:
    appearance: Appearance = Appearance.SYSTEM
    text_size: int = 100  # per cent
    language: str = ""  # empty to follow the system
    engine: Engine = Engine.CLASP
    show_mistakes: bool = False
    tidy_marks: bool = True
    automatic_candidates: bool = False
    corner_marks: bool = False  # whether their pen is on the pad
    all_marking_tools: bool = False  # also for a puzzle with no rules
    mark_style: MarkStyle = MarkStyle.BY_PUZZLE
    show_clock: bool = True
    paper: Paper = Paper.A4
    value_first: bool = False  # a value is chosen on the pad, and then clicked into cells
    techniques_off: str = ""  # their ids, with spaces between
    show_rules: bool = True
    line_letters: bool = False
    last_launch: str = ""  # its date
    last_recipe: str = ""  # the choices last made in Generate, as JSON
    last_booklet: str = ""  # likewise for a booklet


class Settings(QObject):
    """QSettings merges key by key, so two windows do not undo each other's choices."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._store = QSettings(str(config_folder() / "settings.ini"), QSettings.Format.IniFormat, self)
        self.damaged = False
        letter = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
        letter = self._read("letter_paper", letter)  # as earlier releases kept the choice
        defaults = Preferences(paper=Paper.LETTER if letter else Paper.A4)
        stored = {each.name: self._read(each.name, getattr(defaults, each.name)) for each in fields(defaults)}
        self.preferences = Preferences(**stored)
        if self._store.status() == QSettings.Status.FormatError:
            self.damaged = True
            self._store.setValue("appearance", str(self.preferences.appearance))  # any write tidies the file

    def _read(self, key: str, default: Any) -> Any:
        text = str(self._store.value(key, default))
        try:
            return {"true": True, "false": False}[text.lower()] if isinstance(default, bool) else type(default)(text)
        except (ValueError, KeyError):
            self.damaged = True
            self._store.remove(key)
            return default

    def update(self, **changes: Any) -> None:
        self.preferences = replace(self.preferences, **changes)
        for key, value in changes.items():
            self._store.setValue(key, str(value).lower() if isinstance(value, bool) else str(value))
        self.changed.emit()

    @property
    def recent(self) -> list[Path]:
        self._store.sync()
        lines = str(self._store.value("recent", "")).split("\n")
        return [
            Path(os.fsdecode(unquote_to_bytes(line[5:])) if line.startswith("file:") else line)
            for line in lines
            if line
        ]

    def remember(self, path: Path) -> None:
        self._set_recent([path, *(each for each in self.recent if each != path)])

    def forget(self, path: Path) -> None:
        self._set_recent([each for each in self.recent if each != path])

    def _set_recent(self, paths: list[Path]) -> None:
        # A path is bytes that may not be text, which the settings cannot hold unless they are quoted.
        self._store.setValue("recent", "\n".join(f"file:{quote(os.fsencode(path))}" for path in paths[:RECENT_FILES]))

    @property
    def geometry(self) -> QByteArray:
        stored = self._store.value("geometry")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def close(self, geometry: QByteArray) -> None:
        self._store.setValue("geometry", geometry)
        self._store.sync()

"""All that is to be printed: puzzles in sections. One puzzle on one page is the smallest booklet."""

from dataclasses import dataclass
from typing import NamedTuple

from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.render.paper import Style


class BookletEntry(NamedTuple):
    game: Game
    answer: Grid | None = None
    is_the_only_one: bool = True
    score: float = 0.0  # of its rating, if it was made to a level; in a ramp, its blanks


class BookletSection(NamedTuple):
    heading: str
    entries: tuple[BookletEntry, ...]
    per_page: int | None = None  # None for as many as leave room to write


@dataclass(frozen=True)
class Booklet:
    sections: tuple[BookletSection, ...]
    style: Style
    title: str = ""
    subtitle: str = ""

    @property
    def entries(self) -> list[BookletEntry]:
        """They are numbered from 1 in this order."""
        return [entry for section in self.sections for entry in section.entries]

    @staticmethod
    def of(*entries: BookletEntry, style: Style, per_page: int = 1) -> "Booklet":
        """With no title and no headings."""
        return Booklet((BookletSection("", entries, per_page),), style)

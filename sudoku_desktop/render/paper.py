"""The sizes of paper, and how a page is set. Lengths are in millimetres. The window imports this at launch."""

from dataclasses import dataclass
from enum import StrEnum

COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 12: (3, 4)}  # by the number of grids on a page
PUZZLES_TO_A_PAGE = 1, 2, 4, 6  # more would leave no room to write, so they are only for answers
_WIDEST_SMALL_PAGE = 180


class Paper(StrEnum):
    A4 = "a4"
    A5 = "a5"
    LETTER = "letter"
    LEGAL = "legal"

    @property
    def size(self) -> tuple[float, float]:
        return _SIZES[self]


_SIZES = {Paper.A4: (210, 297), Paper.A5: (148, 210), Paper.LETTER: (215.9, 279.4), Paper.LEGAL: (215.9, 355.6)}


@dataclass(frozen=True)
class Style:
    """The choices that hold for every page."""

    paper: Paper = Paper.A4
    title_page: bool = False
    rules_line: bool = False  # the basic rule; any others are always printed, since a puzzle needs them
    name_line: bool = False
    large_print: bool = False
    answers: bool = True
    answers_apart: bool = False  # in a file or a print job of their own
    worked_example: bool = False
    folded: bool = False  # two pages to a side, in the order for folding the sheets together
    footer: str = ""

    @property
    def page_size(self) -> tuple[float, float]:
        width, height = self.paper.size
        return (height / 2, width) if self.folded else (width, height)

    @property
    def margins(self) -> tuple[float, float]:
        """At each side, and at the top and the bottom."""
        return (12, 11) if self._is_small else (17, 14)

    @property
    def text_size(self) -> float:
        """Of plain text: 10 points, 9 on a small page, and 16 in large print."""
        return 5.65 if self.large_print else 3.2 if self._is_small else 3.55

    @property
    def _is_small(self) -> bool:
        return self.page_size[0] < _WIDEST_SMALL_PAGE

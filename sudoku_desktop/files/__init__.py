"""Puzzle files: our own format, other programs' formats, and where files are kept."""

from typing import TYPE_CHECKING

from sudoku_desktop.on_demand import modules_on_demand

if TYPE_CHECKING:
    from sudoku_desktop.files import short_links as short_links
    from sudoku_desktop.files import writing as writing
else:
    __getattr__ = modules_on_demand(__name__)

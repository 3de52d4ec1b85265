"""From bytes to games and back: our own format, plain text and other programs' formats."""

from typing import TYPE_CHECKING

from sudoku_desktop.runtime.on_demand import modules_on_demand

if TYPE_CHECKING:
    from sudoku_desktop.formats import short_links as short_links
    from sudoku_desktop.formats import writing as writing
else:
    __getattr__ = modules_on_demand(__name__)

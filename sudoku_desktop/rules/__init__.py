"""The kinds of rule, one to a file in `kinds/`, and what they share. Only the readers of files name a kind."""

from typing import TYPE_CHECKING

from sudoku_desktop.runtime.on_demand import modules_on_demand

if TYPE_CHECKING:
    from sudoku_desktop.rules import catalogue as catalogue
else:
    __getattr__ = modules_on_demand(__name__)

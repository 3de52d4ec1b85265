"""Sudoku Desktop. `SudokuMIPSolver` is the public API; every submodule is internal."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sudoku_desktop.api import SudokuMIPSolver

__version__ = "1.0.0"
__all__ = ["SudokuMIPSolver", "__version__"]


def __getattr__(name: str) -> object:
    # PuLP takes a third of a second to import, and the window must not wait for it.
    if name == "SudokuMIPSolver":
        from sudoku_desktop.api import SudokuMIPSolver

        return SudokuMIPSolver
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

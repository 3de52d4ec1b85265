"""Sudoku Desktop. The names in `__all__` are the public API; every submodule is internal. See docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "2.0.0"
__all__ = ["Answer", "Count", "Model", "Rating", "Relaxation", "Step", "Sudoku", "SudokuMIPSolver", "__version__"]

if TYPE_CHECKING:
    from sudoku_desktop.api import Answer, Count, Model, Rating, Relaxation, Step, Sudoku, SudokuMIPSolver
else:

    def __getattr__(name: str) -> object:
        # PuLP takes a third of a second to import, and the window must not wait for it.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("sudoku_desktop.api"), name)

    def __dir__() -> list[str]:
        return __all__

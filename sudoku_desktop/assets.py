"""Where the icons, the example puzzles and the manual are."""

from functools import cache
from pathlib import Path


def asset(*parts: str) -> Path:
    return _shipped("resources").joinpath(*parts)


def manual_page(*parts: str) -> Path:
    return _shipped("docs").joinpath(*parts)


@cache
def _shipped(folder: str) -> Path:
    """It is inside the package once that is installed or frozen, and beside it in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder

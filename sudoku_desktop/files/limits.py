"""What keeps a file, however it is made, from taking all of the memory."""

from collections.abc import Iterable, Sized

from sudoku_desktop.puzzle.errors import PuzzleError

MEGABYTE = 1024 * 1024
MAX_BYTES = 64 * MEGABYTE
MAX_SINGLE_BYTES = 4 * MEGABYTE  # another program's file that holds one puzzle
MAX_CONTAINERS = 3_000_000  # each costs some thirty times its place in the file
MAX_GAMES_HELD = 250_000
MAX_CELLS_HELD = 25_000_000
MAX_PROBLEMS_IN_A_ROW = 1000
_MOST_GROUPS_FOR_A_CELL = 16


def check_length(length: int, limit: int = MAX_BYTES, what: str = "The file") -> None:
    if length > limit:
        raise PuzzleError(f"{what} is larger than the limit of {limit // MEGABYTE} MB.")


def check_json(text: str) -> None:
    check_length(len(text))
    if text.count("[") + text.count("{") > MAX_CONTAINERS:
        raise PuzzleError(f"The file is beyond the limit of {MAX_CONTAINERS:,} nested or listed items.")


def check_groups(groups: Iterable[Sized], size: int) -> None:
    if sum(map(len, groups)) > _MOST_GROUPS_FOR_A_CELL * max(size, 9) ** 2:
        raise PuzzleError(f"It is beyond the limit of {_MOST_GROUPS_FOR_A_CELL} extra houses and cages for each cell.")

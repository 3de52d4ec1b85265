"""Boards as callers of the API give them: lists of rows, NumPy arrays, or one string."""

from collections.abc import Sequence
from typing import Any, cast

Board = list[list[int | None]]
Rows = Sequence[Sequence[int | None]]


def checked_board(board: Rows, size: int, sheet: tuple[int, int] | None = None) -> Board:
    """The caller's own board if it holds only plain values and None, or else a copy that does.

    `sheet` is the number of rows and of columns, where grids overlap.
    """
    height, width = sheet or (size, size)
    if board is None or len(board) != height:
        raise ValueError(f"Board must have exactly {height} rows")
    copy = []
    for row, values in enumerate(board):
        if len(values) != width:
            raise ValueError(f"Row {row} has {len(values)} elements, should have {width}")
        plain = list(map(_plain, values))
        for column, value in enumerate(plain):
            if value is not None and not (isinstance(value, int) and 0 <= value <= size):
                raise ValueError(
                    f"Invalid value {value} at position ({row},{column}). Must be None or integer from 1 to {size}"
                )
        copy.append([value or None for value in plain])
    is_plain = all(value is None or (isinstance(value, int) and value) for values in board for value in values)
    return cast(Board, board) if is_plain and isinstance(board, Sequence) else copy


def _plain(value: Any) -> Any:
    """A NumPy number as Python's own. Its arrays hold floats unless told otherwise, so whole ones will do."""
    if not hasattr(value, "item"):
        return value
    number = value.item()
    return int(number) if isinstance(number, float) and number.is_integer() else number


def rows_of(values: Sequence[int], width: int) -> list[list[int]]:
    return [list(values[start : start + width]) for start in range(0, len(values), width)]


def parse_board(text: str, size: int, delimiter: str | None) -> Board:
    values = [int(sign) if sign.isdigit() else 0 for sign in _signs(text, size, delimiter)]
    if too_large := [value for value in values if value > size]:
        raise ValueError(f"Value {too_large[0]} is too large for {size}x{size} board")
    return [[value or None for value in values[row * size : (row + 1) * size]] for row in range(size)]


def _signs(text: str, size: int, delimiter: str | None) -> list[str]:
    if delimiter is None and size > 9:
        delimiter = next((sign for sign in ", " if sign in text), None)
        if delimiter is None:
            raise ValueError(f"For {size}x{size} boards, values must be separated by spaces or commas")
    if delimiter:
        signs = [sign.strip() for sign in text.strip().split(delimiter)]
        if len(signs) != size * size:
            raise ValueError(f"Must have exactly {size * size} values for a {size}x{size} Sudoku")
        return signs
    signs = list("".join(text.split()))
    if len(signs) != size * size:
        raise ValueError(f"String length must be {size * size} for a {size}x{size} Sudoku")
    return signs

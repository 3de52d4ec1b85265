"""From the signs in a grid's cells to its values: which alphabet is it written in?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.words import mark, tr

Signs = Sequence[str]  # upper case, one for each cell

WORD = "†"  # stands for a word beside a row, so that the row's cells keep their columns
PLAIN_BLANKS = frozenset(["", ".", "_", "-", "*", "?", "-1", "..", "--", "__"])
ZEROS = frozenset(["0", "00"])
BLANKS = PLAIN_BLANKS | ZEROS | {"X"}  # zero and X can also be values
NUMBERS = {form.format(value): value for value in range(1, 1000) for form in ("{}", "{:02}")}
LETTERS = {letter: value for value, letter in enumerate(ascii_uppercase, 1)}
_DIGITS_THEN_LETTERS = NUMBERS | {letter: value + 9 for letter, value in LETTERS.items()}
_NUMBER = re.compile(r"\d{1,2}(?=(?:\d\d){0,100}(?!\d))|\D")
_GROUP = re.compile(r"[1-9]{2,9}|\([1-9]{0,9}\)")


class BadSign(PuzzleError):
    def __init__(self, cell: int, sign: str, size: int) -> None:
        row, column = divmod(cell, size)
        if sign == WORD:
            message = mark("{cell} holds a word, which is not a value or a blank in a grid of {size}×{size}.")
        elif sign in NUMBERS:
            message = mark("{cell} holds “{sign}”, which is too large for a grid of {size}×{size}.")
        else:
            message = mark("{cell} holds “{sign}”, which is not a value or a blank in a grid of {size}×{size}.")
        name = f"r{row + 1}c{column + 1}"
        super().__init__(tr(message, cell=name, sign=sign[:20], size=size))
        self.row = row


@dataclass(frozen=True, slots=True)
class Values:
    grid: Grid
    alphabet: Alphabet = Alphabet.NUMBERS
    marks: tuple[int, ...] = ()


def is_group(sign: str, size: int) -> bool:
    """Whether the sign is a cell's candidates. One candidate, or none, stands in parentheses."""
    return size <= 9 and bool(_GROUP.fullmatch(sign)) and all(int(digit) <= size for digit in sign.strip("()"))


def two_digit_cells(fields: Signs) -> list[str]:
    """The cells of columns two signs wide, where numbers touch: `.10` is a blank and a ten."""
    return [sign for field in fields for sign in _NUMBER.findall(field)]


def decode(signs: Signs, size: int) -> Values:
    used = set(signs)
    if _is_candidate_grid(signs, used, size):
        return _with_marks(signs, size)
    alphabet, table = _alphabet(signs, used, size)
    if strays := {sign for sign in used if not 0 <= table.get(sign, -1) <= size}:
        cell = next(cell for cell, sign in enumerate(signs) if sign in strays)
        raise BadSign(cell, signs[cell], size)
    return Values(tuple(map(table.__getitem__, signs)), alphabet if alphabet.fits(size) else Alphabet.NUMBERS)


def _is_candidate_grid(signs: Signs, used: set[str], size: int) -> bool:
    """One long number among single digits, or any beside blanks, is a slip and not a candidate grid."""
    if not used.isdisjoint(BLANKS):
        return False
    groups = [sign for sign in signs if is_group(sign, size)]
    return len(groups) > 1 or any(group.startswith("(") for group in groups)


def _with_marks(signs: Signs, size: int) -> Values:
    grid, marks = [], []
    for cell, sign in enumerate(signs):
        grouped = is_group(sign, size)
        if not grouped and NUMBERS.get(sign, size + 1) > size:
            raise BadSign(cell, sign, size)
        grid.append(0 if grouped else NUMBERS[sign])
        marks.append(mask_of(map(int, sign.strip("()"))) if grouped else 0)
    return Values(tuple(grid), marks=tuple(marks))


def _alphabet(signs: Signs, used: set[str], size: int) -> tuple[Alphabet, dict[str, int]]:
    letters = used & LETTERS.keys() - {"X"}
    only_letters = bool(letters) and used.isdisjoint(NUMBERS)
    known = LETTERS if only_letters else _DIGITS_THEN_LETTERS
    table = {sign: known[sign] for sign in used if sign in known} | dict.fromkeys(used & BLANKS, 0)
    if "X" in used and letters and known["X"] <= size and _can_be_value("X", signs, used, size):
        table["X"] = known["X"]
    if only_letters:
        return Alphabet.LETTERS, table
    if _starts_at_zero(signs, used, size, max(table.values(), default=0), bool(letters)):
        return Alphabet.HEX, {sign: value + bool(value or sign in ZEROS) for sign, value in table.items()}
    return (Alphabet.DIGITS_THEN_LETTERS if letters else Alphabet.NUMBERS), table


def _starts_at_zero(signs: Signs, used: set[str], size: int, top: int, lettered: bool) -> bool:
    if size <= 9 or top >= size:
        return False
    other_blank = not used.isdisjoint(BLANKS - ZEROS)
    if "0" not in used:
        return size == 16 and lettered and other_blank
    # With no other sign for a blank, zero is a value only in a finished grid.
    return (other_blank or (lettered and signs.count("0") == size)) and (
        not _repeats("0", signs, size) or (other_blank and signs.count("0") <= size)
    )


def _can_be_value(sign: str, signs: Signs, used: set[str], size: int) -> bool:
    return not used.isdisjoint(BLANKS - {sign}) or not _repeats(sign, signs, size)


def _repeats(sign: str, signs: Signs, size: int) -> bool:
    cells = [cell for cell, other in enumerate(signs) if other == sign]
    return len({cell // size for cell in cells}) < len(cells) or len({cell % size for cell in cells}) < len(cells)

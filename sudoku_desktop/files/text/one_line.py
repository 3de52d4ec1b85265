"""A whole puzzle on one line."""

from collections.abc import Iterator
from math import isqrt

from sudoku_desktop.files.box_shape import SMALLEST_PLAIN_SIDE
from sudoku_desktop.files.entries import BadEntry
from sudoku_desktop.files.text.lines import WORD, Line
from sudoku_desktop.files.text.signs import BLANKS, NUMBERS, Signs
from sudoku_desktop.files.text.sketch import Sketch, sketch
from sudoku_desktop.puzzle.layout import MAX_SIZE

_EVERY_CANDIDATE = "123456789" * 81


def read_line(line: Line, grids: list[Signs], expected: int | None) -> Iterator[Sketch | BadEntry]:
    """`grids` is the puzzle, and perhaps its solution or more puzzles."""
    grids = [_unpacked_candidates(signs) for signs in grids]
    if faulty := next((signs for signs in grids if not _is_square(len(signs))), None):
        yield wrong_count(line, len(faulty), expected)
        return
    if len(grids) == 2 and BLANKS.isdisjoint(grids[0]):
        grids.reverse()  # the solution was put first
    for signs in grids:
        yield sketch(signs, isqrt(len(signs)), [line.number], remark=line.remark)


def wrong_count(line: Line, count: int, expected: int | None) -> BadEntry:
    if count > MAX_SIZE**2:
        return BadEntry(f"Line {line.number} has {count} cells, which is beyond the limit of {MAX_SIZE}×{MAX_SIZE}.")
    side = expected or max(SMALLEST_PLAIN_SIDE, round(count**0.5))
    cells = "1 cell" if count == 1 else f"{count} cells"
    return BadEntry(f"Line {line.number} has {cells}, but a {side}×{side} puzzle has {side * side}.")


def cells_of(line: Line) -> Signs:
    """The line's cells, if it had to be a puzzle."""
    fields = [field for field in line.fields if field != WORD]
    filled = [field for field in fields if field]
    if any(len(field) > 3 for field in filled) or (len(filled) < 36 and any(map(_is_packed, filled))):
        even = len(set(map(len, filled))) == 1
        return "".join(filled) if even or not _is_square(len(fields)) or len(fields) < 16 else fields
    if _is_square(len(fields)):
        return fields
    if not BLANKS.isdisjoint(filled):
        return filled
    return fields[:-1] if not fields[-1] and _is_square(len(fields) - 1) else fields


def grids_in(line: Line, expected: int | None) -> list[Signs]:
    """The whole grids that this row of cells could be."""
    if short_runs := [field for field in line.fields if len(field) in (16, 25) and len(line.fields) < 16]:
        return list(short_runs)
    cells = cells_of(line)
    if expected and len(cells) == 1 and len(cells[0]) == expected**2:
        cells = cells[0]
    side = isqrt(len(cells))
    return [cells] if cells and side**2 == len(cells) and (side >= SMALLEST_PLAIN_SIDE or side == expected) else []


def are_puzzles(rows: list[Line], expected: int | None, *, surely: bool = False) -> bool:
    """Whether these are puzzles and not a grid's rows: 16 cells are a 4×4 if their values stop at 4."""
    grids = [found[0] for row in rows if (found := grids_in(row, expected))]
    if 2 * len(grids) < len(rows) or not grids:
        return False
    if expected:
        return len(grids[0]) != expected or expected == 1
    small = [NUMBERS.get(sign, MAX_SIZE) ** 2 <= len(signs) for signs in grids for sign in signs if sign not in BLANKS]
    if surely and len(small) < SMALLEST_PLAIN_SIDE * len(grids):
        return False
    if len(rows) == 1 and not surely:
        return True
    return sum(small) >= 0.9 * len(small) if small else len(rows) != len(grids[0])


def _is_packed(field: str) -> bool:
    return field not in NUMBERS and field not in BLANKS and len(field) > 1


def _is_square(count: int) -> bool:
    return isqrt(count) ** 2 == count


def _unpacked_candidates(signs: Signs) -> Signs:
    """Solvers exchange a candidate grid as 729 signs, nine for each cell."""
    if len(signs) != len(_EVERY_CANDIDATE):
        return signs
    kept = [sign if sign not in BLANKS else "" for sign in signs]
    if not any(kept) or any(sign and sign != place for sign, place in zip(kept, _EVERY_CANDIDATE, strict=True)):
        return signs
    return ["".join(kept[start : start + 9]) or "()" for start in range(0, len(kept), 9)]

"""A whole puzzle on one line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from math import isqrt

from sudoku_desktop.formats.box_shape import SMALLEST_PLAIN_SIDE
from sudoku_desktop.formats.entries import BadEntry
from sudoku_desktop.formats.text.faults import too_large, wrong_count
from sudoku_desktop.formats.text.lines import Line
from sudoku_desktop.formats.text.raw_grid import RawGrid, raw_grid
from sudoku_desktop.formats.text.signs import BLANKS, LETTERS, NUMBERS, WORD, Signs, two_digit_cells
from sudoku_desktop.formats.text.sukaku import unpacked_candidates
from sudoku_desktop.puzzle.shape import MAX_SIZE


def read_line(line: Line, grids: list[Signs], expected: int | None) -> Iterator[RawGrid | BadEntry]:
    """`grids` is the puzzle, and perhaps its solution or more puzzles."""
    if len(grids) == 1 and (groups := unpacked_candidates(grids[0])):
        found = raw_grid(groups, 9, [line.number], remark=line.remark)
        yield replace(found, packed_candidates=True) if isinstance(found, RawGrid) else found
        return
    grids = [grid for signs in grids for grid in _recut(unpacked_candidates(signs) or signs)]
    if faulty := next((signs for signs in grids if not _is_square(len(signs))), None):
        yield wrong_count(line.number, len(faulty), expected)
        return
    if len(grids) == 2 and BLANKS.isdisjoint(grids[0]):
        grids.reverse()  # the solution was put first
    for signs in grids:
        if _is_row_beyond_the_limit(signs):
            yield too_large(line.number, len(signs))
            continue
        yield raw_grid(signs, isqrt(len(signs)), [line.number], remark=line.remark)


def beyond_the_limit(note: Line) -> BadEntry | None:
    """A line too long to be cut into cells passes for a note, even if it is a grid too large to be opened."""
    if len(note.text) > MAX_SIZE**2 and not re.search(r"[^\W\d_]{5}", note.text):
        count = sum(1 for _ in re.finditer(r"[\w.]+", note.text))
        if count > MAX_SIZE**2:
            return wrong_count(note.number, count, None)
    return None


def cells_of(line: Line) -> Signs:
    """The line's cells, if it had to be a puzzle."""
    fields = [field for field in line.fields if field != WORD]
    fields = _without_margins(fields)
    filled = [field for field in fields if field]
    if len(filled) > 36 and any(map(_is_packed, filled)) and _is_grid(numbers := two_digit_cells(filled)):
        return numbers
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
    if not expected and max(len(line.fields), len("".join(line.fields))) < SMALLEST_PLAIN_SIDE**2:
        return []
    if short_runs := [field for field in line.fields if len(field) in (16, 25) and len(line.fields) < 16]:
        return list(short_runs)
    cells = cells_of(line)
    if expected and len(cells) == 1 and len(cells[0]) == expected**2:
        cells = cells[0]
    if len(cells) > MAX_SIZE and (parts := _recut(cells)) != [cells]:
        return parts
    side = isqrt(len(cells))
    return [cells] if cells and side**2 == len(cells) and (side >= SMALLEST_PLAIN_SIDE or side == expected) else []


def are_puzzles(rows: list[Line], expected: int | None, *, surely: bool = False) -> bool:
    """Whether these are puzzles and not a grid's rows: 16 cells are a 4×4 if their values stop at 4."""
    grids = [found[0] for row in rows if (found := grids_in(row, expected))]
    if 2 * len(grids) < len(rows) or not grids:
        return False
    if expected:
        return len(grids[0]) != expected or expected == 1
    small = [_is_small(sign, len(signs)) for signs in grids for sign in signs if sign not in BLANKS]
    if (surely or len(rows) == len(grids[0])) and len(small) < SMALLEST_PLAIN_SIDE * len(grids):
        return False  # too few clues to tell, and so they are rows if they make a square
    if len(rows) == 1 and not surely:
        return True
    return sum(small) >= 0.9 * len(small) if small else len(rows) != len(grids[0])


def _is_row_beyond_the_limit(signs: Signs) -> bool:
    """400 cells are a 20×20, unless most of their values are too large for one: then they are a row of a 400×400."""
    count = len(signs)
    if count <= MAX_SIZE:
        return False
    values = [int(sign) for sign in signs if sign not in BLANKS and sign.isdecimal() and len(sign) < 6]
    return 2 * sum(isqrt(count) < value <= count for value in values) > len(values)


def _without_margins(fields: list[str]) -> list[str]:
    """Without an id before the cells or a rating after them, where those are numbers that no cell could hold."""
    side = isqrt(len(fields))
    if side < SMALLEST_PLAIN_SIDE or not 0 < len(fields) - side * side <= 2:
        return fields
    first, last = (sign not in BLANKS and NUMBERS.get(sign, MAX_SIZE) > side for sign in (fields[0], fields[-1]))
    inner = fields[first : len(fields) - last]
    return inner if _is_grid(inner) else fields


def _recut(signs: Signs) -> list[Signs]:
    """Twice a grid's worth of signs is a puzzle and its solution, or a grid with two digits to a cell."""
    half, odd = divmod(len(signs), 2)
    if odd or half < SMALLEST_PLAIN_SIDE**2 or not _is_square(half):
        return [signs]
    puzzle, solution = signs[:half], signs[half:]
    if BLANKS.isdisjoint(solution) and all(a in BLANKS or a == b for a, b in zip(puzzle, solution, strict=True)):
        return [puzzle, solution]
    pairs = [tens + units for tens, units in zip(signs[::2], signs[1::2], strict=True)]
    return [pairs] if _is_grid(pairs) else [signs]


def _is_small(sign: str, count: int) -> bool:
    """Whether the sign suits a puzzle of this many cells. No alphabet of letters fills a row of a hundred."""
    return NUMBERS.get(sign, MAX_SIZE) ** 2 <= count or (count >= MAX_SIZE and sign in LETTERS)


def _is_grid(signs: Signs) -> bool:
    count = len(signs)
    return _is_square(count) and all(sign in BLANKS or NUMBERS.get(sign, count) ** 2 <= count for sign in signs)


def _is_packed(field: str) -> bool:
    return field not in NUMBERS and field not in BLANKS and len(field) > 1


def _is_square(count: int) -> bool:
    return isqrt(count) ** 2 == count

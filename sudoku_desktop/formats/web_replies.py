"""JSON from a web service, whose grids lie at any depth. It is turned into plain text, a grid to a line."""

import json
import re
from collections.abc import Iterator
from math import isqrt

from sudoku_desktop.formats.foreign import lacking_rule

_SOLUTION = re.compile("sol[uv]|answer|result")
_RULES = re.compile("cage|constraint|^rules?$|thermo|arrow|diagonal|variant")
_DETAILS = {"title", "name", "author", "date", "difficulty", "level", "rules"}
_USUAL_KEYS = {"puzzle", "board", "grid"}  # what these hold is a grid even if it has a fault, which is then named
_CELLS = re.compile(r"[\dxX._*\s,|-]+")
_FEWEST_CELLS = 16
_DEEPEST = 32


def reply_lines(value: object, depth: int = 0) -> Iterator[str]:
    """An object's details come first, then its grids with the solution last, then all that lies deeper."""
    if depth > _DEEPEST or not isinstance(value, dict | list):
        return
    members = [(key.lower(), item) for key, item in value.items()] if isinstance(value, dict) else []
    members += [("", item) for item in value] if isinstance(value, list) else []
    deeper, grids, solutions = [], list[str](), list[str]()
    for key, item in members:
        if _RULES.search(key) and item and (item is True or isinstance(item, dict | list)):
            raise lacking_rule(key)
        if line := _grid_line(item, key):
            (solutions if _SOLUTION.search(key) else grids).append(line)
        elif key not in ("candidates", "notes", "marks"):
            deeper.append(item)
    inner = [line for item in deeper for line in reply_lines(item, depth + 1)]
    if grids or solutions or inner:
        for key, item in members:
            if key in _DETAILS and isinstance(item, str | int):
                yield f"{key}: {' '.join(str(item).split())}"
        yield from (*grids, *inner, *solutions)


def _grid_line(value: object, key: str) -> str:
    if isinstance(value, str):
        count = len(re.sub(r"[\s,|]", "", value)) * bool(_CELLS.fullmatch(value))
        is_grid = key in _USUAL_KEYS or (count > 25 and isqrt(count) ** 2 == count)
        return " ".join(value.split()) if is_grid else ""
    if not isinstance(value, list):
        return ""
    cells = [cell for row in value for cell in (row if isinstance(row, list) else [row])]
    if any(isinstance(cell, dict | list) for cell in cells):
        return ""
    if all(isinstance(row, str) and len(row) == len(value) for row in value):
        cells = list("".join(value))
    if any(len(str(cell)) > 4 for cell in cells):
        return ""
    is_grid = key in _USUAL_KEYS or (len(cells) >= _FEWEST_CELLS and isqrt(len(cells)) ** 2 == len(cells))
    return json.dumps([cell or 0 for cell in cells]) if is_grid and cells else ""

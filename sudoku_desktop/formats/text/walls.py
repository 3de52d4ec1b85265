"""A grid drawn with walls round its regions or cages, as our command line prints it."""

from collections.abc import Sequence

from sudoku_desktop.formats.foreign import areas_between_walls


def walled_areas(lines: Sequence[str]) -> tuple[list[int], list[str]] | None:
    """Each cell's area and label, if the lines are rules and rows in turn, with cells of one width."""
    size, indent = len(lines) // 2, len(lines[0]) - len(lines[0].lstrip()) if lines else 0
    drawn = [line[indent:].rstrip() for line in lines]
    if not size or len(lines) % 2 == 0 or len(set(map(len, drawn[1::2]))) != 1:
        return None
    pitch, spare = divmod(len(drawn[1]) - 1, size)
    if spare or pitch < 2:
        return None
    places = [(2 * row + 1, column * pitch) for row in range(size) for column in range(size)]
    across = [(cell, cell - 1) for cell, (y, x) in enumerate(places) if x and drawn[y][x] != "|"]
    down = [(cell, cell - size) for cell, (y, x) in enumerate(places) if y > 1 and drawn[y - 1][x + 1 : x + 2] != "-"]
    return areas_between_walls(size, across + down), [drawn[y][x + 1 : x + pitch].strip() for y, x in places]

"""Where a layout's heavy borders and cage outlines run, in cell units."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from sudoku_desktop.puzzle.layout import Cells, Layout

Segment = tuple[float, float, float, float]  # x1, y1, x2, y2
CAGE_INSET = 0.085


@lru_cache(maxsize=16)
def region_borders(layout: Layout) -> tuple[tuple[int, int, int, int], ...]:
    """The frame, and the edges between regions joined into straight runs."""
    size, regions = layout.size, layout.regions
    borders = [(0, 0, size, 0), (0, size, size, size), (0, 0, 0, size), (size, 0, size, size)]
    for line in range(1, size):
        above = [regions[(line - 1) * size + i] != regions[line * size + i] for i in range(size)]
        beside = [regions[i * size + line - 1] != regions[i * size + line] for i in range(size)]
        borders += [(start, line, end, line) for start, end in _runs(above)]
        borders += [(line, start, line, end) for start, end in _runs(beside)]
    return tuple(borders)


def _runs(flags: list[bool]) -> Iterator[tuple[int, int]]:
    start = 0
    for flag, run in groupby(flags):
        end = start + len(list(run))
        if flag:
            yield start, end
        start = end


@lru_cache(maxsize=4096)
def cage_outline(cells: Cells, size: int) -> tuple[Segment, ...]:
    """A line just inside the cage's edge, as a piece for each open side of each cell."""
    members = {(cell % size, cell // size) for cell in cells}

    def reach(x: int, y: int, out: tuple[int, int], along: tuple[int, int]) -> float:
        """From the middle of a side: short at an outer corner, to the edge if it goes on, past it at an inner one."""
        if (x + along[0], y + along[1]) not in members:
            return 0.5 - CAGE_INSET
        return 0.5 + CAGE_INSET * ((x + along[0] + out[0], y + along[1] + out[1]) in members)

    segments = []
    for x, y in sorted(members):
        for out in (0, -1), (0, 1), (-1, 0), (1, 0):
            if (x + out[0], y + out[1]) not in members:
                dx, dy = abs(out[1]), abs(out[0])
                mid_x, mid_y = x + 0.5 + out[0] * (0.5 - CAGE_INSET), y + 0.5 + out[1] * (0.5 - CAGE_INSET)
                back, forth = reach(x, y, out, (-dx, -dy)), reach(x, y, out, (dx, dy))
                segments.append((mid_x - dx * back, mid_y - dy * back, mid_x + dx * forth, mid_y + dy * forth))
    return tuple(segments)

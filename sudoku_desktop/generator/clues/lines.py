"""Lines as a setter would draw them: they bend gently, and never double back or run beside themselves."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from random import Random

from sudoku_desktop.puzzle.shape import DIAGONALS, SIDES, Cells, Place, Shape

SEED_LENGTHS = 3, 4
_BEND, _SLANT = 0.6, 0.3  # what each costs a line's elegance, where a cell adds 1


def paths_where(fits: Callable[[Cells], bool], shape: Shape, longest: int) -> list[Cells]:
    """Every short path that fits, and those that grow from them a cell at a time, fitting all the way."""
    found = [path for path in _short_paths(shape) if len(path) <= longest and fits(path)]
    tried = set[Cells]()
    for path in found:
        if SEED_LENGTHS[-1] <= len(path) < longest:
            for grown in (*_longer(path, shape), *(each[::-1] for each in _longer(path[::-1], shape))):
                if grown not in tried and fits(grown):
                    found.append(grown)
                tried.add(grown)
    return found


def random_path(length: int, shape: Shape, rng: Random) -> Cells:
    """It is shorter if it runs into the edge."""
    start = rng.choice(shape.cells)
    path = (start, *rng.sample(shape.around(start, SIDES + DIAGONALS), 1))
    while len(path) < length and (longer := list(_longer(path, shape))):
        path = rng.choice(longer)
    return path


def elegance(path: Cells, shape: Shape) -> float:
    """Long, straight and upright is best."""
    steps = [_step(cell, following, shape) for cell, following in pairwise(path)]
    bends = sum(step != following for step, following in pairwise(steps))
    return len(path) - _BEND * bends - _SLANT * sum(step in DIAGONALS for step in steps)


@lru_cache(maxsize=2)
def _short_paths(shape: Shape) -> list[Cells]:
    paths: list[Cells] = [(cell, other) for cell in shape.cells for other in shape.around(cell, SIDES + DIAGONALS)]
    found = []
    for _ in SEED_LENGTHS:
        paths = [grown for path in paths for grown in _longer(path, shape)]
        found += paths
    return found


def _longer(path: Cells, shape: Shape) -> Iterator[Cells]:
    down, across = last = _step(path[-2], path[-1], shape)
    # Half a right angle either way, or a whole one between upright steps.
    gentle = [step for step in SIDES + DIAGONALS if down * step[0] + across * step[1] > 0]
    square = [(across, down), (-across, -down)] if last in SIDES else []
    for cell in shape.around(path[-1], gentle + square):
        if cell not in path and not any(shape.touch(cell, earlier) for earlier in path[:-2]):
            yield *path, cell


def _step(cell: int, following: int, shape: Shape) -> Place:
    (row, column), (next_row, next_column) = shape.place(cell), shape.place(following)
    return next_row - row, next_column - column

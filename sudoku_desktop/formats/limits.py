"""Limits on the size of what is read, so that no file can take all of the memory."""

from collections.abc import Iterable, Iterator, Sized
from itertools import accumulate
from pathlib import Path

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.figures import Figure
from sudoku_desktop.puzzle.limits import MAX_RULES_PER_CELL, max_rule_cells
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Shape
from sudoku_desktop.words import number, tr

MEGABYTE = 1024 * 1024
MAX_BYTES = 64 * MEGABYTE
MAX_SINGLE_BYTES = 4 * MEGABYTE  # another program's file that holds one puzzle
MAX_CONTAINERS = 3_000_000  # each costs some thirty times its place in the file
MAX_GAMES_HELD = 250_000
MAX_CELLS_HELD = 25_000_000
MAX_PROBLEMS_IN_A_ROW = 1000
MAX_POINTS = 30_000  # in all the drawings of a puzzle from another program


def check_length(length: int, path: Path | None = None) -> None:
    if length <= MAX_BYTES:
        return
    limit = MAX_BYTES // MEGABYTE
    if path:
        raise PuzzleError(tr("{path} is larger than the limit of {limit} MB.", path=path, limit=limit))
    raise PuzzleError(tr("The text is larger than the limit of {limit} MB.", limit=limit))


def check_single(text: str | bytes) -> None:
    if len(text) > MAX_SINGLE_BYTES:
        limit = MAX_SINGLE_BYTES // MEGABYTE
        raise PuzzleError(tr("The puzzle is larger than the limit of {limit} MB for its format.", limit=limit))


def check_json(text: str) -> None:
    check_length(len(text))
    if text.count("[") + text.count("{") > MAX_CONTAINERS:
        raise PuzzleError(
            tr("The file is beyond the limit of {limit} nested or listed items.", limit=number(MAX_CONTAINERS))
        )


def check_groups(groups: Iterable[Sized], size: int) -> None:
    check_cell_total(map(len, groups), size)


def check_rules(rules: Iterable[Rule], shape: Shape) -> None:
    check_cell_total((rule.room_taken(shape) for rule in rules), max(shape.width, shape.height))


def within_limit(pictures: Iterable[list[Figure]]) -> Iterator[list[Figure]]:
    points = 0
    for picture in pictures:
        check_points(points := points + sum(len(figure.points) for figure in picture))
        yield picture


def check_points(points: int) -> None:
    if points > MAX_POINTS:
        raise PuzzleError(tr("The drawings are beyond the limit of {limit} points.", limit=number(MAX_POINTS)))


def check_cell_total(counts: Iterable[int], size: int) -> None:
    """`counts` are the numbers of cells in each extra house or rule."""
    if any(total > max_rule_cells(size) for total in accumulate(counts)):
        raise PuzzleError(
            tr(
                "The puzzle is beyond the limit of {limit} extra houses and rules for each cell.",
                limit=MAX_RULES_PER_CELL,
            )
        )

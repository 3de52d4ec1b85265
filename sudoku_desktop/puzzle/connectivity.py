"""Flood fill: which cells hang together."""

from collections.abc import Callable, Iterable, Iterator

from sudoku_desktop.puzzle.shape import Cells


def connected_pieces(cells: Iterable[int], neighbours: Callable[[int], Iterable[int]]) -> Iterator[Cells]:
    """The cells, cut into pieces that do not touch. Each piece is ascending, and the lowest comes first."""
    left = set(cells)
    while left:
        piece = [min(left)]
        left.remove(piece[0])
        for cell in piece:
            reached = left.intersection(neighbours(cell))
            left -= reached
            piece += reached
        yield tuple(sorted(piece))


def is_connected(cells: Iterable[int], neighbours: Callable[[int], Iterable[int]]) -> bool:
    return len(list(connected_pieces(cells, neighbours))) <= 1

"""Flood fill: which cells hang together."""

from collections.abc import Callable, Collection, Iterable, Iterator

from sudoku_desktop.puzzle.shape import Cells


def connected_pieces(cells: Iterable[int], neighbours: Callable[[int], Iterable[int]]) -> Iterator[Cells]:
    """The cells, cut into pieces that do not touch. Each piece is ascending, and the lowest comes first."""
    left = set(cells)
    while left:
        piece = [min(left)]
        left.remove(piece[0])
        for cell in piece:
            for neighbour in neighbours(cell):
                if neighbour in left:
                    left.remove(neighbour)
                    piece.append(neighbour)
        yield tuple(sorted(piece))


def is_connected(cells: Collection[int], neighbours: Callable[[int], Iterable[int]]) -> bool:
    return len(next(connected_pieces(cells, neighbours), ())) == len(cells)

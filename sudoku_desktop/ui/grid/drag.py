"""A mouse drag over the grid, as a trail of the cell centres or corners that it passes."""

import math

from sudoku_desktop.game import strokes
from sudoku_desktop.game.strokes import Spot
from sudoku_desktop.puzzle.shape import Point

EDGE_REACH = 0.2  # a press this near to a line of the grid, in cells, is on the edge
CENTRE_REACH = 0.45  # less than a half, so that a diagonal drag does not catch the cells beside it
SHORTEST_DRAG = 0.25


class Drag:
    """One press of the mouse and its way since. It keeps to the centres, or to the edges, by where it began."""

    def __init__(self, start: Point, *, centres_only: bool = False) -> None:
        self._start = self._pointer = start
        self._on_edges = not centres_only and min(abs(each - round(each)) for each in start) < EDGE_REACH
        self._trail = [self._nearest(start)]
        self.is_click = True

    @property
    def spot(self) -> Spot:
        """The centre or the middle of the edge that a click is on."""
        (x, y), centre = self._start, _centre_near(self._start)
        if not self._on_edges:
            return centre
        return (2 * round(x), centre[1]) if abs(x - round(x)) < abs(y - round(y)) else (centre[0], 2 * round(y))

    @property
    def end(self) -> Spot:
        return self._trail[-1]

    @property
    def points(self) -> list[Point]:
        return [(x / 2, y / 2) for x, y in self._trail[: 1 if self.is_click else None]]

    @property
    def lines(self) -> list[strokes.Stroke]:
        return [] if self.is_click else list(map(strokes.line_between, self._trail, self._trail[1:]))

    def move_to(self, point: Point) -> None:
        """Through every spot on the way, however fast the mouse went."""
        (x, y), steps = self._pointer, math.ceil(math.dist(self._pointer, point) * 10)
        for share in (step / steps for step in range(1, steps + 1)):
            passed = x + (point[0] - x) * share, y + (point[1] - y) * share
            spot = self._nearest(passed)
            if self._on_edges or math.dist(passed, (spot[0] / 2, spot[1] / 2)) < CENTRE_REACH:
                self._go_to(spot)
        self._pointer = point
        self.is_click &= math.dist(self._start, point) < SHORTEST_DRAG

    def _nearest(self, point: Point) -> Spot:
        return (2 * round(point[0]), 2 * round(point[1])) if self._on_edges else _centre_near(point)

    def _go_to(self, target: Spot) -> None:
        """Going back along the trail shortens it."""
        while (end := self.end) != target:
            across, down = (max(-2, min(2, to - at)) for to, at in zip(target, end, strict=True))
            step = end[0] + across, end[1] + (0 if across and self._on_edges else down)
            self._trail = self._trail[:-1] if self._trail[-2:-1] == [step] else [*self._trail, step]


def _centre_near(point: Point) -> Spot:
    return 2 * math.floor(point[0]) + 1, 2 * math.floor(point[1]) + 1


def nearest_spot(point: Point) -> Spot:
    """A centre, the middle of an edge, or a corner."""
    x, y = (2 * round(each) if abs(each - round(each)) < EDGE_REACH else 2 * math.floor(each) + 1 for each in point)
    return x, y

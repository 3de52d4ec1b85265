"""Where a rule of each gesture can stand on a full grid, and the room that it takes up."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import pairwise
from random import Random

from sudoku_desktop.generator.clues.lines import elegance, paths_where
from sudoku_desktop.logic.geometry import geometry_of
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import full_mask
from sudoku_desktop.puzzle.propagation import Peers, search
from sudoku_desktop.puzzle.rule import Gesture, Rule
from sudoku_desktop.puzzle.shape import Cells, Shape
from sudoku_desktop.rules.outside import OutsideClue

_RANDOMNESS = 2.0  # how far chance may outweigh what looks best


def places_for(kind: type[Rule], layout: Layout, fits: Callable[[Cells], bool], rng: Random) -> Sequence[Cells]:
    """The most wanted first. Lines are too many to list, so only those that fit are given."""
    shape = layout.shape
    if kind.gesture is Gesture.LINE:
        paths = paths_where(fits, shape, kind.longest)
        return sorted(paths, key=lambda path: -elegance(path, shape) - _RANDOMNESS * rng.random())
    if kind.gesture is Gesture.MARGIN:  # a clue about a few cells tells the most, but one cell is too few
        runs = [clue.cells for cell in shape.cells for clue in kind.forms((cell,), layout) if len(clue.cells) > 1]
        return sorted(runs, key=lambda cells: len(cells) * (1 + _RANDOMNESS * rng.random()))
    places: Sequence[Cells]
    if kind.gesture is Gesture.AREA:
        places = [_random_area(start, 2 + rng.randrange(kind.longest - 1), shape, rng) for start in shape.cells * 2]
    else:
        places = shape.pairs() if kind.gesture is Gesture.EDGE else [(cell,) for cell in shape.cells]
    return rng.sample(places, len(places))


def forms_at(kind: type[Rule], cells: Cells, layout: Layout) -> Sequence[Rule]:
    """The rules of this kind about just these cells. A row's or a column's clue stands to the left or above."""
    if kind.gesture is not Gesture.MARGIN:
        return kind.forms(tuple(sorted(cells)) if kind.gesture is Gesture.EDGE else cells, layout)
    run = tuple(sorted(cells)) if cells[1] in layout.shape.neighbours(cells[0]) else cells
    return [clue for clue in kind.forms(run, layout) if clue.cells == run]


def is_sensible(rule: Rule, layout: Layout) -> bool:
    """Whether it restricts its cells at all, and some values satisfy it and the houses that it runs through."""
    stated = list(rule.primitives(layout))
    masks = dict.fromkeys(rule.cells, full_mask(layout.size))
    peers = Peers(rule.cells, geometry_of(layout).peers)
    return bool(stated) and next(search([*stated, peers], masks), None) is not None


def room_taken(rule: Rule, shape: Shape) -> Iterator[Hashable]:
    """Cells, points between cells, and places in the margin."""
    if isinstance(rule, OutsideClue):
        yield "margin", rule.origin
        row, column = shape.place(rule.cells[0])
        yield "entry", rule.origin[0] + row, rule.origin[1] + column  # where two slanting arrows would meet
        yield type(rule), frozenset(rule.cells)  # from the other end it would say the same
        return
    if rule.gesture is not Gesture.EDGE:
        yield from rule.cells
    if rule.gesture is not Gesture.AREA:  # two slanting steps that cross have the same middle
        for (x, y), (next_x, next_y) in pairwise(map(shape.centre, rule.cells)):
            yield x + next_x, y + next_y


def _random_area(start: int, count: int, shape: Shape, rng: Random) -> Cells:
    cells = [start]
    for _ in range(count - 1):
        beside = [other for cell in cells for other in shape.neighbours(cell) if other not in cells]
        cells += rng.sample(beside, min(1, len(beside)))
    return tuple(cells)

"""Rules drawn over a full grid, each by its kind's gesture, so that all are true of it and none is in another's way."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import pairwise
from random import Random

from sudoku_desktop.generator.clues.lines import elegance, paths_where
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.rule import Gesture, Rule
from sudoku_desktop.puzzle.shape import Cells, Shape
from sudoku_desktop.rules.outside import OutsideClue
from sudoku_desktop.runtime.budget import Budget

_RANDOMNESS = 2.0  # how far chance may outweigh what looks best
_CROWDING = 0.7  # of n sorts of rule, each gets its coverage divided by n to this power


def with_drawn_rules(
    layout: Layout, solution: Grid, kinds: Sequence[type[Rule]], rng: Random, budget: Budget
) -> Layout:
    """The kinds take turns, each until it has its share or finds no room."""
    shape, placer = layout.shape, _Placer(layout, solution, rng, budget)
    drawn = [kind for kind in kinds if kind.gesture is not Gesture.GRID]
    sorts = [kind.variant for kind in drawn]
    offers = {kind: iter(placer.offers(kind)) for kind in drawn}
    room = {
        kind: kind.coverage * len(shape.cells) / sorts.count(kind.variant) / len(set(sorts)) ** _CROWDING
        for kind in drawn
    }
    rules: list[Rule] = []
    taken: set[Hashable] = set()
    while turns := [kind for kind in drawn if room[kind] > 0]:
        budget.check()
        for kind in turns:
            rule = next((rule for rule in offers[kind] if taken.isdisjoint(_claims(rule, shape))), None)
            if rule is None:
                room[kind] = 0
            else:
                rules.append(rule)
                taken.update(_claims(rule, shape))
                room[kind] -= len(rule.cells)
    return layout.adding(*sorted(rules, key=lambda rule: rule.cells))


def _claims(rule: Rule, shape: Shape) -> Iterator[Hashable]:
    """The room that a rule takes up: cells, points between cells, and places in the margin."""
    if isinstance(rule, OutsideClue):
        yield "margin", rule.origin
        yield type(rule), frozenset(rule.cells)  # from the other end it would say the same
        return
    if rule.gesture is not Gesture.EDGE:
        yield from rule.cells
    if rule.gesture is not Gesture.AREA:  # two slanting steps that cross have the same middle
        for (x, y), (next_x, next_y) in pairwise(map(shape.centre, rule.cells)):
            yield x + next_x, y + next_y


class _Placer:
    def __init__(self, layout: Layout, solution: Grid, rng: Random, budget: Budget) -> None:
        self._layout, self._shape, self._solution, self._rng, self._budget = layout, layout.shape, solution, rng, budget

    def offers(self, kind: type[Rule]) -> list[Rule]:
        """Rules of this kind that the grid satisfies, the most wanted first."""
        places: dict[Gesture, Callable[[type[Rule]], list[Cells]]] = {
            Gesture.LINE: self._lines,
            Gesture.AREA: self._areas,
            Gesture.EDGE: lambda _: self._shuffled(self._shape.pairs()),
            Gesture.CELL: lambda _: self._shuffled([(cell,) for cell in self._shape.cells]),
            Gesture.MARGIN: lambda _: [(cell,) for cell in self._shape.cells if len(self._shape.neighbours(cell)) < 4],
        }
        rules = [rule for cells in places[kind.gesture](kind) for rule in self._fitting(kind, cells)]
        return self._outside(rules) if kind.gesture is Gesture.MARGIN else rules

    def _outside(self, clues: list[Rule]) -> list[Rule]:
        """A clue about a few cells tells the most, but one cell is too few. A row's or a column's reads forwards."""
        usual = [clue for clue in clues if len(clue.cells) > 1 and not self._reads_backwards(*clue.cells[:2])]
        return sorted(usual, key=lambda clue: len(clue.cells) * (1 + _RANDOMNESS * self._rng.random()))

    def _reads_backwards(self, first: int, second: int) -> bool:
        return second < first and second in self._shape.neighbours(first)

    def _fitting(self, kind: type[Rule], cells: Cells) -> list[Rule]:
        forms = kind.forms(cells, self._layout)
        return [rule for form in forms if (rule := form.fitted(self._solution, self._layout))]

    def _lines(self, kind: type[Rule]) -> list[Cells]:
        self._budget.check()
        paths = paths_where(lambda path: bool(self._fitting(kind, path)), self._shape, kind.longest)
        return sorted(paths, key=lambda path: -elegance(path, self._shape) - _RANDOMNESS * self._rng.random())

    def _areas(self, kind: type[Rule]) -> list[Cells]:
        areas = []
        for start in self._shape.cells * 2:
            cells = [start]
            for _ in range(1 + self._rng.randrange(kind.longest - 1)):
                beside = [other for cell in cells for other in self._shape.neighbours(cell) if other not in cells]
                cells += self._rng.sample(beside, min(1, len(beside)))
            areas.append(tuple(cells))
        return self._shuffled(areas)

    def _shuffled(self, places: Sequence[Cells]) -> list[Cells]:
        return self._rng.sample(places, len(places))

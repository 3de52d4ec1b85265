"""Drawing rules as a setter would: in a symmetric pattern, with none in another's way.

A random grid seldom fits a long line together with its images. So on a small sheet the design comes first, and the
model finds a grid for it. Elsewhere, and for clues that only measure the grid, rules are drawn where they fit.
"""

from collections.abc import Hashable, Iterator, Sequence
from random import Random

from sudoku_desktop.generator.clues.lines import SEED_LENGTHS, elegance, random_path
from sudoku_desktop.generator.clues.places import forms_at, is_sensible, places_for, room_taken
from sudoku_desktop.generator.grids.solutions import random_cells, searched
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.rule import Gesture, Rule
from sudoku_desktop.puzzle.shape import Cells, Shape
from sudoku_desktop.puzzle.symmetry import Symmetry, cell_maps
from sudoku_desktop.runtime.budget import Budget

_CROWDING = 0.7  # of n sorts of rule, each gets its coverage divided by n to this power
_DESIGNED_CELLS = 144  # on a larger sheet, each question to the model takes too long
_DESIGN_TRIES, _CONFLICTS = 4, 300
_SKETCHES = 60  # of a line, from which the best is taken
_SHORTER = 2  # than the longest that its kind allows, at most, so that scraps of line do not fill the gaps
_ALONGSIDE = 0.5  # what it costs a line's elegance that one of its cells lies beside another line
_LEAST_SHARE = 0.2  # of its coverage, below which a kind does without the symmetry

RuleSet = list[Rule]  # a rule and its images under the symmetry


def with_drawn_rules(
    layout: Layout, solution: Grid, kinds: Sequence[type[Rule]], symmetry: Symmetry, rng: Random, budget: Budget
) -> tuple[Layout, Grid]:
    """With a grid that satisfies the rules. The kinds take turns, each until it has its share or finds no room."""
    drawn = [kind for kind in kinds if kind.gesture is not Gesture.GRID]
    sorts = [kind.variant for kind in drawn]
    share = {
        kind: kind.coverage * len(layout.shape.cells) / sorts.count(kind.variant) / len(set(sorts)) ** _CROWDING
        for kind in drawn
    }
    design = _Design(layout, solution, drawn, symmetry, rng, budget)
    for measured in False, True:  # the grid must be settled before a clue measures it
        turns = [kind for kind in drawn if kind.is_clue == measured]
        while turns := [kind for kind in turns if design.covered(kind) < share[kind] and design.add(kind)]:
            budget.check()
    if symmetry is not Symmetry.NONE and any(design.covered(kind) < _LEAST_SHARE * share[kind] for kind in drawn):
        return with_drawn_rules(layout, solution, kinds, Symmetry.NONE, rng, budget)
    return layout.adding(*sorted(design.rules, key=lambda rule: rule.cells)), design.solution


def further_rules(layout: Layout, solution: Grid, symmetry: Symmetry, rng: Random, budget: Budget) -> list[RuleSet]:
    """As many more of the kinds in use as the grid satisfies and the layout has room for, the most wanted first."""
    kinds = list(dict.fromkeys(type(rule) for rule in layout.rules if rule.variant and rule.cells))
    design = _Design(layout.plain, solution, kinds, symmetry, rng, budget)
    design.keep([rule for rule in layout.rules if rule.gesture is not Gesture.NONE])
    count = len(design.rules)
    while kinds := [kind for kind in kinds if design.add_fitting(kind)]:
        budget.check()
    return symmetric_sets(design.rules[count:], symmetry, layout.shape)


def symmetric_sets(rules: Sequence[Rule], symmetry: Symmetry, shape: Shape) -> list[RuleSet]:
    """The drawn rules, each together with those of its sort that stand at its images."""
    maps, sets = cell_maps(symmetry, shape), dict[Hashable, RuleSet]()
    for rule in rules:
        if rule.cells:
            place = min(sorted(map(each.__getitem__, rule.cells)) for each in maps)
            sets.setdefault((rule.variant, *place), []).append(rule)
    return list(sets.values())


def is_symmetric(layout: Layout, symmetry: Symmetry) -> bool:
    """Whether a rule of the same sort stands at each image of each rule."""
    places = {(rule.variant, frozenset(rule.cells)) for rule in layout.rules}
    maps = cell_maps(symmetry, layout.shape)
    return all((sort, frozenset(map(each.__getitem__, cells))) in places for sort, cells in places for each in maps)


class _Design:
    """The rules so far, and a grid that satisfies them."""

    def __init__(
        self, bare: Layout, solution: Grid, kinds: list[type[Rule]], symmetry: Symmetry, rng: Random, budget: Budget
    ) -> None:
        self.solution, self.rules = solution, RuleSet()
        self._bare, self._shape, self._rng, self._budget = bare, bare.shape, rng, budget
        self._maps = cell_maps(symmetry, bare.shape)
        # The image of a white dot may be a black one.
        self._sort = {
            kind: [kind, *(other for other in kinds if other is not kind and other.variant == kind.variant)]
            for kind in kinds
        }
        self._taken: set[Hashable] = set()
        self._offers: dict[type[Rule], Iterator[RuleSet]] = {}  # of rules that fit the present grid

    def covered(self, kind: type[Rule]) -> int:
        return sum(len(rule.cells) for rule in self.rules if type(rule) is kind)

    def add(self, kind: type[Rule]) -> bool:
        """One more rule of this kind, with its images. False if none was found."""
        can_design = not kind.is_clue and len(self._shape.cells) <= _DESIGNED_CELLS
        if kind.gesture is Gesture.LINE and can_design:
            return self._add_designed(kind) or (not self.covered(kind) and self.add_fitting(kind))
        return self.add_fitting(kind) or (can_design and len(self._maps) > 1 and self._add_designed(kind))

    def add_fitting(self, kind: type[Rule]) -> bool:
        if kind not in self._offers:
            places = places_for(kind, self._bare, lambda cells: bool(self._fitting(kind, cells)), self._rng)
            self._offers[kind] = (self._fitting(kind, cells) for cells in places)
        roomy = filter(self._has_room, self._offers[kind])
        if rules := next((rules for rules in roomy if list(rules[0].primitives(self._bare))), None):
            self.keep(rules)
        return bool(rules)

    def _fitting(self, kind: type[Rule], cells: Cells) -> RuleSet:
        """Empty unless the grid satisfies a rule here and at each image."""
        rules = RuleSet()
        for place in self._images(cells):
            forms = (
                form for each in (self._sort[kind] if rules else [kind]) for form in forms_at(each, place, self._bare)
            )
            if (rule := next(filter(None, (form.fitted(self.solution, self._bare) for form in forms)), None)) is None:
                return []
            rules.append(rule)
        return rules

    def _add_designed(self, kind: type[Rule]) -> bool:
        for attempt in range(_DESIGN_TRIES):
            if rules := self._sketch(kind, attempt):
                layout = self._bare.adding(*self.rules, *rules)
                seeds = random_cells(layout, self._rng)[:1]
                if grids := searched(layout, seeds, _CONFLICTS, self._rng, self._budget).solutions:
                    self.solution, self._offers = grids[0], {}
                    self.keep(rules)
                    return True
        return False

    def _sketch(self, kind: type[Rule], attempt: int) -> RuleSet:
        """Rules in a free place, whatever the grid holds there. Lines get shorter with each failed attempt."""
        rng, shape = self._rng, self._shape
        if kind.gesture is Gesture.LINE:
            longest = min(kind.longest, shape.size - 1)
            shortest = max(SEED_LENGTHS[0], longest - _SHORTER if self.covered(kind) else 0)
            length = max(shortest, longest - rng.randrange(2) - attempt)
            paths = [random_path(length, shape, rng) for _ in range(_SKETCHES * len(self._maps))]
            places: Sequence[Cells] = sorted(
                (path for path in paths if len(path) >= shortest and self._taken.isdisjoint(path)),
                key=lambda path: -self._merit(path),
            )
        else:
            places = places_for(kind, self._bare, lambda _: True, rng)
        sketches = ([rng.choice(forms_at(kind, each, self._bare)) for each in self._images(cells)] for cells in places)
        roomy = filter(self._has_room, sketches)
        return next((rules for rules in roomy if all(is_sensible(rule, self._bare) for rule in rules)), [])

    def _merit(self, path: Cells) -> float:
        others = {cell for image in self._images(path)[1:] for cell in image}
        beside = [other for cell in path for other in self._shape.neighbours(cell)]
        return elegance(path, self._shape) - _ALONGSIDE * sum(cell in others or cell in self._taken for cell in beside)

    def _images(self, cells: Cells) -> list[Cells]:
        """The cells themselves come first."""
        images = dict[frozenset[int], Cells]()
        for each in self._maps:
            image = tuple(map(each.__getitem__, cells))
            images.setdefault(frozenset(image), image)
        return list(images.values())

    def _has_room(self, rules: RuleSet) -> bool:
        room = [part for rule in rules for part in room_taken(rule, self._shape)]
        return bool(room) and len(set(room)) == len(room) and self._taken.isdisjoint(room)

    def keep(self, rules: RuleSet) -> None:
        self.rules += rules
        self._taken.update(part for rule in rules for part in room_taken(rule, self._shape))

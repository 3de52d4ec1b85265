"""Puzzles with rules, set as a person would: draw the rules, take away the givens, then the rules that do nothing."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random

from sudoku_desktop.generator.clues.placing import is_symmetric, symmetric_sets, with_drawn_rules
from sudoku_desktop.generator.clues.rule_necessity import NeededKinds, rule_flaws
from sudoku_desktop.generator.clues.tiling import SMALL_AREAS
from sudoku_desktop.generator.digging.digger import Digger
from sudoku_desktop.generator.digging.order import usual_clue_count
from sudoku_desktop.generator.drafts import Draft, fresh_grids, level_if_unique
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.generator.targets.tiled import new_tiling
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.rule import Gesture
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.puzzle.variants import variants_of
from sudoku_desktop.rules.catalogue import rule_variants
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import all_of, tr

_GRIDS = 16
_BEGINNERS_GRIDS = 4  # where scanning cannot use a rule, no number of tries makes it needed
_GENTLE_CLUES = 0.5  # as a share of a classic's, where the rules are needed
_LOPSIDED = 20  # the flaws that it counts for if the rules lack the symmetry
_RATINGS = 400  # on one grid
_MOVES = 4
_PUT_BACK = 2
_FEWEST_RULES = 2  # of a kind; one alone looks like an oversight
_HUMANE_DIFFICULTY = 0.9  # up to here, a puzzle needs nothing beyond the medium techniques


def with_rules_to_level(recipe: Recipe, level: Level, rng: Random, budget: Budget) -> Iterator[Draft]:
    for setter in _setters(recipe, level, rng, budget):
        for draft in setter.drafts():
            yield setter.judged() if draft.level is level else draft


def with_rules_to_difficulty(recipe: Recipe, rng: Random, budget: Budget) -> Iterator[Draft]:
    """The rules decide how few givens there can be. Difficulty 1 stands for that, and below it some are put back."""
    ceiling = Level.MEDIUM if recipe.difficulty <= _HUMANE_DIFFICULTY else Level.EXTREME
    spare_share = (1 - recipe.difficulty) ** 2
    for setter in _setters(recipe, ceiling, rng, budget):
        if not recipe.unique:
            yield setter.at_random(spare_share)
            return
        for draft in setter.drafts():
            if draft.level is None:
                yield draft
            elif not setter.needed.unneeded_kinds(draft.puzzle):
                yield setter.eased(spare_share)
                return
    yield setter.eased(spare_share)


def _setters(recipe: Recipe, ceiling: Level, rng: Random, budget: Budget) -> Iterator["_Setter"]:
    """One for each fresh grid that has room for every sort of rule."""
    roomy, missing = False, []
    grids = recipe.bound(_GRIDS if ceiling > Level.BEGINNER else _BEGINNERS_GRIDS, power=3)
    for bare, grid, _ in fresh_grids(recipe, grids, rng, budget):
        if recipe.tiling_kind:
            layout, solution = new_tiling(bare, grid, SMALL_AREAS, recipe, rng).layout, grid
        else:
            layout, solution = with_drawn_rules(bare, grid, recipe.kinds, recipe.symmetry, rng, budget)
        missing = [each for each in rule_variants() if each.key in set(recipe.variants) - set(variants_of(layout))]
        if not missing:
            roomy = True
            yield _Setter(layout, solution, recipe, ceiling, rng, budget)
    if not roomy:
        names = all_of(tr(each.title) for each in missing)
        raise PuzzleError(tr("No room was found for {rules}. Choose another size, or fewer rules.", rules=names))


class _Setter:
    """Thins out one puzzle, which stays unique and never gets harder than the ceiling."""

    def __init__(
        self, layout: Layout, solution: Grid, recipe: Recipe, ceiling: Level, rng: Random, budget: Budget
    ) -> None:
        self._solution, self._ceiling, self._effort = solution, ceiling, recipe.effort
        self._rng, self._budget, self._symmetry = rng, budget, recipe.symmetry
        self.needed = NeededKinds(solution, budget)
        self._ratings_left = recipe.bound(_RATINGS, power=2)
        self._digger = digger = Digger(layout, solution, recipe, rng, budget)
        # A given on a line or beside a dot gives the rule away, so those go first.
        marked = {cell for rule in layout.rules if rule.gesture is not Gesture.MARGIN for cell in rule.cells}
        digger.order.sort(key=lambda cells: -len(marked.intersection(cells)))
        start = digger.by_scanning(0) if ceiling is Level.BEGINNER else digger.by_singles(0)
        self.draft = Draft(start, solution)

    def drafts(self) -> Iterator[Draft]:
        """Unrated ones while the givens go. The rest have as few as they can: with fewer rules, then other givens."""
        yield self.draft
        self.draft = self.draft._replace(level=level_of(self.draft.puzzle, self._solution, self._budget))
        if self._ceiling is Level.EXTREME:  # the logic would only fail, and slowly
            minimal = self._digger.minimal(self.draft.puzzle)
            self.draft = Draft(minimal, self._solution, level_of(minimal, self._solution, self._budget))
        else:
            yield from self._with_fewer_givens(self._givens)
        yield self.draft
        if self._ceiling > Level.EASY:  # a gentle puzzle keeps the help of its spare rules
            yield from self._with_fewer_rules()
        for _ in range(_MOVES):
            self._rng.shuffle(self._digger.order)
            kept, added = self._givens, self._blanks[:_PUT_BACK]
            if self._takes(self._with(self.draft.puzzle, added)):
                yield from self._with_fewer_givens(kept + added)
                yield self.draft

    def judged(self) -> Draft:
        """The draft with what it falls short in. A gentle one gets spare givens, where they add nothing to that."""
        draft, puzzle, level = self.draft, self.draft.puzzle, self._ceiling
        flaws, unneeded = rule_flaws(puzzle, level, self._budget), self.needed.unneeded_kinds(puzzle)
        if level <= Level.EASY:
            target = usual_clue_count(level, puzzle.layout, self._rng) * (1 if unneeded else _GENTLE_CLUES)
            for cells in reversed(self._blanks):
                if puzzle.clue_count >= target:
                    break
                more = self._with(puzzle, [cells])
                if unneeded or (
                    rule_flaws(more, level, self._budget) <= flaws and not self.needed.unneeded_kinds(more)
                ):
                    puzzle = more if level_of(more, self._solution, self._budget, level) is level else puzzle
            unneeded = self.needed.unneeded_kinds(puzzle)
        lopsided = not is_symmetric(puzzle.layout, self._symmetry)
        return draft._replace(puzzle=puzzle, unneeded=unneeded, flaws=flaws + _LOPSIDED * lopsided)

    def eased(self, share: float) -> Draft:
        """With this share of the blanks filled in: first those that leave every kind of rule needed, and as soon."""
        puzzle = self.draft.puzzle
        fewest, blanks = puzzle.clue_count, puzzle.layout.shape.blank_count(puzzle.givens)
        unneeded, flaws = self.needed.unneeded_kinds(puzzle), rule_flaws(puzzle, self._ceiling, self._budget)
        for careful in True, False:
            for cells in sorted(self._blanks, key=self.needed.any_differs_in):
                if puzzle.clue_count < fewest + round(share * blanks):
                    more = self._with(puzzle, [cells])
                    if not careful or (
                        rule_flaws(more, self._ceiling, self._budget) <= flaws
                        and self.needed.unneeded_kinds(more) == unneeded
                    ):
                        puzzle = more
        difficulty = 1 - sqrt((puzzle.clue_count - fewest) / max(1, blanks))
        return Draft(puzzle, self._solution, unneeded=self.needed.unneeded_kinds(puzzle), difficulty=difficulty)

    def at_random(self, share: float) -> Draft:
        """With no regard for uniqueness."""
        cell_count = len(self._digger.layout.shape.cells)
        puzzle = self._digger.at_random(round(share * cell_count))
        return Draft(puzzle, self._solution, difficulty=1 - sqrt(puzzle.clue_count / cell_count))

    @property
    def _givens(self) -> list[Cells]:
        return [cells for cells in self._digger.order if self.draft.puzzle.givens[cells[0]]]

    @property
    def _blanks(self) -> list[Cells]:
        return [cells for cells in self._digger.order if not self.draft.puzzle.givens[cells[0]]]

    def _with(self, puzzle: Puzzle, groups: Sequence[Cells]) -> Puzzle:
        return puzzle.edited((cell, self._solution[cell]) for cells in groups for cell in cells)

    def _with_fewer_rules(self) -> Iterator[Draft]:
        """A draft whenever the level changes, and one when no more can go."""
        layout, level = self.draft.puzzle.layout, self.draft.level
        sets = symmetric_sets(layout.rules, self._symmetry, layout.shape)
        for rules in self._rng.sample(sets, len(sets)):
            layout, givens = self.draft.puzzle.layout, self.draft.puzzle.givens
            others = [other for other in layout.rules if other not in rules]
            plenty = all(sum(other.kind == rule.kind for other in others) >= _FEWEST_RULES for rule in rules)
            if plenty and self._takes(Puzzle(layout.with_rules(others), givens)) and self.draft.level is not level:
                level = self.draft.level
                yield self.draft
        yield self.draft

    def _with_fewer_givens(self, groups: Sequence[Cells]) -> Iterator[Draft]:
        """Several at a time for as long as that works, since each try costs a whole solve by logic."""
        done, stride = 0, 2
        while done < len(groups) and self._ratings_left:
            self._budget.report(done, len(groups), tr("Removing clues"))
            chosen = groups[done : done + stride]
            if self._takes(self.draft.puzzle.edited((cell, 0) for cells in chosen for cell in cells)):
                done, stride = done + stride, stride + 1
                yield self.draft._replace(level=None)
            else:
                done, stride = done + (len(chosen) == 1), max(1, len(chosen) // 2)

    def _takes(self, puzzle: Puzzle) -> bool:
        """Makes it the draft, if it is unique and not too hard."""
        if not self._ratings_left:
            return False
        self._ratings_left -= 1
        if (level := level_if_unique(puzzle, self._solution, self._ceiling, self._budget, self._effort)) is not None:
            self.draft = Draft(puzzle, self._solution, level)
        return level is not None

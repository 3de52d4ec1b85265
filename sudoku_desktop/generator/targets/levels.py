"""Generating to a level: which search to use, and the one that digs fresh grids until one rates exactly so."""

from collections.abc import Callable, Iterator
from random import Random

from sudoku_desktop.generator.clues.tiling import SMALL_AREAS
from sudoku_desktop.generator.digging.digger import SOLVER_SIZE, Digger
from sudoku_desktop.generator.digging.order import usual_clue_count
from sudoku_desktop.generator.digging.packed import can_pack
from sudoku_desktop.generator.drafts import Draft, fresh_grids, level_by_logic
from sudoku_desktop.generator.limits import possible_levels
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.generator.targets.small_grids import small_to_level
from sudoku_desktop.generator.targets.tiled import new_tiling, tiled_to_level
from sudoku_desktop.generator.targets.with_rules import with_rules_to_level
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.variants import blank_layout
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import SMALL_SIZE
from sudoku_desktop.words import tr

_TRIES = 400
_TINY_SIZE = 4  # so few puzzles differ that a long search only repeats itself
_ADDITIONS = 40
_EXTREME_SIZE = 36  # only the solver can dig past logic, and beyond this it takes minutes
_RATINGS = 250_000
_FLAWED_DRAFTS = 12  # that have the level, before the best of them will do
_FUSSY_CELLS = 100  # on a larger sheet, each draft takes too long
_UNRATED = len(Level), 0, 0  # further off than any level; of two such drafts, the later has fewer clues

Search = Callable[[Recipe, Level, Random, Budget], Iterator[Draft]]


def to_level(recipe: Recipe, level: Level, rng: Random, budget: Budget) -> Iterator[Draft]:
    """Drafts that each come nearer to the level. It ends on reaching that, or the nearest level that there is."""
    goal = min(possible_levels(recipe), key=lambda each: abs(each - level))
    aim = max(goal, min(level, Level.EASY))  # a grid too small to be easy still gets an easy puzzle's few clues
    nearest, patience = None, _FLAWED_DRAFTS if len(recipe.shape.cells) <= _FUSSY_CELLS else 0
    for draft in _search_for(recipe, aim)(recipe, aim, rng, budget):
        shortfall = _UNRATED if draft.level is None else (abs(draft.level - goal), len(draft.unneeded), draft.flaws)
        if nearest is None or shortfall < nearest or shortfall == nearest == _UNRATED:
            nearest = shortfall
            yield draft
        patience -= not any(shortfall[:2])
        if not any(shortfall) or patience < 0:
            return
        budget.check()


def _search_for(recipe: Recipe, level: Level) -> Search:
    if recipe.has_scattered_rules:
        return with_rules_to_level
    if recipe.tiling_kind:
        if level is Level.BEGINNER or (level is Level.EASY and recipe.size > SMALL_SIZE):
            return _dug_puzzles
        # On a large sheet, few tilings are easy without givens.
        return with_rules_to_level if level is Level.EASY and len(recipe.shape.cells) > 81 else tiled_to_level
    return small_to_level if can_pack(blank_layout(recipe.box, recipe.variants)) else _dug_puzzles


def _dug_puzzles(recipe: Recipe, level: Level, rng: Random, budget: Budget) -> Iterator[Draft]:
    tries = recipe.effort * recipe.size**3 if recipe.size <= _TINY_SIZE else recipe.bound(_TRIES, power=4)
    for layout, solution, share in fresh_grids(recipe, tries, rng, budget):
        if recipe.tiling_kind:
            layout = new_tiling(layout, solution, SMALL_AREAS, recipe, rng).layout
        digger = Digger(layout, solution, recipe, rng, share)
        # Without spare clues, a gentle puzzle needs no more skill, only more searching.
        target = usual_clue_count(level, layout, rng) if level <= Level.EASY else 0
        start = digger.by_scanning(target) if level is Level.BEGINNER else digger.by_singles(target)
        yield Draft(start, solution)
        yield Draft(start, solution, level_of(start, solution, share))
        yield from _harder(start, digger, level, recipe.bound(_RATINGS, power=5), share)


def _harder(puzzle: Puzzle, digger: Digger, level: Level, ratings: int, budget: Budget) -> Iterator[Draft]:
    """Remove more clues, but none that would take the puzzle past the level."""
    solution = digger.solution
    spare = [cells for cells in digger.order if puzzle.givens[cells[0]]]
    minimal = None
    if puzzle.size <= SOLVER_SIZE or (level is Level.EXTREME and puzzle.size <= _EXTREME_SIZE):
        if (minimal := digger.minimal(puzzle)) is puzzle:
            return
        if (reached := level_of(minimal, solution, budget, level)) is not None:
            yield Draft(minimal, solution, reached)
            return
        spare = [cells for cells in spare if not minimal.givens[cells[0]]]
    for index, cells in enumerate(spare[:ratings]):
        budget.report(index, min(ratings, len(spare)), tr("Raising the level"))
        trial = puzzle.edited((cell, 0) for cell in cells)
        reached = (
            level_of(trial, solution, budget, level) if minimal else level_by_logic(trial, solution, level, budget)
        )
        if reached is not None:
            puzzle = trial
            yield Draft(puzzle, solution, reached)
    if minimal:
        yield from _easier(minimal, digger, level, budget)


def _easier(puzzle: Puzzle, digger: Digger, level: Level, budget: Budget) -> Iterator[Draft]:
    """A puzzle that is too hard is often one clue away from the level."""
    solution = digger.solution
    for cells in [cells for cells in digger.order if not puzzle.givens[cells[0]]][:_ADDITIONS]:
        trial = puzzle.edited((cell, solution[cell]) for cell in cells)
        yield Draft(trial, solution, level_of(trial, solution, budget, level))

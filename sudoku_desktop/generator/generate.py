"""From a recipe to a puzzle. Every search is bounded by counts, never by the clock, so that a seed repeats."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random, SystemRandom

from sudoku_desktop.generator.digging.digger import SOLVER_SIZE, Digger
from sudoku_desktop.generator.digging.packed import can_pack
from sudoku_desktop.generator.drafts import Draft, prove
from sudoku_desktop.generator.grids.fill import filled
from sudoku_desktop.generator.limits import possible_symmetries, refusal
from sudoku_desktop.generator.notes import note_on
from sudoku_desktop.generator.randomness import PortableRandom
from sudoku_desktop.generator.recipe import Generated, Recipe, difficulty_of
from sudoku_desktop.generator.targets.levels import to_level
from sudoku_desktop.generator.targets.small_grids import ClueSearch
from sudoku_desktop.generator.targets.technique import with_technique
from sudoku_desktop.generator.targets.tiled import tiled_difficulty, tiled_to_difficulty
from sudoku_desktop.generator.targets.with_rules import with_rules_to_difficulty
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.runtime.budget import Budget, Stopped

_SEEDS = 1 << 31  # fits the seed field of any interface


def generate(recipe: Recipe, budget: Budget) -> Generated:
    """If stopped, the best puzzle so far; `Stopped` if there is none. `PuzzleError` if the rules allow no puzzle."""
    if reason := refusal(recipe):
        raise PuzzleError(reason)
    seed = _seed(recipe)
    fitting = recipe if recipe.symmetry in possible_symmetries(recipe) else replace(recipe, symmetry=Symmetry.NONE)
    best, stopped = None, False
    try:
        for draft in _drafts(fitting, _randomness(recipe, seed), budget):
            best = draft
    except Stopped:
        stopped = True
    if best is None:
        raise Stopped
    if recipe.unique or recipe.level is not None or recipe.technique:
        prove(best, budget)
    difficulty = _difficulty(best, recipe)
    note = note_on(best, difficulty, recipe, stopped=stopped)
    return Generated(best.puzzle, best.solution, seed, difficulty, best.level, note)


def seeded(recipe: Recipe, count: int) -> Iterator[Recipe]:
    """The recipe with a seed for each puzzle of a batch. The first keeps the batch's own."""
    seed = _seed(recipe)
    seeds = Random(f"batch {seed}")
    for _ in range(count):
        yield replace(recipe, seed=seed)
        seed = seeds.randrange(_SEEDS)


def _seed(recipe: Recipe) -> int:
    return SystemRandom().randrange(_SEEDS) if recipe.seed is None else recipe.seed


def _randomness(recipe: Recipe, seed: int) -> Random:
    """A seed gives each level and variant a solution of its own, since they may be printed together."""
    if recipe.is_plain:
        return Random(seed)
    level = "" if recipe.level is None else recipe.level.key
    return PortableRandom(" ".join([str(seed), level, recipe.technique, *sorted(recipe.variants)]))


def _difficulty(draft: Draft, recipe: Recipe) -> float:
    if draft.difficulty is not None:
        return draft.difficulty
    if recipe.tiling_kind:
        return tiled_difficulty(draft.puzzle)
    return difficulty_of(recipe.size, draft.puzzle.clue_count * recipe.size**2 / len(recipe.shape.cells))


def _drafts(recipe: Recipe, rng: Random, budget: Budget) -> Iterator[Draft]:
    if recipe.technique:
        return with_technique(recipe, rng, budget)
    if recipe.level is not None:
        return to_level(recipe, recipe.level, rng, budget)
    if recipe.has_scattered_rules:
        return with_rules_to_difficulty(recipe, rng, budget)
    return (tiled_to_difficulty if recipe.tiling_kind else _dug)(recipe, rng, budget)


def _dug(recipe: Recipe, rng: Random, budget: Budget) -> Iterator[Draft]:
    """Each method takes over where the cheaper one before it stalls."""
    layout, solution = filled(recipe, rng, budget)
    target = recipe.clues_at(recipe.difficulty)
    if recipe.unique and can_pack(layout) and not recipe.is_plain:
        for puzzle in ClueSearch(layout, solution, recipe.symmetry, rng, budget).thinned(target, recipe.effort):
            yield Draft(puzzle, solution)
        return
    digger = Digger(layout, solution, recipe, rng, budget)
    best = digger.by_singles(target) if recipe.unique else digger.at_random(target)
    yield Draft(best, solution)
    budget.check()
    if recipe.unique and layout.size <= SOLVER_SIZE:
        for method in digger.by_solver, digger.by_swaps:
            for puzzle in method(best, target):
                best = puzzle
                yield Draft(best, solution)

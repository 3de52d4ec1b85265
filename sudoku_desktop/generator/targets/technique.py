"""Generating a puzzle whose path needs a certain technique."""

from collections.abc import Iterator
from random import Random

from sudoku_desktop.generator.drafts import Draft
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.generator.targets.levels import to_level
from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES, ids_for
from sudoku_desktop.logic.ladder import ladder_of
from sudoku_desktop.logic.plans import path
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Family, Level
from sudoku_desktop.logic.stock import stocked
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

_TRIES = 120
_EXTREME_TRIES = 10  # each of these puzzles takes ten times as long to find
_COPIES = 20  # of a stocked puzzle; moving its cells can lead its path another way


def with_technique(recipe: Recipe, rng: Random, budget: Budget) -> Iterator[Draft]:
    """The first draft, in case no other will do, and then one that needs the recipe's technique."""
    ids = ids_for(recipe.technique)
    easiest = min(TECHNIQUES[key].level for key in ids)
    if recipe.level is not None and recipe.level < easiest:
        raise PuzzleError(tr("That technique needs a puzzle of the level “{level}” or above.", level=easiest.label))
    if all(TECHNIQUES[key].family is Family.RULE for key in ids) and not recipe.kinds:
        raise PuzzleError(tr("That technique needs a variant with further rules."))
    for index, draft in enumerate(_drafts(recipe, ids, rng, budget)):
        found = needs(draft, ids, budget)
        if found or not index:
            yield draft
        if found:
            return


def needs(draft: Draft, ids: frozenset[str], budget: Budget) -> bool:
    """Whether the path uses one of these techniques before it comes to a trial."""
    board = Board(draft.puzzle.layout, draft.puzzle.givens, draft.solution, budget.within(silent=True))
    return any(finding.technique in ids for finding in path(board, ladder_of(TECHNIQUES.keys() - {"trial"} | ids)))


def _drafts(recipe: Recipe, ids: frozenset[str], rng: Random, budget: Budget) -> Iterator[Draft]:
    level = min(TECHNIQUES[key].level for key in ids) if recipe.level is None else recipe.level
    tries = recipe.bound(_EXTREME_TRIES if level is Level.EXTREME else _TRIES, power=4)
    for attempt in range(tries):
        budget.report(attempt, tries, tr("Trying puzzles"))
        *_, draft = to_level(recipe, level, rng, budget.within(silent=True))
        yield draft
        if draft.level is not level:  # the level is rare here, and each further try would take as long to miss it
            break
    if recipe.box == (3, 3) and not recipe.variants:
        yield from _from_stock(recipe, ids, rng, budget)


def _from_stock(recipe: Recipe, ids: frozenset[str], rng: Random, budget: Budget) -> Iterator[Draft]:
    """Some techniques turn up in one puzzle in thousands."""
    choices = [each for key in sorted(ids) for each in stocked(key) if each.is_next and not (each.houses or each.rules)]
    for _ in range(_COPIES if choices else 0):
        puzzle, _, _, solution = rng.choice(choices).situation(rng)
        if recipe.level in (None, level := level_of(puzzle, solution, budget)):
            yield Draft(puzzle, solution, level, from_stock=True)

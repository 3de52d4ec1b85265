"""The houses that a recipe asks for, and a random full grid for them."""

from dataclasses import replace
from random import Random

from sudoku_desktop.generator.patterns import box_pattern, relabelled, scrambled
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.generator.regions import bent, regular_count, staircases
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Box, Layout, box_shapes
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.variants import Variant, blank_layout, describe, variants_of, windows
from sudoku_desktop.solver.answers import Answer, Status
from sudoku_desktop.solver.session import SMALL_SIZE, Session

_FREE_JIGSAW_SIZE = 9  # above this, regions drawn at random are mostly too slow to fill or to refute
_JIGSAW_DRAWS = 12
_CONFLICTS = 3000
_JIGSAW_CONFLICTS = 600
_PATTERN_TRIES = 20
_FREE_TRADES, _TRADES = 8, 20  # attempts for each cell


def filled(recipe: Recipe, rng: Random, budget: Budget) -> tuple[Layout, Grid]:
    """Without cages. Raises `PuzzleError` where the rules allow no grid."""
    if Variant.JIGSAW in recipe.variants:
        found = _jigsaw(recipe, rng, budget)
    else:
        layout = blank_layout(recipe.box, recipe.variants)
        grid = _boxed_grid(layout, recipe.box, rng, budget)
        found = (layout, grid) if grid else None
    if found is None:
        rules = describe(blank_layout(recipe.box, recipe.variants))
        raise PuzzleError(f"No grid fits the rules of {rules}. Choose another size, or fewer rules.")
    return found


def _boxed_grid(layout: Layout, box: Box, rng: Random, budget: Budget) -> Grid | None:
    if layout.size <= SMALL_SIZE and (layout.extra_houses or 1 in box):  # such rules leave few cycles to swap
        answer = _search(layout, _CONFLICTS, rng, budget)
        if answer.solutions or answer.status is Status.NONE:
            return next(iter(answer.solutions), None)
    pattern = box_pattern(box, windows(box) if Variant.WINDOKU in variants_of(layout) else ())
    return next(filter(None, (scrambled(layout, pattern, rng, budget) for _ in range(_PATTERN_TRIES))), None)


def _search(layout: Layout, conflicts: int, rng: Random, budget: Budget) -> Answer:
    """The solver always takes the same path, so random clues push it off: fewer each time that they clash."""
    session = Session(layout, budget)
    count = layout.size // 2
    while True:
        answer = session.solve(_sprinkled(layout, count, rng), limit=1, conflicts=conflicts)
        budget.check()
        if answer.solutions or not count:
            return replace(answer, solutions=tuple(relabelled(grid, layout.size, rng) for grid in answer.solutions))
        count //= 2


def _sprinkled(layout: Layout, count: int, rng: Random) -> Grid:
    givens = [0] * layout.cell_count
    for cell in rng.sample(range(layout.cell_count), count):
        taken = {givens[peer] for peer in layout.peers_of(cell)}
        givens[cell] = rng.choice([value for value in layout.values if value not in taken])
    return tuple(givens)


def _jigsaw(recipe: Recipe, rng: Random, budget: Budget) -> tuple[Layout, Grid] | None:
    size = recipe.size
    extra = blank_layout(recipe.box, recipe.variants).extra_houses
    has_windows = Variant.WINDOKU in recipe.variants and windows(recipe.box)
    box = recipe.box if has_windows else box_shapes(size)[0]
    boxed = Layout.boxed(*box).with_extra_houses(extra)
    best = None
    for draw in range(2 * _JIGSAW_DRAWS):
        if size <= _FREE_JIGSAW_SIZE and draw < _JIGSAW_DRAWS:
            found = _regions_first(boxed, rng, budget)
        else:
            found = _grid_first(boxed, box, rng, budget)
        if found and (best is None or regular_count(found[0]) < regular_count(best[0])):
            best = found
        if best and (size > SMALL_SIZE or regular_count(best[0]) <= (size < 6)):
            break
    return best


def _regions_first(boxed: Layout, rng: Random, budget: Budget) -> tuple[Layout, Grid] | None:
    """The most varied shapes, but they may have no grid."""
    layout = bent(boxed, None, _FREE_TRADES * boxed.cell_count, rng, budget)
    answer = _search(layout, _JIGSAW_CONFLICTS, rng, budget)
    return (layout, answer.solutions[0]) if answer.solutions else None


def _grid_first(boxed: Layout, box: Box, rng: Random, budget: Budget) -> tuple[Layout, Grid] | None:
    """Regions that are bent around a grid always have one."""
    layout, size = boxed, boxed.size
    if 1 in box and size > 3:
        regions, start = staircases(size, rng, shuffle=not boxed.extra_houses)
        layout = Layout.jigsaw(size, regions).with_extra_houses(boxed.extra_houses)
        grid = scrambled(layout, start, rng, budget)
    else:
        grid = _boxed_grid(layout, box, rng, budget)
    return (bent(layout, grid, _TRADES * layout.cell_count, rng, budget), grid) if grid else None

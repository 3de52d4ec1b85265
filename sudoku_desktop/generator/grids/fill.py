"""The houses that a recipe asks for, jigsaw regions among them, and a full grid for them."""

from dataclasses import replace
from random import Random

from sudoku_desktop.generator.digging.packed import can_pack, random_grid
from sudoku_desktop.generator.grids.patterns import box_pattern, folded, scrambled
from sudoku_desktop.generator.grids.regions import bent, border_pairs, regular_count, renumbered, staircases
from sudoku_desktop.generator.grids.solutions import boxed_grid, random_cells, searched
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.shape import Box, Cells, box_shapes
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.puzzle.variants import Variant, blank_layout, describe, has_windows, is_classic
from sudoku_desktop.rules.catalogue import grid_rules
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

_FREE_SIZE = 9  # above this, regions drawn at random are mostly too slow to fill or to refute
_PAIRED_SIZE = 20  # and above this, so is a grid with equal values across its borders
_FREE_DRAWS, _BENT_DRAWS = 24, 3
_CONFLICTS = 600
_BENDINGS = 3


def filled(recipe: Recipe, rng: Random, budget: Budget) -> tuple[Layout, Grid]:
    """With the rules that hold everywhere, and none that is drawn. Raises `PuzzleError` where they allow no grid."""
    layout, rules = blank_layout(recipe.box, recipe.variants), grid_rules(recipe.variants)
    layout = layout.with_rules(rules) if rules else layout
    if Variant.JIGSAW in recipe.variants:
        windowed = Variant.WINDOKU in recipe.variants and has_windows(recipe.box)
        box = recipe.box if windowed or layout.shape.overlapping else box_shapes(recipe.size)[0]
        boxed = Layout.boxed(*box, layout.shape.corners).with_extra_houses(layout.extra_houses).with_rules(rules)
        if found := _jigsaw(boxed, box, recipe.symmetry, rng, budget):
            return renumbered(found[0]), found[1]
    else:
        packed = random_grid(layout, rng) if can_pack(layout) and not recipe.is_plain else None
        if grid := packed or boxed_grid(layout, recipe.box, rng, budget):
            return layout, grid
    raise PuzzleError(
        tr("No grid was found for the rules of {name}. Choose another size, or fewer rules.", name=describe(layout))
    )


def _jigsaw(boxed: Layout, box: Box, symmetry: Symmetry, rng: Random, budget: Budget) -> tuple[Layout, Grid] | None:
    """Of a bounded number of draws, the one with the fewest plain rectangles."""
    best = None
    free_draws = _FREE_DRAWS if boxed.size <= _FREE_SIZE and not boxed.shape.overlapping else 0
    for draw in range(free_draws + _BENT_DRAWS):
        if draw < free_draws:  # some symmetries leave a region no way to bend, so later draws do without
            found = _regions_first(boxed, symmetry if 2 * draw < free_draws else Symmetry.NONE, rng, budget)
        else:
            found = _grid_first(boxed, box, rng, budget)
        if found and (best is None or regular_count(found[0]) < regular_count(best[0])):
            best = found
        if best and (boxed.size > _PAIRED_SIZE or not regular_count(best[0])):
            break
    return best


def _regions_first(boxed: Layout, symmetry: Symmetry, rng: Random, budget: Budget) -> tuple[Layout, Grid] | None:
    """The most varied shapes, but they may have no grid."""
    layout = renumbered(bent(boxed, None, rng, budget, symmetry=symmetry))
    if can_pack(layout):
        return (layout, grid) if (grid := random_grid(layout, rng)) else None
    answer = searched(layout, random_cells(layout, rng), _CONFLICTS, rng, budget)
    return (layout, answer.solutions[0]) if answer.solutions else None


def _grid_first(boxed: Layout, box: Box, rng: Random, budget: Budget) -> tuple[Layout, Grid] | None:
    """Regions that are bent around a grid always have one."""
    unbent, grid = _regular_start(boxed, box, rng, budget)
    if grid is None:
        return None
    if boxed.size <= _PAIRED_SIZE:
        grid = next(iter(searched(unbent, _some_pairs(unbent, rng), _CONFLICTS, rng, budget).solutions), grid)
    layout = unbent
    for _ in range(_BENDINGS):
        layout = bent(layout, grid, rng, budget, unbent=unbent)
        grid = scrambled(layout, grid, rng, budget, unbent=unbent) or grid  # which offers new trades
    return layout, grid


def _regular_start(boxed: Layout, box: Box, rng: Random, budget: Budget) -> tuple[Layout, Grid | None]:
    if 1 in box and boxed.size > 3:
        regions, grid = staircases(boxed.size, rng, shuffle=not boxed.extra_houses)
        stairs = replace(boxed, box=None, regions=regions)
        if boxed.rules:
            return stairs, next(iter(searched(stairs, [], _CONFLICTS, rng, budget).solutions), None)
        return stairs, grid
    if not is_classic(boxed):
        return boxed, boxed_grid(boxed, box, rng, budget)
    return boxed, folded(box_pattern(box, ()), box)


def _some_pairs(layout: Layout, rng: Random) -> list[Cells]:
    """Cells to be given equal values, so that they can be traded. More than a third of the grid would seldom fit."""
    pairs = border_pairs(layout)
    chosen: list[Cells] = []
    taken: set[int] = set()
    for pair in rng.sample(pairs, len(pairs)):
        if taken.isdisjoint(pair) and 3 * len(taken) < len(layout.shape.cells):
            chosen.append(pair)
            taken.update(pair)
    return chosen

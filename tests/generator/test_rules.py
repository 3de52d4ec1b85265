"""Puzzles with modern rules, and overlapping grids."""

from collections import Counter
from itertools import combinations, islice, pairwise
from random import Random

import pytest

from sudoku_desktop.generator.clues.placing import with_drawn_rules
from sudoku_desktop.generator.generate import generate
from sudoku_desktop.generator.grids.fill import filled
from sudoku_desktop.generator.limits import possible_symmetries, refusal
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.coach import explain
from sudoku_desktop.logic.rating import rate
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.faults import layout_faults
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.rule import Gesture
from sudoku_desktop.puzzle.symmetry import Symmetry, cell_maps, orbits
from sudoku_desktop.puzzle.variants import Overlap, variants_of
from sudoku_desktop.rules.catalogue import rule_variants
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve
from tests.generator.test_generate import assert_proper, cancelling_at, made

SMALL = 3, 2


def keys(names):
    return frozenset(names.split())


def assert_every_kind_is_needed(puzzle):
    for kind in set(map(type, puzzle.layout.rules)):
        rest = puzzle.layout.with_rules(rule for rule in puzzle.layout.rules if type(rule) is not kind)
        assert solve(Puzzle(rest, puzzle.givens), Budget()).status is Status.MULTIPLE


@pytest.mark.parametrize("names", [*(each.key for each in rule_variants()), "thermo kropki killer", "x jigsaw arrow"])
def test_each_rule_gives_a_puzzle_of_the_level_that_has_few_givens_and_needs_the_rule(names):
    result = made(*SMALL, variants=keys(names), level=Level.MEDIUM)
    assert_proper(result)
    assert_every_kind_is_needed(result.puzzle)
    assert set(variants_of(result.puzzle.layout)) == keys(names)
    assert (rate(result.puzzle, result.solution, Budget()).level, result.note) == (Level.MEDIUM, "")
    assert result.puzzle.clue_count < 10


@pytest.mark.parametrize("level", [Level.HARD, Level.EXTREME])
def test_the_higher_levels_are_met_with_symmetric_givens(level):
    result = made(variants=keys("xv"), level=level, symmetry=Symmetry.ROTATE_180)
    givens = result.puzzle.givens
    assert rate(result.puzzle, result.solution, Budget()).level is level
    assert [bool(value) for value in givens] == [bool(value) for value in reversed(givens)]


def test_a_lower_difficulty_puts_givens_back_and_the_rule_stays_needed():
    gentle, usual = (made(variants=keys("kropki"), difficulty=difficulty) for difficulty in (0.5, 0.75))
    assert usual.puzzle.clue_count < 15 < gentle.puzzle.clue_count
    assert (gentle.difficulty, usual.difficulty) == pytest.approx((0.5, 0.75), abs=0.03)
    assert_proper(gentle)
    assert_every_kind_is_needed(gentle.puzzle)


def test_a_puzzle_too_easy_to_need_its_rule_says_so():
    result = made(*SMALL, variants=keys("arrow"), level=Level.BEGINNER)
    assert (result.level, result.note) == (Level.BEGINNER, "This puzzle can also be solved without these rules: Arrow.")


def test_stopping_offers_the_puzzle_as_far_as_it_was_dug():
    result = generate(Recipe(variants=keys("xv"), seed=1), cancelling_at("Removing clues", 10))
    assert_proper(result)
    assert result.note.startswith("Stopped")


@pytest.mark.parametrize("seed", range(3))
def test_lines_share_no_cell_and_neither_cross_nor_double_back(seed):
    recipe, rng = Recipe(variants=keys("thermo arrow whispers renban")), Random(seed)
    bare, solution = filled(recipe, rng, Budget())
    layout, solution = with_drawn_rules(bare, solution, recipe.kinds, Symmetry.NONE, rng, Budget())
    shape, lines = layout.shape, [rule.cells for rule in layout.rules if rule.gesture is Gesture.LINE]
    assert len(lines) >= 6
    assert solves(Puzzle.empty(layout), solution)
    assert max(Counter(cell for cells in lines for cell in cells).values()) == 1
    steps = [zip(*map(shape.place, step), strict=True) for cells in lines for step in pairwise(cells)]
    assert max(Counter((sum(rows), sum(columns)) for rows, columns in steps).values()) == 1
    for cells in lines:
        assert not any(shape.touch(cells[i], cells[j]) for i, j in combinations(range(len(cells)), 2) if j - i > 2)


@pytest.mark.parametrize("symmetry", [Symmetry.ROTATE_180, Symmetry.ROTATE_90, Symmetry.MIRROR])
@pytest.mark.parametrize("names", ["thermo kropki", "arrow killer", "little-killer odd-even"])
def test_lines_dots_cages_and_clues_keep_the_symmetry(names, symmetry):
    recipe, rng = Recipe(variants=keys(names)), Random(1)
    layout, solution = with_drawn_rules(*filled(recipe, rng, Budget()), recipe.kinds, symmetry, rng, Budget())
    assert solves(Puzzle.empty(layout), solution)
    assert set(variants_of(layout)) == keys(names)
    images = cell_maps(symmetry, layout.shape)[1]
    places = {(rule.variant, frozenset(rule.cells)) for rule in layout.rules}
    assert {(sort, frozenset(map(images.get, cells))) for sort, cells in places} == places


@pytest.mark.parametrize(("key", "level"), [("thermo", Level.EASY), ("whispers", Level.MEDIUM), ("xv", Level.EASY)])
def test_the_path_uses_the_rule_within_its_first_steps(key, level):
    result = made(variants=keys(key), level=level, symmetry=Symmetry.ROTATE_180)
    assert (result.level, result.note) == (level, "")
    assert any(step.rules for step in islice(explain(result.puzzle, result.solution, Budget()), 4))


def test_a_thermo_has_a_few_long_lines():
    lines = made(variants=keys("thermo"), level=Level.MEDIUM, symmetry=Symmetry.ROTATE_180).puzzle.layout.rules
    assert len(lines) <= 8
    assert sum(len(rule.cells) for rule in lines) >= 5 * len(lines)


@pytest.mark.parametrize("names", [*Overlap, "samurai jigsaw", "sohei killer", "samurai thermo"])
def test_each_layout_of_grids_gives_a_unique_puzzle(names):
    result = made(2, 2, variants=keys(names), difficulty=0.6, symmetry=Symmetry.ROTATE_180)
    layout = result.puzzle.layout
    assert_proper(result)
    assert layout.shape.overlapping
    assert not layout_faults(layout)
    if Symmetry.ROTATE_180 in possible_symmetries(Recipe((2, 2), keys(names))):
        pairs = orbits(Symmetry.ROTATE_180, layout.shape)
        assert all(bool(result.puzzle.givens[cells[0]]) == bool(result.puzzle.givens[cells[-1]]) for cells in pairs)


def test_a_symmetry_that_the_sheet_lacks_is_left_out_with_a_note():
    result = made(variants=keys("windmill"), symmetry=Symmetry.MIRROR)
    assert result.note == "These grids do not have that symmetry, so the clues have none."
    assert result.difficulty == pytest.approx(0.75, abs=0.02)


@pytest.mark.parametrize(("box", "names"), [((7, 3), "non-consecutive anti-king"), ((7, 3), "butterfly")])
def test_a_grid_too_large_to_search_for_comes_from_a_pattern(box, names):
    layout, grid = filled(Recipe(box, keys(names)), Random(1), Budget())
    assert solves(Puzzle.empty(layout), grid)


@pytest.mark.parametrize(
    ("box", "names", "reason", "foreseen"),
    [
        ((2, 2), "anti-king", "No grid was found for the rules of 4×4 Anti-king", False),
        ((3, 3), "butterfly windoku", "No grid was found", False),
        ((2, 1), "arrow", "No room was found for Arrow", False),
        ((5, 5), "sandwich", "up to 16×16", True),
        ((6, 6), "thermo", "up to 25×25", True),
        ((5, 1), "samurai", "need boxes", True),
        ((3, 3), "samurai sumo", "only one of", True),
        ((3, 3), "chess", "No such variant", True),
    ],
)
def test_what_cannot_be_generated_is_refused_with_its_reason(box, names, reason, foreseen):
    with pytest.raises(PuzzleError, match=reason):
        made(*box, variants=keys(names))
    assert (reason in refusal(Recipe(box, keys(names)))) == foreseen

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from sudoku_desktop.generator.generate import generate, seeded
from sudoku_desktop.generator.limits import possible_levels
from sudoku_desktop.generator.recipe import Recipe, clue_target, difficulty_of
from sudoku_desktop.logic.rating import level_of, rate
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.shape import Shape
from sudoku_desktop.puzzle.symmetry import Symmetry, orbits
from sudoku_desktop.puzzle.variants import Variant, variants_of
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import Answer, EngineError, Status
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.solver.questions import solve
from tests.generator.checks import connected

KILLER = frozenset({"killer"})


def made(*box, **recipe):
    return generate(Recipe(box or (3, 3), **{"seed": 1, **recipe}), Budget())


def assert_proper(result):
    answer = solve(result.puzzle, Budget())
    assert (answer.status, answer.solutions) == (Status.UNIQUE, (result.solution,))


def cancelling_at(note, done=1):
    budget = Budget(on_progress=lambda progress: progress.note == note and progress.done >= done and budget.cancel())
    return budget


@pytest.mark.parametrize(("size", "difficulty", "clues"), [(9, 0, 81), (9, 0.75, 33), (9, 1, 17), (6, 0.5, 21)])
def test_difficulty_and_clue_count_are_two_views_of_one_scale(size, difficulty, clues):
    assert clue_target(size, difficulty) == clues
    assert difficulty_of(size, clues) == difficulty


@pytest.mark.parametrize("recipe", [{"box": (0, 3)}, {"box": (11, 10)}, {"difficulty": 1.5}, {"effort": 0}])
def test_a_recipe_beyond_the_limits_is_refused(recipe):
    with pytest.raises(PuzzleError):
        Recipe(**recipe)


@pytest.mark.parametrize("box", [(1, 1), (2, 1), (1, 5), (2, 2), (2, 3), (3, 3), (4, 3), (4, 4)])
def test_every_shape_gives_a_unique_puzzle_with_the_clues_asked_for(box):
    result = made(*box, difficulty=0.5)
    assert_proper(result)
    assert result.puzzle.layout.box == box
    assert (result.puzzle.clue_count, result.note) == (clue_target(box[0] * box[1], 0.5), "")


def test_the_top_difficulty_swaps_down_to_few_clues_and_admits_the_shortfall():
    result = made(difficulty=1)
    assert_proper(result)
    assert result.puzzle.clue_count <= 22
    assert result.difficulty < 1
    assert str(result.puzzle.clue_count) in result.note


def test_a_25x25_is_dug_below_45_percent_and_yields_to_singles():
    result = made(5, 5)
    assert result.puzzle.clue_count <= 0.45 * 625
    assert solves(result.puzzle, result.solution)
    assert level_of(result.puzzle, None, Budget(), Level.EASY) is Level.EASY


@pytest.mark.parametrize("symmetry", Symmetry)
def test_clues_keep_the_symmetry(symmetry):
    result = made(symmetry=symmetry, difficulty=0.8)
    assert_proper(result)
    assert all(
        len({bool(result.puzzle.givens[cell]) for cell in cells}) == 1 for cells in orbits(symmetry, Shape.square(9))
    )


def test_without_uniqueness_the_target_is_always_met():
    result = made(difficulty=1, unique=False)
    assert result.puzzle.clue_count == 17
    assert solves(result.puzzle, result.solution)


@pytest.mark.parametrize(
    "recipe", [Recipe(difficulty=0.9), Recipe(level=Level.MEDIUM), Recipe(variants=KILLER | {Variant.JIGSAW})]
)
def test_each_seed_of_a_batch_reproduces_its_puzzle_alone(recipe):
    batch = [generate(each, Budget()) for each in seeded(replace(recipe, seed=5), 3)]
    assert len({result.solution for result in batch}) == 3
    assert [generate(replace(recipe, seed=result.seed), Budget()) for result in reversed(batch)] == batch[::-1]


def test_without_a_seed_one_is_drawn_and_the_global_generator_is_left_alone():
    state = random.getstate()
    first, second = made(seed=None), made(seed=None)
    assert first.seed != second.seed
    assert made(seed=first.seed) == first
    assert random.getstate() == state


@pytest.mark.parametrize("variants", [*({variant} for variant in Variant), set(Variant)])
def test_variants_are_unique_alone_and_together(variants):
    result = made(variants=frozenset(variants))
    assert_proper(result)
    assert set(variants_of(result.puzzle.layout)) == variants


@pytest.mark.parametrize("box", [(1, 1), (2, 1), (2, 2), (3, 2), (3, 3), (6, 3)])
def test_a_killer_has_no_givens_and_connected_cages_over_the_whole_grid(box):
    result = made(*box, variants=KILLER)
    layout = result.puzzle.layout
    assert level_of(result.puzzle, None, Budget()) is not None
    assert solves(result.puzzle, result.solution)
    assert result.puzzle.clue_count == 0
    assert sorted(cell for cage in layout.rules for cell in cage.cells) == list(range(layout.cell_count))
    assert all(connected(layout, cage.cells) for cage in layout.rules)


def test_a_killer_loses_its_givens_and_then_grows_its_cages_as_the_difficulty_rises():
    gentle, middling, hardest = (made(variants=KILLER, difficulty=difficulty) for difficulty in (0.25, 0.5, 1))
    assert (gentle.puzzle.clue_count, middling.puzzle.clue_count) == (40, 0)
    assert len(hardest.puzzle.layout.rules) < len(middling.puzzle.layout.rules)
    assert gentle.difficulty < middling.difficulty < hardest.difficulty
    assert_proper(hardest)


@pytest.mark.parametrize(
    ("box", "variants", "level"),
    [
        *(((3, 3), frozenset(), level) for level in Level if level is not Level.EXTREME),
        ((3, 3), frozenset({Variant.X}), Level.EXTREME),
        ((3, 3), frozenset({Variant.JIGSAW}), Level.HARD),
        *(((3, 3), KILLER, level) for level in (Level.BEGINNER, Level.EASY, Level.MEDIUM, Level.HARD)),
        ((5, 1), frozenset(), Level.BEGINNER),
        *(((3, 2), frozenset(), level) for level in (Level.MEDIUM, Level.HARD, Level.EXPERT)),
        ((5, 5), frozenset(), Level.MEDIUM),
    ],
)
def test_a_puzzle_rates_at_exactly_the_level_asked_for(box, variants, level):
    result = made(*box, variants=variants, level=level)
    assert_proper(result)
    assert rate(result.puzzle, result.solution, Budget()).level is result.level is level
    assert result.note == ""
    assert 0 < result.difficulty <= 1


@pytest.mark.parametrize("symmetry", [Symmetry.NONE, Symmetry.ROTATE_180])
def test_an_easy_puzzle_has_a_newspapers_clues_and_no_bare_house(symmetry):
    for seed in range(10):
        puzzle = made(level=Level.EASY, symmetry=symmetry, seed=seed).puzzle
        assert 34 <= puzzle.clue_count <= 38
        assert all(any(puzzle.givens[cell] for cell in house.cells) for house in puzzle.layout.houses)


def test_the_gentler_the_level_the_more_clues():
    counts = [sum(made(level=level, seed=seed).puzzle.clue_count for seed in range(8)) for level in list(Level)[:4]]
    assert all(more > fewer + 8 for more, fewer in pairwise(counts))


def test_missing_windows_do_not_hide_a_missed_level():
    note = made(2, 1, variants=[Variant.WINDOKU, Variant.JIGSAW], level=Level.HARD).note
    assert "no room" in note
    assert "“Hard”" in note


def test_a_level_that_the_size_does_not_have_is_said_to_be_missing_after_one_try():
    recipe, tries = Recipe((2, 2), level=Level.EXTREME, seed=1), []
    result = generate(recipe, Budget(on_progress=tries.append))
    assert possible_levels(recipe) == (result.level,) == (Level.BEGINNER,)
    assert result.note.startswith("No puzzle of this size has the level “Extreme”")
    assert len(tries) == 1


def test_a_level_that_is_not_found_gives_the_nearest_and_says_so():
    result = made(2, 2, variants=frozenset({Variant.WINDOKU}), level=Level.EXTREME)
    assert result.note.startswith("No puzzle of the level “Extreme” was found")
    assert f"“{result.level.label}”" in result.note


def test_windoku_without_room_for_windows_says_so():
    assert "windows" in made(5, 1, variants=frozenset({Variant.WINDOKU}), difficulty=0.5).note


@pytest.mark.parametrize(
    ("recipe", "stage"),
    [
        (Recipe((5, 5), seed=1), "Removing clues"),
        (Recipe(difficulty=1, seed=1), "Swapping clues"),
        (Recipe((5, 5), level=Level.HARD, seed=1), "Removing clues"),
        (Recipe((6, 3), KILLER, seed=1), "Removing clues"),
    ],
)
def test_stopping_while_digging_offers_the_best_puzzle_so_far(recipe, stage):
    result = generate(recipe, cancelling_at(stage, 50))
    assert_proper(result)
    assert result.puzzle.givens != result.solution
    assert result.note.startswith("Stopped")


@pytest.mark.parametrize(
    "recipe", [Recipe(), Recipe(level=Level.EASY), Recipe((3, 2), level=Level.MEDIUM), Recipe((5, 5), difficulty=0.3)]
)
def test_a_puzzle_that_the_model_does_not_prove_unique_is_never_handed_over(recipe, monkeypatch):
    monkeypatch.setattr(Session, "solve", lambda *_, **__: Answer(Status.MULTIPLE, ()))
    with pytest.raises(EngineError):
        generate(replace(recipe, seed=1), Budget())


def test_the_best_puzzle_so_far_is_proved_although_the_work_was_cancelled(monkeypatch):
    answers, solve_really = {}, Session.solve

    def noted(session, givens):
        answers[givens] = solve_really(session, givens)
        return answers[givens]

    monkeypatch.setattr(Session, "solve", noted)
    result = generate(Recipe((4, 3), seed=1), cancelling_at("Removing clues", 20))
    assert result.note.startswith("Stopped")
    assert answers[result.puzzle.givens].status is Status.UNIQUE


def test_stopping_before_there_is_a_grid_offers_nothing():
    with pytest.raises(Stopped):
        generate(Recipe((10, 10)), cancelling_at("Filling the grid"))


def test_one_seed_gives_each_level_its_own_solution():
    assert len({made(level=level).solution for level in list(Level)[:4]}) == 4


def test_a_jigsaws_regions_keep_a_half_turn():
    regions = made(variants=frozenset({Variant.JIGSAW}), symmetry=Symmetry.ROTATE_180).puzzle.layout.regions
    assert len(set(zip(regions, reversed(regions), strict=True))) == 9

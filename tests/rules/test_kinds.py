"""Every kind of rule against its own plain check, by brute force. A new kind is tested here as soon as it exists."""

from functools import cache
from itertools import islice
from random import Random

import pytest

from sudoku_desktop.formats.native.writer import dump
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.checking import breaches, candidates_under_rules, repeated_cells
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.variants import rules_in_words
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.engines.highs import highs_solutions
from sudoku_desktop.solver.engines.loading import _small_houses
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.solver.model import encodings, sums
from tests.formats.samples import only_game
from tests.rules.samples import KINDS, random_rule
from tests.solver.cases import FOUR, by_backtracking, pattern_grid

each_kind = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.kind)
SIX = Layout.boxed(3, 2)


@cache
def small_puzzles():
    """An empty 4×4 and a 6×6 with a few hundred solutions, each with all of them."""
    givens = tuple(value * (cell % 7 in (0, 3)) for cell, value in enumerate(pattern_grid(3, 2)))
    six = Puzzle(SIX, (*givens[:30], *[0] * 6))
    return [(puzzle, by_backtracking(puzzle)) for puzzle in (Puzzle.empty(FOUR), six)]


def trials(kind, count):
    """Puzzles with one rule of the kind, each with the grids that pass the plain check and those that fail it."""
    random = Random(kind.kind)
    for plain, grids in small_puzzles():
        for number in range(count):
            witness = random.choice(sorted(grids)) if number % 2 else None
            rule = random_rule(kind, plain.layout, random, witness) or random_rule(kind, plain.layout, random)
            layout = plain.layout.adding(rule)
            passing = {grid for grid in grids if rule.holds(grid, layout)}
            yield Puzzle(layout, plain.givens), passing, grids - passing


def solutions(puzzle):
    return sorted(Session(puzzle.layout, Budget()).solve(puzzle.givens, limit=10_000).solutions)


@each_kind
def test_the_model_has_just_the_grids_that_pass_the_plain_check_and_each_once(kind):
    for puzzle, passing, _ in trials(kind, 3):
        assert solutions(puzzle) == sorted(passing), puzzle.layout.rules


@each_kind
def test_so_do_the_rows_that_big_grids_get(kind, monkeypatch):
    for module, limit in (sums, "MAX_SETS"), (sums, "MAX_ADDITIONS"), (encodings, "MAX_SUPPORT_SIZE"):
        monkeypatch.setattr(module, limit, 0)
    monkeypatch.setattr("sudoku_desktop.rules.outside._MOST_SETS", 0)
    for name in "sandwich", "x_sum":
        module = __import__(f"sudoku_desktop.rules.kinds.{name}", fromlist=["_cases"])
        monkeypatch.setattr(module, "_cases", module._cases.__wrapped__)
    monkeypatch.setattr("sudoku_desktop.puzzle.layout._primitives", lambda rule, layout: tuple(rule.primitives(layout)))
    monkeypatch.setattr("sudoku_desktop.solver.engines.loading._small_houses", _small_houses.__wrapped__)
    puzzle, passing, _ = list(trials(kind, 2))[-1]
    assert solutions(puzzle) == sorted(passing), puzzle.layout.rules


@each_kind
def test_highs_agrees(kind):
    puzzle, passing, _ = list(trials(kind, 2))[1]
    found = list(islice(highs_solutions(puzzle, Budget()), 2))
    assert set(found) <= passing
    assert len(found) == min(2, len(passing))


@each_kind
def test_play_flags_every_grid_that_fails_and_no_part_of_one_that_passes(kind):
    random = Random(0)
    for puzzle, passing, failing in trials(kind, 2):
        layout = puzzle.layout
        for grid in sorted(failing)[::20]:
            assert breaches(layout, grid) or repeated_cells(layout, grid) or 0 in layout.allowed, layout.rules
        for grid in sorted(passing)[::20]:
            part = tuple(value * (random.random() < 0.4) for value in grid)
            assert not breaches(layout, part)
            assert not repeated_cells(layout, part)
            marks = candidates_under_rules(layout, part)
            assert all(marks[cell] >> grid[cell] & 1 for cell in layout.shape.blanks(part)), layout.rules


@each_kind
def test_it_is_saved_named_and_explained(kind):
    puzzle, _, _ = next(trials(kind, 1))
    game = Game.start(Puzzle(puzzle.layout.plain, puzzle.givens))
    game = game.moved_to(Game.start(puzzle).position)
    assert only_game(dump(game)) == game
    assert "{" not in puzzle.layout.rule_name(0) + rules_in_words(puzzle.layout)
    assert len(rules_in_words(puzzle.layout)) > len(rules_in_words(puzzle.layout.plain))


@pytest.mark.parametrize("seed", range(25))
def test_any_mix_of_kinds_holds_together(seed):
    random = Random(seed)
    plain, grids = small_puzzles()[seed % 2]
    witness = random.choice(sorted(grids))
    rules = [random_rule(kind, plain.layout, random, witness) for kind in random.sample(KINDS, 5)]
    layout = plain.layout.with_rules(filter(None, rules))
    passing = [grid for grid in sorted(grids) if all(rule.holds(grid, layout) for rule in layout.rules)]
    assert solutions(Puzzle(layout, plain.givens)) == passing

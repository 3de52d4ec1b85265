"""Formulas mean what they mean in Python. Only these tests run one as code, to know what that is."""

import itertools
import math
from functools import cache
from random import Random

import pytest

from sudoku_desktop.puzzle.checking import breaches
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.limits import has_room_for
from sudoku_desktop.puzzle.primitives import AllDifferent, Comparison, Sum
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.formulas.compiler import compiled
from sudoku_desktop.rules.formulas.limits import FormulaError
from sudoku_desktop.rules.kinds.formula import Formula
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver import questions

FOUR, NINE = Layout.boxed(2, 2), Layout.boxed(3, 3)
FUNCTIONS = {
    "pairs": lambda items: [*itertools.pairwise(items)],
    "combinations": itertools.combinations,
    "prod": math.prod,
}
GRAMMAR = {
    "N": [
        *("V", "V", "(N + N)", "(N - N)", "(N * V)", "(N // N)", "(N % N)", "-N", "abs(N - N)", "sum(L)", "prod(S)"),
        *("min(L)", "max(L)", "max(N, N)", "len(L)", "len(set(L))", "L[N]", "(N if B else N)", "(N or N)", "(N and N)"),
        *("(B)", "sum(X for x in L)", "rows[V - 1][V - 2]"),
    ],
    "B": [
        *("N == N", "N != N", "N < N", "N >= N", "N <= N < N", "N in L", "N not in (V, V)", "(B and B)", "(B or B)"),
        *("(not B)", "all(X for x in L)", "any(X for x in L if X)", "any(a + V > b for a, b in pairs(L))"),
        *("all(a * b != N for a, b in combinations(L, 2))", "set(L) <= set(L)", "set(L) == {V, V}", "S == S"),
        *("(V, V) in pairs(L)", "set(L) > {V}", "prod(cells) == 6 * K", "(B if B else B)", "len(set(L)) == len(S)"),
    ],
    "L": ["S", "S", "cells[:N]", "cells[N:]", "[x for x in L if X]", "[X for x in S]", "(S + S)"],
    "S": ["cells", "cells", "cells[1:]", "cells[::-1]", "cells[:-2]", "[V, V, V]", "columns[1]"],
    "X": ["x % 2", "x > V", "x != N", "4 // (x - V)", "cells[x] > K", "x * K"],
    "V": ["K", "cells[0]", "cells[1]", "cells[2]", "cells[-1]", "r1c1", "r3c2"],
    "K": [*"0123"],
}


def random_text(random, symbol="B", depth=3):
    choices = GRAMMAR[symbol] if depth > 0 or symbol in "SVK" else GRAMMAR[symbol][:2]
    return "".join(random_text(random, s, depth - 1) if s in GRAMMAR else s for s in random.choice(choices))


@cache
def all_grids():
    rows = list(itertools.permutations(range(1, 5)))
    bands = [a + b for a in rows for b in rows if {*a[:2]} == {*b[2:]}]
    return [a + b for a in bands for b in bands if all(len({*(a + b)[column::4]}) == 4 for column in range(4))]


def true_in_python(text, cells):
    code, found = compile(text, "formula", "eval"), set()
    for grid in all_grids():
        names = {"r1c1": grid[0], "r3c2": grid[9], "cells": [grid[cell] for cell in cells]}
        lines = {"rows": [[*grid[n : n + 4]] for n in range(0, 16, 4)], "columns": [[*grid[n::4]] for n in range(4)]}
        try:
            found |= {grid} if eval(code, FUNCTIONS | names | lines) else set()
        except (ZeroDivisionError, IndexError, ValueError):
            continue
    return found


def check_against_python(random):
    """Says whether the formula was a telling one."""
    text, cells = random_text(random), tuple(random.choices(range(16), k=4))
    expected = true_in_python(text, cells)
    try:
        layout = FOUR.adding(rule := Formula(cells, text=text))
    except PuzzleError as error:
        assert "never has a value" in str(error) and not expected, text
        return False
    assert {grid for grid in all_grids() if rule.holds(grid, layout)} == expected, text
    assert questions.count(Puzzle.empty(layout), Budget()).count == len(expected), text
    for grid in random.sample(all_grids(), 6):
        if grid in expected:
            assert not breaches(layout, [value * (random.random() < 0.7) for value in grid]), text
        else:
            stated = layout.primitives[0]
            assert any(0 in each.narrowed(tuple(1 << grid[cell] for cell in each.cells)) for each in stated), text
    return 0 < len(expected) < len(all_grids())


@pytest.mark.parametrize("seed", range(2))
def test_random_formulas_agree_with_python_on_every_small_grid(seed):
    random = Random(seed)
    assert sum(check_against_python(random) for _ in range(20)) >= 5


def test_a_failure_that_python_stops_short_of_does_not_count():
    text, cells = "any(4 // (x - cells[0]) > 0 for x in cells[::-1])", (0, 6, 11)
    rule = Formula(cells, text=text)
    assert {grid for grid in all_grids() if rule.holds(grid, FOUR)} == true_in_python(text, cells) != set()


def test_damaged_formulas_are_compiled_or_refused_with_a_place_in_the_text():
    random, refused = Random(1), 0
    scraps = [
        *"()[]{},:.*-=<'\\#é\0\n9x ",
        "**",
        " for ",
        " if ",
        " in ",
        "lambda",
        ":=",
        "None",
        "...",
        "async ",
        "zip",
        "range(",
        "*cells",
        "row(",
        "neighbours(",
    ]
    for _ in range(2500):
        text = random_text(random, depth=2)
        for _ in range(random.randint(1, 2)):
            place = random.randrange(len(text) + 1)
            text = text[:place] + random.choice([*scraps, *[""] * 20]) + text[place + random.randint(0, 3) :]
        try:
            compiled(text, (0, 1, 5, 6), FOUR.shape)
        except FormulaError as error:
            refused += 1
            assert not text.strip() or 0 <= error.span[0] < error.span[1] <= len(text), text
    assert 1000 < refused < 2450


@pytest.mark.parametrize(
    ("text", "part", "reason"),
    [
        ("  open(cells)", "open", "The functions are"),
        ("cells.__class__", "cells.__class__", "cannot have this"),
        ("r1c1 < 9 ** 9", "9 ** 9", "calculates only with"),
        ("r1c1 ==\n r10c1", "r10c1", "no such cell"),
        ("sum(cells", "(", "no partner"),
        ("r1c1 = 2", "=", "Compare with"),
        ("2r1c1 == 4", "2r1c1", "whole numbers"),
        ("r1c1 < cells[30]", "cells[30]", "never has a value"),
        ("r1c1 < cell", "cell", "not known"),
        ("abs(cells) > 1", "abs(cells)", "A number is needed"),
        ("[x > 1 for x in cells]", "[x > 1 for x in cells]", "not a condition"),
        ("any(sum(c) == 9 for c in combinations(cells, 9))", "combinations(cells, 9)", "100000 steps"),
        ("sum(range(1000000000)) > r1c1", "range(1000000000)", "100000 steps"),
        ("all(len(set(cells[a:b])) > 1 for a in cells for b in cells)", None, "100000 steps"),
        ("r1c1 < 3 and prod(cells) > 99", "prod(cells)", "too costly"),
        ("(" * 40 + "1" + ")" * 40, "(", "nested"),
        ("-" * 900 + "1", None, "nested"),
        ("1+" * 500 + "1", "1", "1000 characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_says_why_and_where(text, part, reason):
    with pytest.raises(FormulaError, match=reason) as caught:
        compiled(text, tuple(range(30)), NINE.shape)
    assert part is None or text[slice(*caught.value.span)] == part


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("sum(cells) == 150", Sum),
        ("sum(cells) > 160", Comparison),
        ("sum(x % 2 for x in cells) == r9c9 + 6", Comparison),
    ],
)
def test_a_sum_or_count_over_thirty_cells_is_one_sum(text, form):
    layout = NINE.adding(Formula(tuple(range(0, 60, 2)), text=text))
    assert [type(each) for each in layout.statements[0]] == [form]
    assert not layout.variables
    assert questions.solve(Puzzle.empty(layout), Budget()).solutions


def test_cells_that_must_all_differ_become_one_group():
    cells = (0, 13, 26, 30, 40)
    assert NINE.adding(Formula(cells, text="len(set(cells)) == 5")).statements == ((AllDifferent(cells),),)


def test_a_puzzle_has_room_for_many_plain_formulas_but_few_costly_ones():
    costly = "all(a + b != 19 for a, b in combinations(rows[0] + rows[1] + rows[2] + rows[3], 2))"
    assert has_room_for([Formula((cell, cell + 1), text="cells[0] < cells[1]") for cell in range(80)], NINE.shape)
    assert not has_room_for([Formula(text=costly)] * 60, NINE.shape)

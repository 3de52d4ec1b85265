"""The page on formulas, whose worked puzzle goes through every part of the program."""

import json
import re
from pathlib import Path

import pytest

from sudoku_desktop import Model, Sudoku
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.rules.formula_drafts import EXAMPLES, Formula

PAGE = (Path(__file__).parents[2] / "docs" / "formulas.md").read_text(encoding="utf-8")


def cell(name):
    return (int(name[1]) - 1) * 6 + int(name[3]) - 1


RULES = [
    {"kind": "formula", "style": style, "text": text, "cells": [*map(cell, names.split())]}
    for style, names, text in re.findall(r"\| `(\w+)` \|([rc\d ]+)\| `(.+)` \|", PAGE)
]
CLUES = {cell(name): int(value) for name, value in re.findall(r"(r\dc\d) = (\d)", PAGE)}


@pytest.fixture(scope="module")
def worked():
    givens = [CLUES.get(each, 0) for each in range(36)]
    return Sudoku.load(json.dumps({"size": 6, "box_width": 3, "box_height": 2, "givens": givens, "rules": RULES}))


def test_the_worked_puzzle_has_one_solution_which_the_hints_reach(worked):
    answer, steps = worked.solve(), worked.explain()
    assert (len(RULES), answer.status) == (6, "unique")
    assert Model(worked).solve(engine="highs").solution == answer.solution
    placed = [each for step in steps for each in step.place]
    assert len(placed) == 36 - len(CLUES)
    assert all(answer.solution[row][column] == value for row, column, value in placed)
    assert any("prod(cells) == 20" in step.text for step in steps)


def test_files_hold_it_and_a_link_says_what_others_cannot_check(worked):
    assert Sudoku.load(worked.to_text("sudoku")) == Sudoku.load(worked.to_text("json")) == worked
    with pytest.warns(UserWarning, match="a drawing and words"):
        assert Sudoku.load(worked.to_text("sudokupad")) == worked
    with pytest.raises(ValueError, match="cannot hold"):
        worked.to_text("grid")


def test_the_script_prints_what_the_page_says(capsys):
    script, printed = re.findall(r"```\w+\n(.*?)```", PAGE, re.DOTALL)
    exec(script, {})
    assert capsys.readouterr().out == printed


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.text)
def test_the_editors_examples_restrict_a_line(example):
    assert Layout.boxed(3, 3).adding(Formula((0, 1, 2, 3), text=example.text)).rule_cells[0]

"""Puzzles and marked-up positions for the tests of the logic."""

import re
from functools import cache
from itertools import islice
from random import Random

from sudoku_desktop.generator.generate import generate
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.coach import all_findings, told
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import full_mask, mask_of
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.catalogue import all_kinds
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.questions import solve

NINE = Layout.boxed(3, 3)
BY_LEVEL = {
    Level.BEGINNER: "050816340008000260090520107002300076064250000570081490609000008800000930700040000",
    Level.EASY: "050806000008000200090000107002300076000250000000080490049002000800000930700040000",
    Level.MEDIUM: "000090000290400000000806003073000020000600040500031080021000600000000500460200000",
    Level.HARD: "320000060600300084009000000200900050001000007000001600900034000040060070000020501",
    Level.EXPERT: "320000060600000084009000000200900050001000007000001600900034000040060070000020501",
    Level.EXTREME: "950070000000000400000802070020100000010703005800000060000040002630000009500008300",
}


def cell(name, size=9):
    row, column = re.fullmatch(r"r(\d+)c(\d+)", name).groups()
    return (int(row) - 1) * size + int(column) - 1


def cage(names, total=None, size=9):
    return Cage(tuple(cell(name, size) for name in names.split()), total)


def candidates(text):
    """From "r1c1=12 r2c2=3"."""
    return {(cell(item.split("=")[0]), int(digit)) for item in text.split() for digit in item.split("=")[1]}


def marks_with(cells="", places=None, layout=NINE):
    """All candidates, except that `cells` have only those listed, and in each named house 1 has only these places."""
    marks = [full_mask(9)] * 81
    for index, house in enumerate(layout.houses):
        if kept := (places or {}).get(layout.group_name(index)):
            for other in set(house.cells) - set(map(cell, kept.split())):
                marks[other] &= ~(1 << 1)
    for item in cells.split():
        name, digits = item.split("=")
        marks[cell(name)] = mask_of(map(int, digits))
    return marks


def all_steps(board, ids=TECHNIQUES):
    return [told(board, finding) for finding in all_findings(board, ids)]


def some_of_each(board, most=4, ceiling=Level.EXTREME):
    """The first few steps of every technique."""
    ids = [each.id for each in TECHNIQUES.values() if each.level <= ceiling]
    return [told(board, finding) for key in ids for finding in islice(all_findings(board, [key]), most)]


def steps_in(marks, technique, layout=NINE, unique=True):
    # These positions are sketches with no solution of their own; a technique only asks whether there is one.
    blank = (0,) * layout.cell_count
    return all_steps(Board(layout, blank, (1,) * layout.cell_count if unique else None, Budget(), marks), [technique])


def solved(line):
    puzzle = Puzzle(NINE, tuple(map(int, line)))
    return puzzle, solve(puzzle, Budget()).solutions[0]


@cache
def generated(seed, box, variants):
    made = generate(Recipe(box, frozenset(variants), difficulty=0.9 if variants else 0.8, seed=seed), Budget())
    return made.puzzle, made.solution


def patterned(width, height, share, seed=0):
    """Some of the cells of a valid grid, made at once at any size. It may have several solutions."""
    size, random = width * height, Random(seed)
    grid = tuple((row % height * width + row // height + i) % size + 1 for row in range(size) for i in range(size))
    return Puzzle(Layout.boxed(width, height), tuple(value if random.random() < share else 0 for value in grid)), grid


def rule(kind, names="", number=None, values=()):
    return all_kinds()[kind](tuple(map(cell, names.split())), number, values)


def diagonal(total):
    """From r1c6 to r6c1."""
    return all_kinds()["little-killer"](tuple(range(5, 46, 8)), total, origin=(-1, 6))


def steps_under(technique, *rules, cells="", places=None):
    return steps_in(marks_with(cells, places), technique, NINE.with_rules(rules))

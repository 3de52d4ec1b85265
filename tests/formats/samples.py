"""Puzzles for the tests of files, and ways to lay them out."""

import random
from dataclasses import replace

from sudoku_desktop.formats.reading import read
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget

LINE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
GIVENS = tuple(map(int, LINE))
PUZZLE = Puzzle(Layout.boxed(3, 3), GIVENS)


def full_grid(width, height, seed=0):
    size = width * height
    values = random.Random(seed).sample(range(1, size + 1), size)
    return tuple(values[(r % height * width + r // height + c) % size] for r in range(size) for c in range(size))


def puzzle_of(width, height, seed=0, kept=0.5):
    chance = random.Random(seed)
    givens = tuple(value * (chance.random() < kept) for value in full_grid(width, height, seed))
    return Puzzle(Layout.boxed(width, height), givens)


def game_of(width, height, seed=0, kept=0.5):
    return Game.start(puzzle_of(width, height, seed, kept))


def rows(grid=GIVENS, blank=".", sign=str):
    size = round(len(grid) ** 0.5)
    signs = [sign(value) if value else blank for value in grid]
    return [signs[start : start + size] for start in range(0, len(signs), size)]


def laid_out(grid=GIVENS, gap="", blank=".", row="{}", sign=str):
    """`row` may use the row's number, `n`, and its letter, `a`."""
    lines = enumerate(rows(grid, blank, sign), 1)
    return "".join(row.format(gap.join(cells), n=n, a=chr(64 + n)) + "\n" for n, cells in lines)


def framed(grid=GIVENS, box=(3, 3), gap=" ", bar=" | ", rule="------+-------+------", blank=".", row="{}"):
    lines = []
    for number, cells in enumerate(rows(grid, blank)):
        if number and number % box[1] == 0:
            lines.append(rule)
        lines.append(row.format(bar.join(gap.join(cells[i : i + box[0]]) for i in range(0, len(cells), box[0]))))
    return "\n".join(lines) + "\n"


def opened(source, **options):
    return read(source, Budget(), **options)


def only_game(source, **options):
    reading = opened(source, **options)
    assert (len(reading.games), reading.problems) == (1, ())
    return reading.games[0]


def meanings(layout):
    """Its rules, without the pictures that they were read from."""
    return [replace(rule, look=None) for rule in layout.rules if not rule.shows_houses]

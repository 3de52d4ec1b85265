"""Whole pictures of killers, with their answers, for measuring and testing the reader."""

import math
from dataclasses import replace
from random import Random

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.engines.session import Session
from training.cages import draw_cages, random_cage_style, random_cages, tint_cages
from training.materials import Materials
from training.scenes import Scene, contents_of, pictured, random_puzzle
from training.sheet import Sheet, boxes
from training.styles import random_style

_LEAST_SUM_PIXELS = 9


def random_killer(box: tuple[int, int], random: Random, share: float = 1) -> tuple[Puzzle, list[int]]:
    """With its solution. It keeps this share of its cages, and has only the givens that it needs."""
    size, (_, solution) = math.prod(box), random_puzzle(*box, random)
    areas = [cells for cells in random_cages(size, 4, random, solution) if random.random() < share]
    layout = Layout.boxed(*box).with_rules(Cage(tuple(cells), sum(solution[cell] for cell in cells)) for cells in areas)
    session, givens = Session(layout, Budget()), [0] * size**2
    while len(found := session.solve(tuple(givens)).solutions) > 1:
        cell = random.choice([cell for cell in range(size**2) if found[0][cell] != found[1][cell]])
        givens[cell] = solution[cell]
    return Puzzle(layout, tuple(givens)), solution


def cages_in(layout: Layout) -> tuple[tuple[tuple[int, ...], int], ...]:
    return tuple(sorted((rule.cells, rule.number or 0) for rule in layout.rules if isinstance(rule, Cage)))


def killer_scene(kind: str, on_paper: bool, materials: Materials, random: Random) -> Scene:
    """`kind` is that of its cages. A third of the puzzles have been begun, and a sixth are only partly caged."""
    box = random.choices([(3, 3), (3, 2)], [4, 1])[0]
    puzzle, solution = random_killer(box, random, random.choices([1, 0.6], [5, 1])[0])
    progress = random.choice([0, 0, 0.5])
    entries = [
        0 if clue or random.random() >= progress else value for clue, value in zip(puzzle.givens, solution, strict=True)
    ]
    style, cage_style = random_style(materials, random, on_paper), random_cage_style(kind, random)
    style = replace(style, lines="whole", height=min(style.height, 0.5), offset=(0, 0.05))
    cages, contents = cages_in(puzzle.layout), contents_of(puzzle.givens, entries)
    sheet = Sheet(boxes(puzzle.size, box[0]), style, materials, random)
    tint_cages(sheet, cages, cage_style)
    sheet.draw_background(contents)
    draw_cages(sheet, cages, cage_style)
    sheet.draw_signs(contents)
    side = random.uniform(max(44, _LEAST_SUM_PIXELS / cage_style.sum_height), 90)
    image = pictured(sheet, side, cage_style.sum_height, random)
    return Scene(image, puzzle.layout.regions, puzzle.givens, tuple(entries), cages)

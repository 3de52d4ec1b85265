from functools import cache
from itertools import islice

import pytest

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES, ids_for
from sudoku_desktop.logic.coach import explain
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from tests.logic.checks import assert_checkable, replayed
from tests.logic.positions import BY_LEVEL, NINE, cage, solved

PATTERNS = TECHNIQUES.keys() - ids_for("single") - {"trial"}
INKALA = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"  # Arto Inkala's, of 2012


@cache
def trials_in(line, count):
    found = ((board.fork(), step) for board, step in replayed(*solved(line), off=PATTERNS) if step.id == "trial")
    return list(islice(found, count))


def refutes(board, proof):
    """Whether each move is a single, and it ends in a contradiction or in cases that leave no way out."""
    line = board.fork()
    line.place(*proof.suppose)
    for move in proof.then:
        if move not in [*map(line.lone_candidate, line.lone_cells), *map(line.lone_place, line.lone_slots)]:
            return False
        line.place(*move)
    if not all(refutes(line, case) for case in proof.cases):
        return False
    for case in proof.cases:
        line.remove(*case.suppose)
    return line.broken


def test_a_trial_proves_what_it_removes_and_needs_each_of_its_moves():
    for board, step in trials_in(BY_LEVEL[Level.EXTREME], 5):
        proof = step.proof
        assert (step.remove, step.place) == ((proof.suppose,), ())
        assert refutes(board, proof)
        assert not refutes(board, proof._replace(then=proof.then[:-1]))
        causes = {link.start for frame in proof.frames for link in frame.links}
        cells = {cell for frame in proof.frames for cell, _ in frame.others}
        assert all(move in causes or move[0] in cells for move in proof.then)


def test_a_trial_that_goes_by_cases_shows_them_all():
    ((board, step),) = trials_in(INKALA, 1)
    assert step.proof.cases
    assert refutes(board, step.proof)
    numbers = [number for number, _ in step.proof.walk()]
    assert len(set(numbers)) == len(numbers)
    assert numbers[len(step.proof.frames)] == (1, 1)


@pytest.mark.parametrize(("line", "count"), [(BY_LEVEL[Level.EXTREME], 5), (INKALA, 1)], ids=["direct", "by cases"])
def test_what_is_supposed_is_kept_apart_and_each_frame_names_the_houses_of_its_links(line, count):
    for _, step in trials_in(line, count):
        assert (step.supposed, step.candidates) == ((step.proof.suppose, *step.proof.then), ())
        for _, frame in step.proof.walk():
            for link in frame.links:
                assert link.start in frame.supposed
                assert any({link.start[0], link.end[0]} <= set(house) for house in frame.houses)


def test_a_trial_follows_the_rules_and_names_them():
    puzzle = Puzzle.empty(NINE.with_rules([cage("r1c1 r1c2", 17)]))
    step = next(explain(puzzle, None, Budget(), off=PATTERNS))
    assert (step.id, step.remove, step.rules) == ("trial", ((0, 1),), (0,))
    assert step.proof.frames[-1].text.startswith("That leaves no way to satisfy the cage at r1c1.")
    assert_checkable(Board(puzzle.layout, puzzle.givens, None, Budget()), step)

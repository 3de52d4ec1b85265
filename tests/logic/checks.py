"""What must hold of every step."""

import re

import clingo

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.coach import explain
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.rules.ideas.catalogue import IDEAS
from sudoku_desktop.runtime.budget import Budget

ADDING_UP = "rule-of-45", "innies-and-outies", "many-innies", "split-sum", "innie-outie-difference"
IDEA_IDS = {idea.id for idea in IDEAS}


def assert_true_in(solution, step):
    assert step.place or step.remove
    assert all(solution[cell] == value for cell, value in step.place), step
    assert all(solution[cell] != value for cell, value in step.remove), step


def assert_checkable(board, step):
    """It draws only candidates that are there, and names each of its houses and rules."""
    layout = board.layout
    ends = [each for link in step.links for each in link.starts + link.ends]
    shown = (*step.place, *step.remove, *step.candidates, *step.others, *step.supposed, *ends)
    assert all(board.candidates[cell] >> value & 1 for cell, value in shown), step
    assert set(shown) - set(step.place) - set(step.seen) <= set(step.marks), step
    assert step.where.endswith(".")
    assert step.text.endswith(".")
    assert "{" not in step.where + step.text + step.summary
    names = [layout.group_name(layout.groups.index(house)) for house in step.houses if house not in step.sight_houses]
    if step.id in ADDING_UP:  # it names a run of lines by its ends, and gives the totals of its rules
        names = names[:1] if len(names) < 3 else []
    elif step.id in IDEA_IDS:  # it says "the whisper", and points at the cells
        spoken_of = {*step.cells, *(cell for cell, _ in step.place + step.remove)}
        assert all(spoken_of.intersection(layout.rule_cells[rule]) for rule in step.rules), step
    elif step.id not in ("trial", "many-sums"):  # it may have too many to name
        names += [layout.rule_name(rule) for rule in step.rules if rule not in layout.group_rules]
    assert all(re.search(re.escape(name) + r"\b", step.text) for name in names), step
    for _, frame in step.proof.walk() if step.proof else ():
        assert not (frame.place or frame.remove)
        assert_checkable(board, frame)


def follows_from_its_houses(board, step):
    """Whether the board's candidates and the step's houses alone leave no way to contradict it."""
    cells = {cell for house in step.houses for cell in house} | {cell for cell, _ in step.place + step.remove}
    cells |= set(step.cells)
    options = {cell: board.candidates_in([cell]) or [(cell, board.values[cell])] for cell in cells}

    def atoms(candidates):
        return ";".join(f"x({cell},{value})" for cell, value in candidates)

    program = [f"1{{{atoms(own)}}}1." for own in options.values()]
    for house in step.houses:
        for value in board.layout.values:
            places = [(cell, value) for cell in house if (cell, value) in options[cell]]
            program.append(f":- not {int(len(house) == board.layout.size)}{{{atoms(places)}}}1.")
    claims = [atoms([each]) for each in step.place] + [f"not {atoms([each])}" for each in step.remove]
    control = clingo.Control()
    control.add("".join(program) + f":- {','.join(claims)}.")
    control.ground([("base", [])])
    return control.solve().unsatisfiable


def replayed(puzzle, solution, **options):
    """Each step of the path, checked, with the board before it. The path must reach the solution."""
    board = Board(puzzle.layout, puzzle.givens, solution, Budget())
    for step in explain(puzzle, solution, Budget(), **options):
        assert_true_in(solution, step)
        assert_checkable(board, step)
        yield board, step
        Finding(step.id, None, step.remove, step.place).apply(board)
    assert tuple(board.values) == solution

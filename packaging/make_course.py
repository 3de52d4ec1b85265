"""Makes the course's whole puzzles from the puzzles of the practice stock. It is seeded, and takes a few minutes.

A stocked puzzle is given further clues until it needs nothing that comes after the unit, but still needs the unit's own
technique. `python packaging/make_course.py [UNIT ...]` makes the puzzles of these units, or else of all.
"""

import sys
from collections.abc import Iterator
from itertools import islice
from random import Random

import msgspec

from sudoku_desktop.assets import asset
from sudoku_desktop.course.puzzles import PUZZLES_FILE, puzzles_of, solve_with, solve_without
from sudoku_desktop.course.syllabus import all_units
from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.stock import Stocked, stocked
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.runtime.budget import Budget

KEPT = 8  # puzzles for each unit
MOST_SOURCES = 150  # that are tried for a classic unit; a puzzle with rules takes far longer
MOST_SOURCES_WITH_RULES = 24
CLUES_TRIED = 6  # each time that one is needed


def main(units: list[str]) -> None:
    puzzles = []
    for unit in all_units():
        if units and unit not in units:
            puzzles += puzzles_of(unit)
            continue
        random = Random(unit)
        fitted = (fit(source, unit, random) for source in sources(unit, random))
        puzzles += (made := list(islice(filter(None, fitted), KEPT)))
        print(f"{unit}: {len(made)} puzzles, with {[81 - each.givens.count('0') for each in made]} clues", flush=True)
    asset(PUZZLES_FILE).write_bytes(msgspec.json.Encoder().encode_lines(puzzles))


def sources(unit: str, random: Random) -> Iterator[Stocked]:
    """The puzzles in which the technique was found, and then others with the same kinds of rule."""
    own = stocked(unit)
    kinds = {rule[0] for each in own for rule in each.rules}
    others = [each for key in TECHNIQUES for each in stocked(key) if not each.houses]
    others = [each for each in others if bool(each.rules) == bool(kinds) and {rule[0] for rule in each.rules} <= kinds]
    random.shuffle(others)
    distinct = {each.solution: each for each in [*own, *others]}
    return islice(distinct.values(), MOST_SOURCES_WITH_RULES if kinds else MOST_SOURCES)


def fit(source: Stocked, unit: str, random: Random) -> Stocked | None:
    puzzle, _, _, solution = source.situation()
    givens = list(puzzle.givens)

    def start() -> Board:
        return Board(puzzle.layout, tuple(givens), solution, Budget())

    without = solve_without(start(), unit)
    while without.blanks:
        for _ in solve_with(stuck := without.fork(), unit):
            pass
        if not stuck.blanks:
            digits = "".join(map(str, givens))
            made = msgspec.structs.replace(
                source, technique=unit, givens=digits, values=digits, removed=[], is_next=True
            )
            return made if needs_just(start(), unit) else None
        blanks = list(values_in(stuck.blanks))
        for cell in random.sample(blanks, min(CLUES_TRIED, len(blanks))):
            (eased := without.fork()).place(cell, solution[cell])
            if solve_without(eased, unit).blanks:
                break
        without, givens[cell] = eased, solution[cell]
    return None


def needs_just(board: Board, unit: str) -> bool:
    """Checked afresh, since a further clue can spoil a uniqueness pattern."""
    return bool(sum(1 for _ in solve_with(board, unit))) and not board.blanks


if __name__ == "__main__":
    main(sys.argv[1:])

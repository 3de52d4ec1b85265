"""Every single slip that could lie behind a puzzle's clues, and how often each is made."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from sudoku_desktop.diagnosis.pattern import Pattern
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.puzzle import Candidate, Puzzle
from sudoku_desktop.puzzle.symbols import Alphabet


class Kind(Enum):
    WRONG_VALUE = auto()
    MISPLACED = auto()
    LEFT_OUT = auto()
    SWAPPED = auto()
    EXTRA = auto()


# Rough shares of all slips. Each is spread over the ways in which it could have happened to one clue.
SHARES = {Kind.WRONG_VALUE: 0.4, Kind.MISPLACED: 0.25, Kind.LEFT_OUT: 0.2, Kind.SWAPPED: 0.1, Kind.EXTRA: 0.05}
# Where a misplaced clue lands, by rows and columns off: clues are copied along the row.
LANDINGS = {(0, 1): 0.3, (1, 0): 0.15, (1, 1): 0.02}
ROW_END_LANDING = 0.02  # at the other end of the next row or the last
BLANKS_PER_CLUE = 2  # the places for a stray clue
LEAST_PATTERN = 3  # fewer clues, as in most killers, make no pattern
NEAR_SWAPS = 0.8  # the part of swaps that are of clues side by side, or typed one after the other


@dataclass(frozen=True)
class Slip:
    kind: Kind
    changes: tuple[Candidate, ...]  # what undoes it
    chance: float  # relative to the other slips

    def describe(self, puzzle: Puzzle, alphabet: Alphabet) -> str:
        (cell, value), (other, _) = self.changes[0], self.changes[-1]
        here, there = puzzle.layout.cell_name(cell), puzzle.layout.cell_name(other)
        typed, meant = (alphabet.symbol(number) if number else "" for number in (puzzle.givens[cell], value))
        return {
            Kind.WRONG_VALUE: f"{here} may be {meant}, not {typed}",
            Kind.MISPLACED: f"The {typed} at {here} may belong at {there}",
            Kind.LEFT_OUT: f"{here} may be missing a clue: {meant}",
            Kind.SWAPPED: f"The {typed} at {here} and the {meant} at {there} may be swapped",
            Kind.EXTRA: f"{here} may be blank, not {typed}",
        }[self.kind]


class Slips:
    """Lists those whose undoing puts no value beside its like."""

    def __init__(self, puzzle: Puzzle, pattern: Pattern, budget: Budget) -> None:
        self._puzzle, self._layout, self._pattern, self._budget = puzzle, puzzle.layout, pattern, budget
        self._holders: list[dict[int, list[int]]] = [defaultdict(list) for _ in self._layout.groups]
        for cell, value in puzzle.clues:
            for group in self._layout.groups_of[cell]:
                self._holders[group][value].append(cell)

    def __iter__(self) -> Iterator[Slip]:
        clues = self._puzzle.clues
        for cell, value in clues:
            self._budget.check()
            yield from self._wrong_values(cell, value)
            yield from self._misplacings(cell, value)
            yield Slip(Kind.EXTRA, ((cell, 0),), SHARES[Kind.EXTRA] / (self._layout.size * BLANKS_PER_CLUE))
        yield from self._swaps(clues)
        yield from self._omissions()

    def _in_the_way(self, cell: int, value: int) -> set[int]:
        """The clues that keep this value out of this cell."""
        return {clue for group in self._layout.groups_of[cell] for clue in self._holders[group].get(value, ())}

    def _wrong_values(self, cell: int, typed: int) -> Iterator[Slip]:
        for value in self._layout.values:
            if value != typed and not self._in_the_way(cell, value):
                yield Slip(Kind.WRONG_VALUE, ((cell, value),), SHARES[Kind.WRONG_VALUE] / (self._layout.size - 1))

    def _misplacings(self, cell: int, value: int) -> Iterator[Slip]:
        size = self._layout.size
        for home in sorted({cell + down * size + across for down in (-1, 0, 1) for across in (-1, 0, 1)}):
            offset = abs(home // size - cell // size), abs(home % size - cell % size)
            landing = LANDINGS.get(offset, ROW_END_LANDING if abs(home - cell) == 1 else 0)
            is_free = landing and 0 <= home < size * size and not self._puzzle.givens[home]
            if is_free and self._in_the_way(home, value) <= {cell}:
                yield Slip(Kind.MISPLACED, ((cell, 0), (home, value)), SHARES[Kind.MISPLACED] * landing)

    def _swaps(self, clues: list[Candidate]) -> Iterator[Slip]:
        givens = self._puzzle.givens
        following = dict(pairwise(cell for cell, _ in clues))
        by_value = defaultdict(list)
        for cell, value in clues:
            by_value[value].append(cell)
        for cell, typed in clues:
            self._budget.check()
            near = {following.get(cell), *self._layout.neighbours(cell)}
            for value in by_value.keys() - {typed}:
                in_the_way = self._in_the_way(cell, value)
                # A clue that is in the way must be the one that moves out.
                for other in in_the_way or by_value[value]:
                    if other > cell and in_the_way <= {other} and self._in_the_way(other, typed) <= {cell}:
                        part = NEAR_SWAPS / 2 if other in near else (1 - NEAR_SWAPS) * 2 / len(clues)
                        yield Slip(Kind.SWAPPED, ((cell, givens[other]), (other, typed)), SHARES[Kind.SWAPPED] * part)

    def _omissions(self) -> Iterator[Slip]:
        """Only a gap in a symmetric pattern tells where a clue was left out."""
        if self._puzzle.clue_count < LEAST_PATTERN:
            return
        for cell, given in enumerate(self._puzzle.givens):
            self._budget.check()
            if not given and self._pattern.symmetries([cell]):
                for value in self._layout.values:
                    if not self._in_the_way(cell, value):
                        yield Slip(Kind.LEFT_OUT, ((cell, value),), SHARES[Kind.LEFT_OUT] / self._layout.size)

"""What an idea is: a named way of reasoning about some kinds of rule, with its lesson and its search."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from sudoku_desktop.puzzle.arithmetic import Masks
from sudoku_desktop.puzzle.connectivity import connected_pieces
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import mask_of, turned_round, union_of, values_in
from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.puzzle.primitives import Pair
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Cells


class View(NamedTuple):
    """The grid as an idea reads it. Sets of values and of cells are masks."""

    layout: Layout
    values: Sequence[int]
    candidates: Sequence[int]  # 0 for a filled cell
    peers: Sequence[int]

    def mask(self, cell: int) -> int:
        """The cell's candidates, or its value."""
        return self.candidates[cell] or 1 << self.values[cell]

    def masks(self, cells: Iterable[int]) -> Masks:
        return tuple([self.mask(cell) for cell in cells])

    def blanks(self, cells: Iterable[int]) -> Cells:
        return tuple([cell for cell in cells if not self.values[cell]])

    def all_differ(self, cells: Iterable[int]) -> bool:
        return all(self.peers[first] >> second & 1 for first, second in combinations(cells, 2))

    def news(self, keep: Iterable[tuple[int, int]]) -> dict[int, int]:
        """Of cells with the values that each may keep, those that would lose a candidate."""
        return {cell: mask for cell, mask in keep if self.candidates[cell] & ~mask}

    def seeing_all(self, cells: Iterable[int], value: int) -> list[int]:
        """The cells that could hold the value, and that see every one of these."""
        seers = -1
        for cell in cells:
            seers &= self.peers[cell]
        return [cell for cell in values_in(max(seers, 0)) if self.candidates[cell] >> value & 1]


class Tie(NamedTuple):
    """A rule between two cells, seen from one of them."""

    rule: int
    cell: int
    other: int
    partners: Masks  # for each value of the cell, from 0, those that the other may then take

    def support(self, values: int) -> int:
        """What the other cell may take if this one has any of these values."""
        return union_of([self.partners[value] for value in values_in(values)])


@dataclass(frozen=True, eq=False)
class Subject:
    """What one search looks at: some rules, by their indexes, and perhaps a house that they pass through."""

    layout: Layout
    rules: tuple[int, ...]
    house: int | None = None

    @property
    def rule(self) -> Rule:
        return self.layout.rules[self.rules[0]]

    @cached_property
    def cells(self) -> Cells:
        """All that the search reads."""
        house = () if self.house is None else self.layout.groups[self.house]
        return tuple(dict.fromkeys([*(cell for rule in self.rules for cell in self.layout.rules[rule].cells), *house]))

    @cached_property
    def ties(self) -> list[Tie]:
        """Each pair of related cells, once from either side."""
        pairs = [(rule, each) for rule in self.rules for each in self.layout.primitives[rule] if isinstance(each, Pair)]
        return [tie for rule, pair in pairs for tie in ties_of(rule, pair)]


class Insight(NamedTuple):
    """One deduction. Its words are made only if it is shown."""

    keep: Mapping[int, int]  # for each cell that loses something, the values that it may keep
    why: Callable[[Names], str]
    cells: Cells = ()  # those that the words speak of, if not all of the subject's
    seen: bool = False  # whether a player sees it at a glance, so that it only opens the step that uses it
    concluded: bool = False  # whether the words say what goes; those of what is `seen` always do
    colourings: Callable[[Names], Iterable[tuple[Cells, str]]] | None = None  # cells alike, and a sentence on how
    rules: tuple[int, ...] = ()  # those that it relies on, if not all of the subject's
    # For what is seen: shorter words for a step that uses only these values of these cells.
    in_part: Callable[[Names, Mapping[int, int]], str] | None = None
    effort: float = 0.0  # beyond what is usual for the idea, where finding a single is 1


Subjects = Callable[[Layout, Sequence[int]], Iterable[Subject]]


def each_rule(layout: Layout, rules: Sequence[int]) -> Iterator[Subject]:
    return (Subject(layout, (rule,)) for rule in rules)


def joined_rules(layout: Layout, rules: Sequence[int]) -> Iterator[Subject]:
    """Rules that share cells are taken together."""
    cells = {rule: mask_of(layout.rules[rule].cells) for rule in rules}
    pieces = connected_pieces(rules, lambda rule: [other for other in rules if cells[other] & cells[rule]])
    return (Subject(layout, tuple(sorted(piece))) for piece in pieces)


class Grade(Enum):
    """The level of puzzle in which an idea may be needed."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()


@dataclass(frozen=True)
class Idea:
    id: str  # as a technique, for the command line; it never changes
    title: str  # marked for translation, as the lesson is
    lesson: str
    kinds: tuple[type[Rule], ...]
    find: Callable[[View, Subject], Iterable[Insight]]
    subjects: Subjects = each_rule
    grade: Grade = Grade.MEDIUM


def ties_of(rule: int, pair: Pair) -> tuple[Tie, Tie]:
    first, second = pair.cells
    backwards = turned_round(pair.partners, len(pair.partners))
    return Tie(rule, first, second, pair.partners), Tie(rule, second, first, backwards)


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    return mask.bit_length() - 1

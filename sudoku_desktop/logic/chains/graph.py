"""The one graph in which every kind of chain is sought. The kinds differ only in the strong links that they allow.

A chain starts and ends with a strong link, so one of its ends is true, and whatever clashes with both is false.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from sudoku_desktop.logic.chains.candidate_links import Web
from sudoku_desktop.puzzle.masks import mask_of, values_in


class AlmostLocked(NamedTuple):
    """Cells of one group that have one more value between them than there are cells."""

    group: int
    cells: int
    nodes: tuple[int, ...]  # for each of its values, the candidates. At most one of these nodes is false


class AlmostFish(NamedTuple):
    """Lines whose places for a value lie in one crossing line too few, but for those in the link."""

    bases: list[int]
    covers: list[int]


Within = AlmostLocked | AlmostFish | None  # None if a link's nodes make up a cell, or a value's places in a house


class Strong(NamedTuple):
    """If the first node is false, the second is true."""

    off: int
    on: int
    within: Within = None

    @property
    def locked(self) -> AlmostLocked | None:
        return self.within if isinstance(self.within, AlmostLocked) else None


Chain = list[Strong]  # each link's `on` clashes with the next one's `off`


class Graph:
    """Nodes go by number here. A lone candidate has its number in the web, and larger nodes come after those."""

    def __init__(self, web: Web, links: Iterable[tuple[int, int, Within]]) -> None:
        """Each link works in both directions. Where there is a choice, earlier ones are preferred."""
        self.web = web
        self._larger: dict[int, int] = {}
        self._nodes: dict[int, int] = {}
        self._strong: dict[int, dict[int, Within]] = defaultdict(dict)
        for first, second, within in links:
            one, other = self._number(first), self._number(second)
            self._strong[one].setdefault(other, within)
            self._strong[other].setdefault(one, within)
        web.board.budget.check()
        self._clashes = {number: web.clashes(node) for number, node in self._nodes.items()}
        self._weak = {number: self._foes(node, self._clashes[number]) for number, node in self._nodes.items()}
        # For chains of up to 1, 2, ... strong links: what is false if a node is false, and what if it is true.
        self._if_off = [self._spread(self._strong, self._clashes)]
        self._if_on: list[dict[int, int]] = []

    def _number(self, node: int) -> int:
        number = node.bit_length() - 1
        if node & node - 1:
            number = self._larger.setdefault(node, len(self.web.candidates) + len(self._larger))
        self._nodes[number] = node
        return number

    @cached_property
    def _linked(self) -> int:
        return mask_of(self._nodes)

    @cached_property
    def _larger_foes(self) -> dict[int, int]:
        """For each candidate, a mask of the larger nodes that are false if it is true."""
        foes: dict[int, int] = defaultdict(int)
        for number in self._larger.values():
            for index in values_in(self._clashes[number]):
                foes[index] |= 1 << number
        return foes

    def _foes(self, node: int, clashes: int) -> list[int]:
        larger = -1 if self._larger else 0
        for index in values_in(node) if larger else ():
            larger &= self._larger_foes[index]
        return values_in(clashes & self._linked | larger)

    def foes(self, node: int) -> list[int]:
        """The graph's nodes that are false if this one, which need not be in the graph, is true."""
        return [self._nodes[number] for number in self._foes(node, self.web.clashes(node))]

    def _spread(self, links: Mapping[int, Iterable[int]], masks: dict[int, int]) -> dict[int, int]:
        """For each node, the union of its neighbours' masks."""
        self.web.board.budget.check()
        unions = {}
        for number, neighbours in links.items():
            union = 0
            for neighbour in neighbours:
                union |= masks[neighbour]
            unions[number] = union
        return unions

    def reaches(self, length: int) -> bool:
        """Whether chains of so many strong links get further than shorter ones. It works out every start at once."""
        while len(self._if_off) < length:
            shorter = self._if_off[-1]
            self._if_on.append(self._spread(self._weak, shorter))
            onward = self._spread(self._strong, self._if_on[-1])
            self._if_off.append({start: mask | shorter[start] for start, mask in onward.items()})
        return self._if_off[length - 1] != self._if_off[length - 2]

    def lengths(self, least: int = 2) -> Iterator[int]:
        """Those that are worth a search. Chains of a single link are left to easier techniques."""
        while self.reaches(least):
            yield least
            least += 1

    def falsified_by(self, candidate: int) -> int:
        """The candidates that are false if this one is true, by way of one strong link."""
        falsified = 0
        for number in self._foes(1 << candidate, self.web.clashes_of(candidate)):
            falsified |= self._if_off[0][number]
        return falsified

    def links_from(self, candidate: int, victim: int) -> Iterator[Strong]:
        """Each strong link by which the candidate makes the victim false."""
        for start in self._foes(1 << candidate, self.web.clashes_of(candidate)):
            for end, within in self._strong[start].items():
                if self._clashes[end] >> victim & 1:
                    yield Strong(self._nodes[start], self._nodes[end], within)

    def victims(self, length: int) -> Iterator[tuple[int, int]]:
        """Each start, with the candidates that a chain of this length from it removes, and no shorter one."""
        shorter = self._if_off[length - 2]
        for start, falsified in self._if_off[length - 1].items():
            if victims := falsified & ~shorter[start] & self._clashes[start]:
                yield start, victims

    def chain(self, start: int, victim: int, length: int) -> Chain:
        """One that `victims` has shown to exist."""
        chain, bit = [], 1 << victim
        for left in reversed(range(length)):
            ahead = self._if_on[left - 1] if left else self._clashes
            end = next(end for end in self._strong[start] if ahead[end] & bit)
            chain.append(Strong(self._nodes[start], self._nodes[end], self._strong[start][end]))
            if left:
                start = next(number for number in self._weak[end] if self._if_off[left - 1][number] & bit)
        return chain

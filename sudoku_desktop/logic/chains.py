"""X-chains, XY-chains and alternating inference chains, shortest first.

A chain starts and ends with a strong link, so one of its ends is true, and whatever clashes with both is false.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.finding import Finding, Words
from sudoku_desktop.logic.step import Link, Step
from sudoku_desktop.puzzle.masks import mask_of, values_in
from sudoku_desktop.puzzle.puzzle import Candidate

MOST_CANDIDATES = 20_000  # the search needs memory in proportion to the square of their number
_KINDS = ("X-chain", "XY-chain", "alternating inference chain")
_MOST_COMPARED = 8


class _Graph:
    """The candidates as numbered nodes. Only those on a strong link can be part of a chain."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.nodes = board.candidates_in(values_in(board.blanks))
        groups_of, stride = board.layout.groups_of, board.geometry.stride
        in_cell, in_slot = [0] * len(groups_of), [0] * (len(board.layout.groups) * stride)
        for node, (cell, value) in enumerate(self.nodes):
            bit = 1 << node
            in_cell[cell] |= bit
            for group in groups_of[cell]:
                in_slot[group * stride + value] |= bit
        pairs = [in_cell[cell] for cell in board.cells_with(2)]
        pairs += [in_slot[slot] for slot, count in enumerate(board.counts) if count == 2]
        self.strong: dict[int, list[int]] = defaultdict(list)
        for first, second in map(values_in, dict.fromkeys(pairs)):
            self.strong[first].append(second)
            self.strong[second].append(first)
        self.clashes: dict[int, int] = {}  # for each node, a mask of those that cannot be true with it
        for node in self.strong:
            board.budget.check()
            cell, value = self.nodes[node]
            clashes = in_cell[cell]
            for group in groups_of[cell]:
                clashes |= in_slot[group * stride + value]
            self.clashes[node] = clashes ^ 1 << node
        linked = mask_of(self.strong)
        self.weak = {node: values_in(clashes & linked) for node, clashes in self.clashes.items()}

    def spread(self, links: dict[int, list[int]], masks: dict[int, int]) -> dict[int, int]:
        """For each node, the union of its neighbours' masks."""
        self.board.budget.check()
        unions = {}
        for node, neighbours in links.items():
            union = 0
            for neighbour in neighbours:
                union |= masks[neighbour]
            unions[node] = union
        return unions

    def shortest(self, start: int, victim: int) -> list[int]:
        """The chain from `start` to the nearest node that clashes with the victim, which must exist."""
        self.board.budget.check()
        paths, reached = [[start]], {start}
        for path in paths:
            for end in self.strong[path[-1]]:
                if self.clashes[end] >> victim & 1:
                    return [*path, end]
                paths += [[*path, end, node] for node in self.weak[end] if node not in reached]
                reached.update(self.weak[end])
        raise AssertionError("the search found a chain that is not there")


def chains(board: Board) -> Iterator[Finding]:
    if sum(map(int.bit_count, board.candidates)) > MOST_CANDIDATES:
        return
    graph = _Graph(board)
    # For every start at once: what is false if the start is false, by chains that grow one strong link a round.
    # Chains of a single link are left to the easier techniques.
    falsified = graph.spread(graph.strong, graph.clashes)
    while True:
        onward = graph.spread(graph.strong, graph.spread(graph.weak, falsified))
        fresh = {start: gain for start, mask in onward.items() if (gain := mask & ~falsified[start])}
        if not fresh:
            return
        hits = [(start, victim) for start, gain in fresh.items() for victim in values_in(gain & graph.clashes[start])]
        for first in range(0, len(hits), _MOST_COMPARED):
            found = [_finding(graph, graph.shortest(*hit)) for hit in hits[first : first + _MOST_COMPARED]]
            yield from sorted(found, key=lambda finding: (_KINDS.index(finding.technique), -len(finding.remove)))
        for start, gain in fresh.items():
            falsified[start] |= gain


def _finding(graph: _Graph, path: list[int]) -> Finding:
    chain = [graph.nodes[node] for node in path]
    if len({value for _, value in chain}) == 1:
        kind = 0
    elif chain[0][1] == chain[-1][1] and all(off[0] == on[0] for off, on in zip(chain[::2], chain[1::2], strict=True)):
        kind = 1
    else:
        kind = 2
    victims = values_in(graph.clashes[path[0]] & graph.clashes[path[-1]])
    return Finding(_KINDS[kind], partial(_tell, chain), tuple(graph.nodes[node] for node in victims))


def _tell(chain: list[Candidate], words: Words) -> Step:
    start, end = chain[0], chain[-1]
    text = f"If {words.fact(start, 'is not')}, {_forced(start, chain[1], words)}."
    for off, on in zip(chain[2::2], chain[3::2], strict=True):
        text += f" Then {words.fact(off, 'is not')}, so {_forced(off, on, words)}."
    either = words.fact(start) if start == end else f"{words.fact(start)} or {words.fact(end)}"
    return words.step(
        f"Follow what happens if {words.fact(start, 'is not')}.",
        f"{text} So {either}, and {'therefore' if start == end else 'either way'} {words.outcome}.",
        candidates=chain[1::2],
        others=chain[::2],
        links=[Link(first, second, index % 2 == 0) for index, (first, second) in enumerate(pairwise(chain))],
    )


def _forced(off: Candidate, on: Candidate, words: Words) -> str:
    """The far end of a strong link, with the house that makes it one."""
    (cell, value), board = on, words.board
    if off[0] == cell:
        return f"it is {words.value(value)}"
    both = 1 << off[0] | 1 << cell
    house = next(h for h in board.layout.houses_of[cell] if board.spots[value] & board.geometry.houses[h] == both)
    return f"{words.group(house)} has its {words.value(value)} in {words.cell(cell)}"

"""Chains and loops in which a node may be a group of places, or part of an almost locked set or an almost fish."""

from collections.abc import Iterator

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.chains.candidate_links import Web, web_of
from sudoku_desktop.logic.chains.chain_steps import chain_finding, loop_finding
from sudoku_desktop.logic.chains.graph import AlmostFish, Chain, Graph
from sudoku_desktop.logic.chains.locked_sets import set_links
from sudoku_desktop.logic.chains.simple_chains import PlainLink, plain_links
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.techniques.fish import almost_fish
from sudoku_desktop.puzzle.masks import values_in

_MOST_GROUPED = 10  # places of a value in a house


def grouped_chains(board: Board) -> Iterator[Finding]:
    if web := web_of(board):
        graph = Graph(web, [*plain_links(web), *_group_links(web)])
        for chain in (chain for length in graph.lengths() for chain in simplest_first(graph, length)):
            if any(_is_grouped(web, link.off) or _is_grouped(web, link.on) for link in chain):
                yield from _loop_and_chain(web, chain, "grouped-loop", "grouped-chain")


def chains_with_sets(board: Board) -> Iterator[Finding]:
    if web := web_of(board):
        graph = Graph(web, [*plain_links(web), *_group_links(web), *set_links(board)])
        for chain in (chain for length in graph.lengths() for chain in simplest_first(graph, length)):
            if any(link.within for link in chain):
                yield from _loop_and_chain(web, chain, "als-loop", "als-aic")


def chains_with_fish(board: Board) -> Iterator[Finding]:
    if web := web_of(board):
        graph = Graph(web, [*plain_links(web), *_group_links(web), *set_links(board), *_fish_links(web)])
        for chain in (chain for length in graph.lengths() for chain in simplest_first(graph, length)):
            if any(isinstance(link.within, AlmostFish) for link in chain):
                yield chain_finding("fish-chain", web, chain)


def _fish_links(web: Web) -> Iterator[tuple[int, int, AlmostFish]]:
    for value, one, other, fish in sorted(web.board.for_each_value(almost_fish), key=lambda each: len(each[3].bases)):
        first, second = (
            sum(web.in_cell[cell] for cell in values_in(side)) & web.of_value[value] for side in (one, other)
        )
        yield first, second, fish


def _loop_and_chain(web: Web, chain: Chain, if_closed: str, if_open: str) -> Iterator[Finding]:
    if loop := loop_finding(if_closed, web, chain):
        yield loop
    yield chain_finding(if_open, web, chain)


def _is_grouped(web: Web, node: int) -> bool:
    return len({cell for cell, _ in web.members(node)}) > 1


def _group_links(web: Web) -> Iterator[PlainLink]:
    """A value's places in a house, in two parts of which each lies within some other group."""
    board, stride = web.board, web.board.geometry.stride
    for slot, count in enumerate(board.counts):
        if 2 < count <= _MOST_GROUPED:
            places, value = web.in_slot[slot], slot % stride
            crossing = {group for cell, _ in web.members(places) for group in board.layout.groups_of[cell]}
            parts = sorted({places & web.in_slot[group * stride + value] for group in crossing} - {places})
            for part in parts:
                if any(not (places ^ part) & ~other for other in parts):
                    yield part, places ^ part, None


def simplest_first(graph: Graph, length: int) -> list[Chain]:
    """Chains of this length that remove all that such chains can. Those with fewest cells come first."""
    web, found = graph.web, []
    for start, victims in graph.victims(length):
        web.board.budget.check()
        while victims:
            chain = graph.chain(start, victims.bit_length() - 1, length)
            removed = web.clashes(chain[0].off | chain[-1].on)
            found.append(((bulk(chain), -removed.bit_count()), chain))
            victims &= ~removed
    return [chain for _, chain in sorted(found, key=lambda each: each[0])]


def bulk(chain: Chain) -> int:
    """How much there is to take in."""
    return sum(link.locked.cells.bit_count() + 1 if link.locked else (link.off | link.on).bit_count() for link in chain)

"""Patterns made of almost locked sets alone: two of them, three, a chain, or several around a stem."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.chains.candidate_links import web_of
from sudoku_desktop.logic.chains.chain_steps import chain_finding, loop_finding
from sudoku_desktop.logic.chains.graph import AlmostLocked, Chain, Graph, Strong
from sudoku_desktop.logic.chains.locked_sets import almost_locked_sets, set_links
from sudoku_desktop.logic.chains.set_chains import bulk, simplest_first
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.puzzle.masks import union_of

_WING_SIZE = 4


def set_graph(board: Board) -> Graph | None:
    web = web_of(board)
    return Graph(web, set_links(board)) if web else None


def als_xz(board: Board) -> Iterator[Finding]:
    return _pairs(board, wings_only=False)


def wxyz_wings(board: Board) -> Iterator[Finding]:
    """The ALS-XZ that has four cells and four values."""
    return _pairs(board, wings_only=True)


def _pairs(board: Board, *, wings_only: bool) -> Iterator[Finding]:
    if not (web := web_of(board)):
        return
    sets = board.remembered(almost_locked_sets)
    sets = [each for each in sets if each.cells.bit_count() < _WING_SIZE] if wings_only else sets
    technique = "wxyz-wing" if wings_only else "als-xz"
    for chain in sorted(filter(_has_a_larger_set, _joined(board, sets)), key=bulk):
        if not wings_only or _is_wing(board, chain):
            board.budget.check()
            if (finding := loop_finding(technique, web, chain) or chain_finding(technique, web, chain)).remove:
                yield finding


def _joined(board: Board, sets: list[AlmostLocked]) -> Iterator[Chain]:
    """Two sets that cannot both have some value, as a chain whose ends have a victim or close a loop."""
    if not (graph := board.remembered(set_graph)):
        return
    sets_with: dict[int, list[AlmostLocked]] = defaultdict(list)
    for each in sets:
        for node in each.nodes:
            sets_with[node].append(each)
    clashes = {node: graph.web.clashes(node) for node in sets_with}
    for node, own in sets_with.items():
        board.budget.check()
        # Each set, with what the other values that it must then hold would rule out.
        ours = [(each, union_of([clashes[other] for other in each.nodes if other != node])) for each in own]
        for foe in (foe for foe in graph.foes(node) if foe > node and foe in clashes):
            for (first, reach), second in product(ours, sets_with[foe]):
                for end in second.nodes:
                    if end != foe and (reach & clashes[end] or not end & ~reach):
                        yield from [
                            [Strong(start, node, first), Strong(foe, end, second)]
                            for start in first.nodes
                            if start != node and (clashes[start] & clashes[end] or not end & ~clashes[start])
                        ]


def _has_a_larger_set(chain: Chain) -> bool:
    """Otherwise it is an XY-chain."""
    return bulk(chain) > 2 * len(chain)


def _is_wing(board: Board, chain: Chain) -> bool:
    cells = union_of(link.locked.cells for link in chain if link.locked)
    values = sum(1 for spots in board.spots if spots & cells)
    return cells.bit_count() == values == _WING_SIZE


def als_chains(board: Board, *, wing: bool) -> Iterator[Finding]:
    """An ALS-XY-wing has three sets, and an ALS chain more."""
    if graph := board.remembered(set_graph):
        for length in [3] * graph.reaches(3) if wing else graph.lengths(4):
            for chain in filter(_has_a_larger_set, simplest_first(graph, length)):
                yield chain_finding("als-xy-wing" if wing else "als-chain", graph.web, chain)

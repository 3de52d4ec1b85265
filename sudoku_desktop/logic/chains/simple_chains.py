"""Chains and loops of single candidates, shortest first, and what a pair rule makes of a value's places."""

from collections.abc import Iterator
from functools import partial

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.chains.candidate_links import Web, web_of
from sudoku_desktop.logic.chains.chain_steps import chain_finding, clash_grounds, loop_finding
from sudoku_desktop.logic.chains.graph import Chain, Graph
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.words import all_of, paragraph, tr

PlainLink = tuple[int, int, None]

_KINDS = ("continuous-loop", "x-chain", "xy-chain", "aic")
_MOST_COMPARED = 8
_MOST_PLACES = 3


def chains(board: Board) -> Iterator[Finding]:
    if not (web := web_of(board)):
        return
    found = False
    for finding in _shortest_first(Graph(web, plain_links(web))):
        found = True
        yield finding
    if found:
        # A short chain of one kind hides a longer one of another, which someone may have asked for.
        yield from _shortest_first(Graph(web, _cell_links(web)))
        for node in web.of_value:
            yield from _shortest_first(Graph(web, [link for link in _house_links(web) if link[0] & node]))


def plain_links(web: Web) -> list[PlainLink]:
    return [*_cell_links(web), *_house_links(web), *((one, other, None) for one, other in web.divided_cells())]


def _cell_links(web: Web) -> list[PlainLink]:
    return [_halves(web.in_cell[cell]) for cell in web.board.cells_with(2)]


def _house_links(web: Web) -> list[PlainLink]:
    return [_halves(web.in_slot[slot]) for slot, count in enumerate(web.board.counts) if count == 2]


def _halves(pair: int) -> PlainLink:
    return pair & -pair, pair & pair - 1, None


def _shortest_first(graph: Graph) -> Iterator[Finding]:
    for length in graph.lengths():
        hits = [(start, victim) for start, victims in graph.victims(length) for victim in values_in(victims)]
        for first in range(0, len(hits), _MOST_COMPARED):
            graph.web.board.budget.check()
            batch = [graph.chain(*hit, length) for hit in hits[first : first + _MOST_COMPARED]]
            found = [chain_finding(_kind(graph.web, chain), graph.web, chain) for chain in batch]
            found += filter(None, (loop_finding("continuous-loop", graph.web, chain) for chain in batch))
            yield from sorted(found, key=lambda finding: (_KINDS.index(finding.technique), -len(finding.remove)))


def _kind(web: Web, chain: Chain) -> str:
    links = [web.members(link.off) + web.members(link.on) for link in chain]
    if len({value for link in links for _, value in link}) == 1:
        return "x-chain"
    in_cells = all(len(link) == 2 and link[0][0] == link[1][0] for link in links)
    return "xy-chain" if in_cells and links[0][0][1] == links[-1][1][1] else "aic"


def rule_pointing(board: Board) -> Iterator[Finding]:
    """A candidate goes if it clashes with each of a value's places in a house, be it through a rule."""
    if board.constraints.pairs and (web := web_of(board)):
        for slot in (slot for slot, count in enumerate(board.counts) if 1 < count <= _MOST_PLACES):
            victims = web.members(web.clashes(web.in_slot[slot]))
            if victims and web.constraints_between(victims, web.members(web.in_slot[slot])):
                yield Finding("rule-pointing", partial(_tell_pointing, web, slot), victims)


def _tell_pointing(web: Web, slot: int, words: Words) -> Step:
    (house, value), places = divmod(slot, web.board.geometry.stride), web.members(web.in_slot[slot])
    sights, rules = clash_grounds(web, [(words.finding.remove, places)])
    return words.step(
        words.look_for(value, [house]),
        paragraph(*dict.fromkeys(map(words.meaning, rules))),
        words.must_go(value, house),
        tr("Because of {rules}, some candidates clash with it wherever it goes.", rules=all_of(map(words.rule, rules))),
        groups=[house],
        candidates=places,
        sights=sights,
        rules=rules,
    )

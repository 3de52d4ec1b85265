"""Death blossom: each candidate of a stem locks an almost locked set, and all of those rule out the same candidate."""

from collections.abc import Iterator
from functools import partial

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.chains.als import set_graph
from sudoku_desktop.logic.chains.candidate_links import Web
from sudoku_desktop.logic.chains.chain_steps import clash_grounds, groups_of, link_sentence
from sudoku_desktop.logic.chains.graph import Strong
from sudoku_desktop.logic.chains.set_chains import bulk
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.step import Link, Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import union_of, values_in
from sudoku_desktop.words import all_of, tr

_STEM_SIZES = range(3, 5)  # with two candidates it is a chain

_Petals = dict[int, Strong | None]  # by the stem's candidates; None for one that clashes with the victims itself


def death_blossoms(board: Board) -> Iterator[Finding]:
    """The stem is a cell, or a value's places in a house."""
    if not (graph := board.remembered(set_graph)):
        return
    web, found = graph.web, []
    stems: list[tuple[int, int | None]] = [(node, None) for node in web.in_cell]
    stems += [(web.in_slot[slot], slot // board.geometry.stride) for slot in range(len(board.counts))]
    falsified = [graph.falsified_by(index) | web.clashes_of(index) for index in range(len(web.candidates))]
    for stem, house in (each for each in stems if each[0].bit_count() in _STEM_SIZES):
        board.budget.check()
        victims = ~web.clashes(stem) & ~stem
        for index in values_in(stem):
            victims &= falsified[index]
        while victims:
            victim = victims.bit_length() - 1
            petals: _Petals = {
                index: None if web.clashes_of(index) >> victim & 1 else min(graph.links_from(index, victim), key=_bulk)
                for index in values_in(stem)
            }
            links, removed = [petal for petal in petals.values() if petal], web.clashes(_ends(petals))
            victims &= ~removed
            if len(links) > 1 and bulk(links) > 2 * len(links):
                found.append(
                    (bulk(links), Finding("death-blossom", partial(_tell, web, house, petals), web.members(removed)))
                )
    yield from (finding for _, finding in sorted(found, key=lambda each: each[0]))


def _bulk(link: Strong) -> int:
    return bulk([link])


def _ends(petals: _Petals) -> int:
    """The node that is true whatever the stem is."""
    return union_of(petal.on if petal else 1 << index for index, petal in petals.items())


def _tell(web: Web, house: int | None, petals: _Petals, words: Words) -> Step:
    stem = [web.candidates[index] for index in petals]
    cell, value = stem[0]
    if house is None:
        where = tr("Go through the candidates of {cell}.", cell=words.cell(cell))
        sentences = [
            tr("{cell} is {values}.", cell=words.cell(cell), values=words.any_value(web.board.candidates[cell]))
        ]
    else:
        where, sentences = words.look_for(value, [house]), [words.must_go(value, house)]
    links, sets = list[Link](), [petal for petal in petals.values() if petal]
    for (cell, value), petal in zip(stem, petals.values(), strict=True):
        fields = {"cell": words.cell(cell), "value": words.value(value)}
        if petal:
            sentences += [tr("Say that {cell} is {value}.", **fields), link_sentence(words, web, petal, first=False)]
            off, on = web.members(petal.off), web.members(petal.on)
            links += [Link(((cell, value),), off, False), Link(off, on, True)]
        else:
            sentences.append(tr("If {cell} is {value}, no set is needed.", **fields))
    ends = web.members(_ends(petals))
    sights, rules = clash_grounds(web, [*(link[:2] for link in links if not link.strong), (words.finding.remove, ends)])
    return words.step(
        where,
        *sentences,
        tr("Every case rules out the same candidates."),
        tr("That also relies on {rules}.", rules=all_of(map(words.rule, rules))) if rules else "",
        groups=[*([] if house is None else [house]), *(group for petal in sets for group in groups_of(web, petal))],
        cells=[
            *(cell for cell, _ in stem),
            *(cell for petal in sets if petal.locked for cell in values_in(petal.locked.cells)),
        ],
        candidates=ends,
        others=[
            each for each in (*stem, *(each for petal in sets for each in web.members(petal.off))) if each not in ends
        ],
        links=links,
        sights=sights,
        rules=rules,
    )

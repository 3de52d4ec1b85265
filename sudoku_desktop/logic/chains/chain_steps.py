"""What a chain or a loop removes, and how it is told, drawn and written in Eureka notation."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from sudoku_desktop.logic.chains.candidate_links import Web
from sudoku_desktop.logic.chains.graph import AlmostFish, Chain, Strong
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.rules.fillings import known_sights
from sudoku_desktop.logic.step import Candidates, Link, Step
from sudoku_desktop.logic.wording import Sight, Words, sights_between
from sudoku_desktop.puzzle.masks import mask_of, union_of, values_in
from sudoku_desktop.words import all_of, paragraph, tr

_Choice = int  # a node that has to be true


def chain_finding(technique: str, web: Web, chain: Chain) -> Finding:
    ends = chain[0].off | chain[-1].on
    return Finding(technique, partial(_tell, web, chain, [ends], False), web.members(web.clashes(ends)))


def loop_finding(technique: str, web: Web, chain: Chain) -> Finding | None:
    """If the two ends clash, each link has exactly one true side. None unless that removes more than the chain."""
    if chain[0].off & ~web.clashes(chain[-1].on):
        return None
    choices = [link.on | following.off for link, following in pairwise([chain[-1], *chain])]
    choices += [node for link in chain if link.locked for node in link.locked.nodes if node not in link[:2]]
    victims = union_of(map(web.clashes, choices))
    if victims == web.clashes(choices[0]):
        return None
    return Finding(technique, partial(_tell, web, chain, choices, True), web.members(victims))


def _tell(web: Web, chain: Chain, choices: list[_Choice], closed: bool, words: Words) -> Step:
    start, end = web.members(chain[0].off), web.members(chain[-1].on)
    numbered, sentences, links = [], list[str](), list[Link]()
    for number, link in enumerate(chain, 1):
        bridge = ""
        if links:
            links.append(Link(links[-1].ends, web.members(link.off), False, number))
            if through := clash_grounds(web, [links[-1][:2]])[1]:
                bridge = tr("The chain goes on through {rules}.", rules=all_of(map(words.rule, through)))
        links.append(Link(web.members(link.off), web.members(link.on), True, number))
        numbered.append(paragraph(f"({number})", bridge, link_sentence(words, web, link, first=number == 1)))
    clashing = [(web.members(web.clashes(choice)), web.members(choice)) for choice in choices]
    if closed:
        links.append(Link(end, start, False))
        clashing.append((end, start))
    sentences += _loop_sentences(chain) if closed else [_ends_sentence(words, start, end)]
    if through := clash_grounds(web, clashing)[1]:
        sentences.append(tr("That also relies on {rules}.", rules=all_of(map(words.rule, through))))
    sights, rules = clash_grounds(web, clashing + [link[:2] for link in links if not link.strong])
    true = [each for link in links if link.strong for each in link.ends]
    false = [each for link in links if link.strong for each in link.starts]
    step = words.step(
        tr("Follow what happens if {values} is not in {cells}.", **_either(words, start)),
        *numbered,
        *sentences,
        groups=[group for link in chain for group in groups_of(web, link)],
        cells=[cell for cell, _ in true + false]
        + [cell for link in chain if link.locked for cell in values_in(link.locked.cells)],
        candidates=true,
        others=false,
        links=links,
        sights=sights,
        rules=rules,
    )
    return replace(step, numbered=tuple(numbered), notation=_eureka(words, web, chain, closed))


def _either(words: Words, node: Candidates) -> dict[str, str]:
    """A node has either one cell or one value."""
    cells = dict.fromkeys(cell for cell, _ in node)
    return {"values": words.any_value(mask_of(value for _, value in node)), "cells": words.any_cell(cells)}


def groups_of(web: Web, link: Strong) -> list[int]:
    """The groups that make the link strong: none if it lies in one cell."""
    both = link.off | link.on
    if isinstance(link.within, AlmostFish):
        return link.within.bases + link.within.covers
    if link.within and link.within.cells.bit_count() > 1:
        return [link.within.group]
    cell, value = web.members(link.on)[0]
    if both == web.in_cell[cell]:
        return []
    stride = web.board.geometry.stride
    return [house for house in web.board.layout.houses_of[cell] if web.in_slot[house * stride + value] == both][:1]


def link_sentence(words: Words, web: Web, link: Strong, *, first: bool) -> str:
    off, on = _either(words, web.members(link.off)), _either(words, web.members(link.on))
    fields = {"off": off["values"], "off_cells": off["cells"], "on": on["values"], "on_cells": on["cells"]}
    if isinstance(link.within, AlmostFish):
        fields |= {"bases": words.groups(link.within.bases), "covers": words.groups(link.within.covers)}
        if first:
            return tr(
                "If {off} is not in {off_cells}, {bases} cannot all have it in {covers}, so it is in {on_cells}.",
                **fields,
            )
        return tr(
            "Then {off} is not in {off_cells}, and {bases} cannot all have it in {covers}, so it is in {on_cells}.",
            **fields,
        )
    if not (groups := groups_of(web, link)):
        if first:
            return tr("If {off_cells} is not {off}, it is {on}.", **fields)
        return tr("Then {off_cells} is not {off}, so it is {on}.", **fields)
    fields["house"] = words.group(groups[0])
    if not link.locked:
        if first:
            return tr("If {off} is not in {off_cells}, {house} has it in {on_cells}.", **fields)
        return tr("Then {off} is not in {off_cells}, so {house} has it in {on_cells}.", **fields)
    rest = mask_of(web.members(node)[0][1] for node in link.locked.nodes if node != link.off)
    fields |= {"cells": words.cells(values_in(link.locked.cells)), "values": words.values(rest)}
    if first:
        return tr(
            "If {off} is not in {off_cells}, then {cells} in {house} are left with just {values},"
            " which puts {on} in {on_cells}.",
            **fields,
        )
    return tr(
        "Then {off} is not in {off_cells}, so {cells} in {house} are left with just {values},"
        " which puts {on} in {on_cells}.",
        **fields,
    )


def clash_grounds(web: Web, clashing: list[tuple[Candidates, Candidates]]) -> tuple[list[Sight], list[int]]:
    """The cells that must see each other, and the rules that are needed, for the two sides of each to clash."""
    constraints = [each for sides in clashing for each in web.constraints_between(*sides)]
    sights = [sight for sides in clashing for sight in sights_between(*sides)]
    sights += [sight for each in constraints for sight in known_sights(web.board, each)]
    return sights, list(dict.fromkeys(each.rule for each in constraints))


def _ends_sentence(words: Words, start: Candidates, end: Candidates) -> str:
    first, last = _either(words, start), _either(words, end)
    if first["values"] == last["values"] and len({value for _, value in start}) == 1:
        return tr("Either way, {values} is in {cells}.", **_either(words, tuple(sorted({*start, *end}))))
    return tr(
        "Either {values} is in {cells}, or {last_values} is in {last_cells}.",
        last_values=last["values"],
        last_cells=last["cells"],
        **first,
    )


def _loop_sentences(chain: Chain) -> Iterator[str]:
    yield tr("That clashes with the start, which closes a loop, and so each of its links has exactly one true end.")
    if any(link.locked and link.locked.cells.bit_count() > 1 for link in chain):
        yield tr("Each almost locked set in the loop also has to hold all of its other values.")


def _eureka(words: Words, web: Web, chain: Chain, closed: bool) -> str:
    """Such as "(2=3)r1c1 - (3)r1c5 = (3)r9c5 => r9c1<>2"."""
    terms = []
    for link in chain:
        off, on = web.members(link.off), web.members(link.on)
        if link.locked or not groups_of(web, link):
            cells = values_in(link.locked.cells) if link.locked else [off[0][0]]
            terms.append(f"({_digits(words, off)}={_digits(words, on)}){_cells(words, cells)}")
        else:
            terms.append(
                " = ".join(f"({_digits(words, side)}){_cells(words, [cell for cell, _ in side])}" for side in (off, on))
            )
    remove = words.finding.remove
    removals = [
        f"{_cells(words, [cell for cell, each in remove if each == value])}<>{words.value(value)}"
        for value in sorted({value for _, value in remove})
    ]
    return f"{' - '.join(terms + ['loop'] * closed)} => {', '.join(removals)}"


def _digits(words: Words, node: Candidates) -> str:
    return "|".join(map(words.value, sorted({value for _, value in node})))


def _cells(words: Words, cells: list[int]) -> str:
    """Such as "r1c23". Where numbers can have two digits, each cell is written out."""
    shape = words.board.layout.shape
    rows, columns = (
        "".join(str(line + 1) for line in sorted(set(lines))) for lines in zip(*map(shape.place, cells), strict=True)
    )
    if max(shape.width, shape.height) < 10 and len(rows) * len(columns) == len(cells):
        return f"r{rows}c{columns}"
    return ",".join(map(shape.name, cells))

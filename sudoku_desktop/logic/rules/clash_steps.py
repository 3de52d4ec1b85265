"""The words for a clash between rules: the supposition, what each rule makes of it, and what then runs short."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sudoku_desktop.logic.board import Board, transposed
from sudoku_desktop.logic.rules.suppositions import Consequence, Supposition, Suspect, fails
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.arithmetic import Masks, can_seat
from sudoku_desktop.puzzle.masks import mask_of, union_of, values_in
from sudoku_desktop.words import tr, trn


def tell_clash(suspect: Suspect, argument: list[Consequence], words: Words) -> Step:
    board, (cell, values) = words.board, suspect
    masks = board.masks(range(board.layout.cell_count))
    supposition, shown = Supposition(board, masks, suspect), {cell}
    sentences = [tr("Suppose that {cell} is {value}.", cell=words.cell(cell), value=words.span(values))]
    for consequence in _to_the_point(board, masks, suspect, argument):
        before = supposition.masks[:]
        kept = supposition.follow(consequence)
        sentences += _consequence_sentences(words, consequence.rule.rule, before, kept)
        shown.update(kept)
    if broken := supposition.broken_rule:
        houses, cells = [], list(broken.cells)
        sentences.append(tr("That leaves no way to satisfy {rule}.", rule=words.rule(broken.rule)))
    else:
        house = supposition.broken_house()
        assert house is not None
        houses, (cells, shortage) = [house], _shortage(words, house, supposition.masks)
        sentences.append(shortage)
    return words.step(
        tr("Ask what each candidate of {cell} would do to the rules around it.", cell=words.cell(cell)),
        *sentences,
        groups=houses,
        cells=[*shown, *cells],
        others=[(other, each) for other in shown - {cell} for each in values_in(supposition.masks[other])],
        rules=[each.rule.rule for each in argument],
    )


def _to_the_point(board: Board, masks: Masks, suspect: Suspect, argument: list[Consequence]) -> list[Consequence]:
    """With only the cells that the contradiction needs."""
    argument = argument[:]
    for index, (rule, _) in enumerate(argument):
        for cell in rule.cells:
            before = argument[index]
            argument[index] = Consequence(rule, before.heeded & ~(1 << cell))
            if not fails(board, masks, suspect, argument):
                argument[index] = before
    return argument


def _consequence_sentences(words: Words, rule: int, before: list[int], kept: dict[int, int]) -> Iterator[str]:
    alike: dict[tuple[bool, int], list[int]] = defaultdict(list)
    for cell, mask in kept.items():
        keeps = mask.bit_count() <= max(2, (before[cell] ^ mask).bit_count())
        alike[keeps, mask if keeps else before[cell] ^ mask].append(cell)
    for index, ((keeps, mask), cells) in enumerate(alike.items()):
        values = words.span(mask) if keeps else words.values(mask)
        fields = {"rule": words.rule(rule), "values": values, "cells": words.cells(cells)}
        if keeps and index:
            yield tr("It also leaves {values} for {cells}.", **fields)
        elif keeps:
            yield tr("Then {rule} leaves {values} for {cells}.", **fields)
        elif index:
            yield tr("It also keeps {values} out of {cells}.", **fields)
        else:
            yield tr("Then {rule} keeps {values} out of {cells}.", **fields)


def _shortage(words: Words, house: int, masks: list[int]) -> tuple[list[int], str]:
    """The fewest cells that lack values, or the fewest values that lack places, with a sentence on them."""
    cells, size = words.layout.groups[house], words.layout.size
    own, name = [masks[cell] for cell in cells], words.group(house)
    values, crowded = _unseated(range(1, size + 1), own), _unseated(range(size), transposed(own, size))
    if len(values) <= len(crowded):
        places = [cell for cell in cells if masks[cell] & mask_of(values)]
        return places, trn(
            "That leaves no place for {values} in {house}.",
            "That leaves too few places for {values} in {house}.",
            len(values),
            values=words.values(mask_of(values)),
            house=name,
        )
    places, left = [cells[index] for index in crowded], union_of([own[index] for index in crowded])
    if not left:
        return places, tr("That leaves no value for {cell} in {house}.", cell=words.cells(places), house=name)
    fields = {"cells": words.cells(places), "values": words.values(left), "house": name}
    return places, tr("In {house}, that leaves {cells} with only {values} to share.", **fields)


def _unseated(guests: Sequence[int], seats: Sequence[int]) -> list[int]:
    """Some that cannot all have a seat, though any fewer of them could."""
    left = list(guests)
    for guest in sorted(guests, key=lambda guest: -sum(seat >> guest & 1 for seat in seats)):
        if not can_seat(fewer := [other for other in left if other != guest], seats):
            left = fewer
    return left

"""Two sums in one house, or a sum and a cell with two candidates, that compete for the same values."""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.constraints import Constraint
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.rules.combination_words import (
    MOST_SETS,
    OpenSum,
    is_enclosed,
    listed,
    sets_sentence,
    with_sets_written_in,
)
from sudoku_desktop.logic.step import Colouring, Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import union_of, values_in
from sudoku_desktop.words import tr


class _Rival(NamedTuple):
    """The blanks of a sum, or else one cell."""

    cells: int
    constraint: Constraint | None

    def sets(self, board: Board) -> list[int]:
        """The sets of values that it can still take, or none if they are too many to list."""
        if self.constraint:
            sets = OpenSum(board, self.constraint).live_sets()
        else:
            sets = [1 << value for value in values_in(board.candidates[self.cells.bit_length() - 1])]
        return sets if len(sets) <= MOST_SETS else []


def competing_sums(board: Board) -> Iterator[Finding]:
    rivals = [
        _Rival(each.mask & board.blanks, each)
        for each in board.constraints.one_set_sums
        if is_enclosed(board, each.rule)
    ]
    rivals = [each for each in rivals if each.cells & each.cells - 1]
    if not rivals:
        return
    rivals += [_Rival(1 << cell, None) for cell in board.cells_with(2)]
    sets: dict[_Rival, list[int]] = {}
    for house, cells in enumerate(board.geometry.houses):
        board.budget.check()
        inside = [each for each in rivals if not each.cells & ~cells]
        sets |= {each: each.sets(board) for each in inside if each not in sets}
        for first, second in combinations([each for each in inside if len(sets[each]) > 1], 2):
            if first.constraint and not first.cells & second.cells:
                again = partial(_again, house, first, second)
                found = _compete(board, house, first, second, sets[first], sets[second])
                yield from (each.within(first.cells | second.cells, again) for each in found)


def _again(house: int, first: _Rival, second: _Rival, board: Board) -> Iterator[Finding]:
    return _compete(board, house, first, second, first.sets(board), second.sets(board))


def _compete(
    board: Board, house: int, first: _Rival, second: _Rival, own: list[int], theirs: list[int]
) -> Iterator[Finding]:
    pairs = [(one, other) for one in own for other in theirs if not one & other]
    if not pairs or len(pairs) == len(own) * len(theirs):
        return
    listings = (first.cells, own), (second.cells, theirs)
    for index, (loser, winner, sets) in enumerate([(first, second, own), (second, first, theirs)]):
        kept = {pair[index] for pair in pairs}
        lost = union_of(sets) & ~union_of(kept)
        if loser.constraint and (remove := board.candidates_in(values_in(loser.cells), lost)):
            dead = [each for each in sets if each not in kept]
            finding = Finding("competing-sums", partial(_tell_clash, house, loser, winner, dead), remove)
            yield with_sets_written_in(finding, board, listings)
    # What one of them needs by itself is an easier step.
    shared = reduce(and_, [one | other for one, other in pairs]) & ~reduce(and_, own) & ~reduce(and_, theirs)
    rest = board.geometry.houses[house] & board.blanks & ~first.cells & ~second.cells
    if shared and (remove := board.candidates_in(values_in(rest), shared)):
        finding = Finding("competing-sums", partial(_tell_shared, house, first, second, shared), remove)
        yield with_sets_written_in(finding, board, listings)


def _tell_clash(house: int, loser: _Rival, winner: _Rival, dead: list[int], words: Words) -> Step:
    reason = tr(
        "Both lie in {house}, where {sets} in {rule} would leave {other} with nothing.",
        house=words.group(house),
        sets=listed(words, dead),
        rule=_name(words, loser),
        other=_name(words, winner),
    )
    return _step(words, house, (winner, loser), reason)


def _tell_shared(house: int, first: _Rival, second: _Rival, values: int, words: Words) -> Step:
    fields = {"house": words.group(house), "values": words.values(values), "any": words.any_value(values)}
    reason = tr("Both lie in {house}, and between them they always use {values}.", **fields)
    conclusion = tr("So no other cell of {houses} can be {values}.", houses=fields["house"], values=fields["any"])
    return _step(words, house, (first, second), reason, conclusion, concluded=True)


def _name(words: Words, rival: _Rival) -> str:
    return words.rule(rival.constraint.rule) if rival.constraint else words.cell(rival.cells.bit_length() - 1)


def _step(words: Words, house: int, rivals: tuple[_Rival, _Rival], *sentences: str, concluded: bool = False) -> Step:
    board = words.board
    openings = [
        sets_sentence(words, OpenSum(board, each.constraint), each.sets(board))
        if each.constraint
        else tr("{cell} is {values}.", cell=_name(words, each), values=listed(words, each.sets(board)))
        for each in rivals
    ]
    cells = values_in(rivals[0].cells | rivals[1].cells)
    return words.step(
        tr("Compare the combinations in {house}.", house=words.group(house)),
        *openings,
        *sentences,
        summary=tr("{technique}: {rule}", technique=words.technique.label, rule=words.group(house)),
        groups=[house],
        cells=cells,
        candidates=[each for each in board.candidates_in(cells) if each not in words.finding.remove],
        rules=[each.constraint.rule for each in rivals if each.constraint],
        colourings=[Colouring(tuple(values_in(each.cells)), listed(words, each.sets(board))) for each in rivals],
        concluded=concluded,
    )

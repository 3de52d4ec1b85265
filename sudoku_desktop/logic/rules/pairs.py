"""The general finder for rules between two cells, used where `rules/ideas/` has nothing for the kind."""

from collections.abc import Iterator
from functools import partial

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.constraints import Constraint
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.rules.fillings import narrowing, rule_step
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import full_mask
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.words import tr, trn


def related_cells(board: Board) -> Iterator[Finding]:
    return board.for_each_scope(_related, board.constraints.pairs_without_ideas)


def _related(board: Board, pair: Constraint) -> Iterator[Finding]:
    masks = board.masks(pair.cells)
    if (left := pair.narrowed(masks)) == masks:
        return
    filled = next((cell for cell in pair.cells if board.values[cell]), None)
    if filled is None:
        for cell, other, kept in zip(pair.cells, pair.cells[::-1], left, strict=True):
            tell = partial(_tell_related, pair, cell, other, kept)
            yield from narrowing("related-cells", tell, board, (cell,), (kept,))
        return
    # One step takes all that the rule makes of this value, in the cells where it has the same effect.
    allowed, cells = _partners(board, pair, filled), []
    for each in board.constraints.of_rule[pair.rule]:
        if filled in each.cells and len(each.cells) == 2 and _partners(board, each, filled) == allowed:
            cells += [cell for cell in each.cells if board.candidates[cell] & ~allowed]
    others = tuple(dict.fromkeys(cells))
    fact = partial(_filled_sentence, pair, filled, others, allowed)
    tell = partial(_tell_filled, pair, filled, others, allowed)
    found = narrowing("related-cells", tell, board, others, (allowed,) * len(others))
    yield from (finding._replace(fact=fact) for finding in found)


def _partners(board: Board, pair: Constraint, filled: int) -> int:
    """What the other cell could take on an otherwise empty grid."""
    masks = tuple(1 << board.values[cell] if cell == filled else full_mask(board.layout.size) for cell in pair.cells)
    return pair.narrowed(masks)[pair.cells[0] == filled]


def _tell_related(pair: Constraint, cell: int, other: int, kept: int, words: Words) -> Step:
    candidates = words.board.candidates
    reason = tr(
        "{other} is {theirs}. Whichever it is, {rule} keeps {values} out of {cell}.",
        other=words.cell(other),
        theirs=words.span(candidates[other]),
        rule=words.rule(pair.rule),
        values=words.values(candidates[cell] & ~kept),
        cell=words.cell(cell),
    )
    return rule_step(words, pair, reason)


def _filled_sentence(pair: Constraint, filled: int, others: Cells, allowed: int, words: Words) -> str:
    value = words.board.values[filled]
    fields = {"rule": words.rule(pair.rule), "value": words.value(value), "cell": words.cell(filled)}
    barred = full_mask(words.layout.size) & ~allowed
    if barred.bit_count() < allowed.bit_count():
        return tr(
            "Because of {rule}, the {value} in {cell} keeps {values} out of {cells}.",
            values=words.values(barred & ~(1 << value) or barred),
            cells=words.cells(others),
            **fields,
        )
    return trn(
        "Because of {rule} and the {value} in {cell}, {cells} is {values}.",
        "Because of {rule} and the {value} in {cell}, {cells} are {values}.",
        len(others),
        values=words.span(allowed),
        cells=words.cells(others),
        **fields,
    )


def _tell_filled(pair: Constraint, filled: int, others: Cells, allowed: int, words: Words) -> Step:
    return rule_step(words, pair, _filled_sentence(pair, filled, others, allowed, words), cells=(filled, *others))

"""Rules that relate two cells at a time: values that rise along some cells, and values that must go together."""

from collections.abc import Iterator
from functools import partial

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.constraints import Constraint, Scope
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.rules.fillings import narrowing, rule_step
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import mask_between
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.words import tr, trn


def rising_values(board: Board) -> Iterator[Finding]:
    return board.for_each_scope(_rising, board.constraints.rising_runs)


def _rising(board: Board, run: Scope) -> list[Finding]:
    """A cell's highest candidate caps all the cells before it, and its lowest is a floor for those after it."""
    size, found = board.layout.size, list[Finding]()
    for rising, cells in (True, run.cells), (False, run.cells[::-1]):
        masks = board.masks(cells)
        for last in range(1, len(cells)):
            if rising:
                limit = masks[last].bit_length() - 1
                left = [mask_between(1, limit - last + place) for place in range(last)]
            else:
                limit = (masks[last] & -masks[last]).bit_length() - 1
                left = [mask_between(limit + last - place, size) for place in range(last)]
            # Only as far back as each cell loses something, so that the nearest cause is the one that is named.
            first = last
            while first and board.candidates[cells[first - 1]] & ~left[first - 1]:
                first -= 1
            tell = partial(_tell_rising, run, cells[first : last + 1], limit, rising)
            found += narrowing("rising-values", tell, board, cells[first:last], tuple(left[first:]))
    return sorted(found, key=lambda finding: -len(finding.remove))


def _tell_rising(run: Scope, cells: Cells, limit: int, rising: bool, words: Words) -> Step:
    """The last of the cells sets the limit."""
    count = len(cells) - 1
    fields = {"rule": words.rule(run.rule), "first": words.cell(cells[0]), "last": words.cell(cells[-1])}
    fields |= {"limit": words.value(limit), "bound": words.value(limit - count if rising else limit + count)}
    if rising:
        reason = trn(
            "Because of {rule}, {first} is less than {last}, which is at most {limit}.",
            "Because of {rule}, values rise from {first} through {count} more cells to {last},"
            " which is at most {limit}. That makes {first} at most {bound}.",
            count,
            **fields,
        )
    else:
        reason = trn(
            "Because of {rule}, {first} is greater than {last}, which is at least {limit}.",
            "Because of {rule}, values fall from {first} through {count} more cells to {last},"
            " which is at least {limit}. That makes {first} at least {bound}.",
            count,
            **fields,
        )
    return rule_step(words, run, reason, cells=cells)


def related_cells(board: Board) -> Iterator[Finding]:
    return board.for_each_scope(_related, board.constraints.pairs)


def _related(board: Board, pair: Constraint) -> Iterator[Finding]:
    masks = board.masks(pair.cells)
    if (left := pair.narrowed(masks)) == masks:
        return
    filled = next((cell for cell in pair.cells if board.values[cell]), None)
    if filled is None:
        yield from narrowing("related-cells", partial(_tell_related, pair, left), board, pair.cells, left)
        return
    # One step takes all that the rule makes of this value.
    kept: dict[int, int] = {}
    for each in board.constraints.of_rule[pair.rule]:
        if filled in each.cells and len(each.cells) == 2:
            for cell, mask in zip(each.cells, each.narrowed(board.masks(each.cells)), strict=True):
                if board.candidates[cell] & ~mask:
                    kept[cell] = kept.get(cell, mask) & mask
    tell = partial(_tell_filled, pair, filled, tuple(kept))
    yield from narrowing("related-cells", tell, board, tuple(kept), tuple(kept.values()))


def _tell_related(pair: Constraint, left: tuple[int, ...], words: Words) -> Step:
    candidates = words.board.candidates
    reasons = [
        tr(
            "No candidate of {other} goes with {values} in {cell}.",
            values=words.any_value(candidates[cell] & ~kept),
            cell=words.cell(cell),
            other=words.cell(other),
        )
        for cell, other, kept in zip(pair.cells, pair.cells[::-1], left, strict=True)
        if candidates[cell] & ~kept
    ]
    opening = tr(
        "Because of {rule}, {cells} must go together.", rule=words.rule(pair.rule), cells=words.cells(pair.cells)
    )
    return rule_step(words, pair, opening, *reasons)


def _tell_filled(pair: Constraint, filled: int, others: Cells, words: Words) -> Step:
    reason = tr(
        "Because of {rule}, the {value} in {cell} restricts {cells}.",
        rule=words.rule(pair.rule),
        value=words.value(words.board.values[filled]),
        cell=words.cell(filled),
        cells=words.cells(others),
    )
    return rule_step(words, pair, reason, cells=(filled, *others))

"""Rules with unknowns of their own, such as a sum that is not given: what those can still be, and what follows."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import prod

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.constraints import Constraint
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.rules.fillings import narrowing
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import mask_between, values_in
from sudoku_desktop.puzzle.primitives import Comparison, Primitive
from sudoku_desktop.puzzle.projection import Projection
from sudoku_desktop.puzzle.propagation import propagate
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.puzzle.variables import Variable
from sudoku_desktop.words import all_of, joined, one_of, tr

_FEW_VALUES = 2  # an unknown with more makes a harder step
_MOST_LISTED = 3  # more values in a row are given as a range

_Member = tuple[int, Primitive]  # with the index of its rule
_Sources = Sequence[_Member]  # those that limit the unknowns


def through_unknowns(board: Board, constraint: Constraint, projection: Projection) -> Iterator[Finding]:
    """It uses as little as it can: the primitive alone, then the other that tells most, then the whole network."""
    network, focus = projection.network, projection.focus
    start = dict(zip(network.cells, board.masks(network.cells), strict=True)) | network.domains
    cells = tuple(variable for variable in focus.variables if variable not in network.domains)

    def limited_by(sources: _Sources) -> dict[int, int]:
        left = propagate([each for _, each in sources], start) or start
        return {variable: left[variable] for variable in focus.variables if variable in network.domains}

    others = ([member] for member in network.members if member[1] is not focus)
    best = min(others, key=lambda sources: prod(map(int.bit_count, limited_by(sources).values())), default=[])
    for sources in [(constraint.rule, focus)], best, network.members:
        unknowns = limited_by(sources)
        after = focus.narrowed(tuple([unknowns.get(variable) or start[variable] for variable in focus.variables]))
        kept = tuple(mask for variable, mask in zip(focus.variables, after, strict=True) if variable not in unknowns)
        if kept != board.masks(cells):
            few = all(mask.bit_count() <= _FEW_VALUES for mask in unknowns.values())
            technique = "rule-analysis" if len(sources) > 1 else "rule-options" if few else "rule-cases"
            tell = partial(_tell, (constraint.rule, focus), cells, sources, unknowns)
            yield from narrowing(technique, tell, board, cells, kept)
            return


def _tell(member: _Member, cells: Cells, sources: _Sources, unknowns: dict[int, int], words: Words) -> Step:
    (rule, focus), layout = member, words.layout
    rules = list(dict.fromkeys(source for source, _ in sources))
    counted = focus.value_counted_in(cells) if isinstance(focus, Comparison) else None
    sentences = [words.meaning(rule), _count_sentence(words, counted, cells) if counted else ""]
    for variable, number in layout.variables.items():
        if number in unknowns:
            if len(sources) > 1 and variable.remark:
                sentences.append(tr(variable.remark))
            sentences.append(_limit_sentence(words, variable, unknowns[number], rules))
    if rule not in rules:
        sentences.append(tr("That also holds for {rule}.", rule=words.rule(rule)))
    shown = words.board.candidates_in(cells, 1 << counted if counted else -1)
    return words.step(
        words.look_at(words.rule(rule)),
        *sentences,
        cells={*cells, *(cell for source in rules for cell in layout.rule_cells[source])},
        candidates=[each for each in shown if each not in words.finding.remove],
        rules=[rule, *rules],
    )


def _count_sentence(words: Words, value: int, cells: Cells) -> str:
    holders = [cell for cell in cells if words.board.values[cell] == value]
    places = sum(words.board.candidates[cell] >> value & 1 for cell in cells)
    fields = {"value": words.value(value), "count": places}
    if not holders:
        return tr("There is room for {value} in {count} of these cells.", **fields)
    return tr(
        "The value {value} is already in {cells}, and there is room for it in {count} more of these cells.",
        cells=words.cells(holders),
        **fields,
    )


def _limit_sentence(words: Words, variable: Variable, mask: int, rules: list[int]) -> str:
    if "{value}" in variable.title:
        unknown = tr(variable.title, value=words.value(variable.place[0]))
    else:
        unknown = tr(variable.title, cells=joined(map(words.cell, variable.place)))
    fields, values = {"rules": all_of(map(words.rule, rules)), "unknown": unknown}, values_in(mask)
    if len(values) > _MOST_LISTED and mask == mask_between(values[0], values[-1]):
        return tr("To fit {rules}, {unknown} must be from {low} to {high}.", low=values[0], high=values[-1], **fields)
    return tr("To fit {rules}, {unknown} must be {values}.", values=one_of(map(str, values)), **fields)

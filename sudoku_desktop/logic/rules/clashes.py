"""A candidate that makes a rule ask for what a house, or another rule, cannot give.

Unlike a trial it follows no singles, and stops after a few consequences, which a player can hold in their head.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import islice

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.rules.clash_steps import tell_clash
from sudoku_desktop.logic.rules.suppositions import Consequence, Supposition, Suspect, WholeRule, fails, whole_rules
from sudoku_desktop.puzzle.arithmetic import Masks
from sudoku_desktop.puzzle.masks import union_of, values_in

_MOST_CONSEQUENCES = 3
_MOST_SUPPOSED = 800  # every candidate of a 9×9


def rule_clashes(board: Board) -> Iterator[Finding]:
    """Consequences of consequences are followed only if the direct ones show nothing."""
    if not board.constraints.all:
        return
    rules = [rule for rule in whole_rules(board.layout) if rule.mask & board.blanks]
    masks, solution = board.masks(range(board.layout.cell_count)), board.solution
    cells = sorted(values_in(board.blanks), key=lambda cell: masks[cell].bit_count())
    suspects = [each for each in board.candidates_in(cells) if not solution or solution[each[0]] != each[1]]
    for rounds in 1, 2:
        refuted: dict[int, int] = defaultdict(int)
        for cell, value in islice(suspects, _MOST_SUPPOSED):
            board.budget.check()
            suspect = Suspect(cell, 1 << value)
            if not refuted[cell] & suspect.values and (argument := _argument(board, masks, rules, suspect, rounds)):
                for other in values_in(masks[cell]):  # one step takes all the values that fail in the same way
                    wider = Suspect(cell, suspect.values | 1 << other)
                    suspect = wider if other != value and fails(board, masks, wider, argument) else suspect
                refuted[cell] |= suspect.values
                yield from _finding(suspect, argument, board)
        if any(refuted.values()):
            return


def _argument(board: Board, masks: Masks, rules: list[WholeRule], suspect: Suspect, rounds: int) -> list[Consequence]:
    """A few consequences that end in a contradiction, or none."""
    supposition, followed, earlier = Supposition(board, masks, suspect), [], 0
    for _ in range(rounds):
        changed, supposition.changed = supposition.changed, 0
        earlier |= changed
        for consequence in [Consequence(rule) for rule in rules if rule.mask & changed]:
            if supposition.follow(consequence) or supposition.broken_rule is consequence.rule:
                followed.append(consequence)
    supposition.changed |= earlier
    if not followed or not supposition.failed:
        return []
    for index in reversed(range(len(followed))):
        if fails(board, masks, suspect, fewer := followed[:index] + followed[index + 1 :]):
            followed = fewer
    return followed if len(followed) <= _MOST_CONSEQUENCES else []


def _finding(suspect: Suspect, argument: list[Consequence], board: Board) -> Iterator[Finding]:
    masks, remove = board.masks(range(board.layout.cell_count)), board.candidates_in([suspect.cell], suspect.values)
    if remove and fails(board, masks, suspect, argument):
        effort = len(argument) - _MOST_CONSEQUENCES  # a short clash is easier than its level suggests
        finding = Finding("rule-clash", partial(tell_clash, suspect, argument), remove, effort=effort)
        cells = union_of([each.rule.mask for each in argument])
        yield finding.within(cells, partial(_finding, suspect, argument))

"""Which candidates a deduction relies on, worked out from its step when its finder does not say."""

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.finding import Finding, Grounds
from sudoku_desktop.logic.step import Family, Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.puzzle import Candidate
from sudoku_desktop.puzzle.symbols import Alphabet

_PLAIN_FAMILIES = Family.FISH, Family.SINGLE_VALUE, Family.COLOURING
_PLAIN_CHAINS = "x-chain", "xy-chain", "aic", "continuous-loop", "grouped-chain", "grouped-loop"


def shown_grounds(finding: Finding, board: Board) -> Grounds:
    """The step's cells and rules, and the places in its houses of the values that it speaks of.

    A plain pattern shows every candidate that it argues from. So it relies on a cell having no other candidate, or a
    value no other place, only if it shows all that are left.
    """
    step = _step(finding, board)
    shown, houses = _pattern(step), [mask_of(house) for house in step.houses]
    if step.rules or not (step.family in _PLAIN_FAMILIES or step.id in _PLAIN_CHAINS):
        ruled = (cell for rule in step.rules for cell in board.layout.rule_cells[rule])
        cells, values = mask_of([*step.cells, *ruled, *(cell for cell, _ in shown)]), mask_of(v for _, v in shown)
        argued = (mask_of(house) for house in step.houses if house not in step.sight_houses)
        return ((cells, -1), *((house, values) for house in argued))
    hidden = [spots & ~mask_of(cell for cell, v in shown if v == value) for value, spots in enumerate(board.spots)]
    cells = mask_of(cell for cell, _ in shown if shown.issuperset(board.candidates_in([cell])))
    exhausted = [
        mask_of(value for value, spots in enumerate(board.spots) if spots & house and not hidden[value] & house)
        for house in houses
    ]
    return ((cells, -1), *zip(houses, exhausted, strict=True))


def is_intact(finding: Finding, found_on: Board, board: Board) -> bool:
    """Whether another board still has every candidate of the finding's pattern."""
    if not any(before & ~now for before, now in zip(found_on.spots, board.spots, strict=True)):
        return True
    step = _step(finding, found_on)
    frames = [frame for _, frame in step.proof.walk()] if step.proof else []
    return all(board.candidates[cell] >> value & 1 for each in (step, *frames) for cell, value in _pattern(each))


def _step(finding: Finding, board: Board) -> Step:
    return finding.tell(Words(board, finding, TECHNIQUES[finding.technique], Alphabet.NUMBERS))


def _pattern(step: Step) -> set[Candidate]:
    ends = (each for link in step.links for each in link.starts + link.ends)
    return {*step.candidates, *step.others, *step.place, *step.supposed, *ends}

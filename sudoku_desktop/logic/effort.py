"""The score: how much searching a solve takes.

A simulated player takes singles as they catch the eye. Each move costs the number of cells that are still empty,
divided by how much there is to notice, so the score is high where a solve hangs on one well-hidden move.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.step import Level

# How readily each kind of single is noticed. A box is taken in at a glance, a line has to be followed across the
# grid, and a naked single means going through every value.
_IN_BOX, _IN_LINE, _NAKED = 1.0, 0.5, 0.1
# What a harder step costs for each empty cell. A lone hidden single in a box costs 1.
_STEP_COST = {Level.MEDIUM: 4, Level.HARD: 8, Level.EXPERT: 16, Level.EXTREME: 32}
# Along the coach's path every step is one that is needed, so the search for it counts for more.
_PLANNED_COST = {Level.EASY: 0.6, Level.MEDIUM: 7, Level.HARD: 16, Level.EXPERT: 28, Level.EXTREME: 48}
_FACT_COST = 0.3
# One order of moves is lucky or unlucky, but less so the longer it is: big grids need fewer.
_MOST_SOLVES, _MOVES_TO_AVERAGE = 8, 1000


def effort(start: Board, breakthroughs: Sequence[Finding]) -> float:
    """`breakthroughs` are the steps that are needed, in order, each time the singles run out."""
    cells, stride = len(start.layout.shape.cells), start.geometry.stride
    box_slots = {
        slot
        for house, is_box in enumerate(start.geometry.is_box)
        if is_box
        for slot in range(house * stride, (house + 1) * stride)
    }
    seeds = range(min(_MOST_SOLVES, 1 + _MOVES_TO_AVERAGE // cells))
    return round(fmean(_solve(start.fork(), breakthroughs, box_slots, Random(seed)) for seed in seeds), 1)


def _solve(board: Board, breakthroughs: Sequence[Finding], box_slots: set[int], random: Random) -> float:
    # Singles end in the same position whatever their order, so the same breakthroughs serve every solve.
    cost = _take_singles(board, box_slots, random)
    is_planned = bool(board.constraints.all)
    for finding in breakthroughs:
        cost += _step_cost(finding, is_planned) * board.blanks.bit_count()
        finding.apply(board)
        if finding.place or not is_planned:  # the steps to one digit are taken together
            cost += _take_singles(board, box_slots, random)
    return cost


def _step_cost(finding: Finding, is_planned: bool) -> float:
    level = TECHNIQUES[finding.technique].level
    if not is_planned:
        return _STEP_COST[level]
    return _PLANNED_COST[max(level, Level.EASY)] * (1 + finding.effort / 2) + _FACT_COST * len(finding.seen)


def _take_singles(board: Board, box_slots: set[int], random: Random) -> float:
    cost, slots, cells = 0.0, board.lone_slots, board.lone_cells
    while slots or cells:
        board.budget.check()
        in_boxes = slots & box_slots
        boxes = _IN_BOX * len(in_boxes)
        hidden = boxes + _IN_LINE * (len(slots) - len(in_boxes))
        on_offer = hidden + _NAKED * len(cells)
        cost += board.blanks.bit_count() / on_offer
        kind = random.random() * on_offer
        moves = in_boxes if kind < boxes else slots - in_boxes if kind < hidden else cells
        move = sorted(moves)[int(random.random() * len(moves))]
        board.place(*(board.lone_candidate(move) if moves is cells else board.lone_place(move)))
    return cost

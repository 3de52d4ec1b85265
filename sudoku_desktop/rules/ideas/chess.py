"""Ideas for the rules that keep equal values a chess move apart."""

from collections.abc import Iterator, Sequence
from functools import partial

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.ideas.idea import Idea, Insight, Subject, View
from sudoku_desktop.rules.kinds.anti_king import AntiKing
from sudoku_desktop.rules.kinds.anti_knight import AntiKnight
from sudoku_desktop.words import mark, paragraph, tr

_MOST_PLACES = 3


def _each_house(layout: Layout, rules: Sequence[int]) -> Iterator[Subject]:
    return (Subject(layout, (rule,), house) for rule in rules for house in range(len(layout.houses)))


def _attacks(view: View, subject: Subject) -> Iterator[Insight]:
    layout, blanks = view.layout, view.blanks(subject.cells)
    for value in layout.values:
        places = tuple([cell for cell in blanks if view.candidates[cell] >> value & 1])
        for seer in view.seeing_all(places, value) if 1 < len(places) <= _MOST_PLACES else ():
            apart = tuple(cell for cell in places if not layout.share_a_house((cell, seer)))
            if apart and all(_is_a_move(subject, seer, cell) for cell in apart):
                why = partial(_sentences, subject, value, places, seer, apart)
                yield Insight({seer: ~(1 << value)}, why, places)


def _is_a_move(subject: Subject, first: int, second: int) -> bool:
    layout = subject.layout
    shared = set(layout.groups_of[first]).intersection(layout.groups_of[second])
    return any(layout.group_rules[group] == subject.rules[0] for group in shared)


def _sentences(subject: Subject, value: int, places: Cells, seer: int, apart: Cells, names: Names) -> str:
    assert subject.house is not None
    fields = {"value": names.value(value), "house": names.group(subject.house), "cell": names.cell(seer)}
    must = tr("In {house}, {value} must go in {cells}.", cells=names.any_cell(places), **fields)
    if isinstance(subject.rule, AntiKnight):
        move = tr("{cell} is a knight’s move from {cells}.", cells=names.cells(apart), **fields)
    else:
        move = tr("{cell} touches {cells} at a corner.", cells=names.cells(apart), **fields)
    rest = [cell for cell in places if cell not in apart]
    return paragraph(must, move, tr("It also sees {cells}.", cells=names.cells(rest)) if rest else "")


CHESS_MOVES = Idea(
    "chess-moves",
    mark("Chess moves"),
    mark(
        "Under a knight’s or king’s move rule, a cell sees into the boxes next door. Find a value with two or three"
        " places in a house. A cell that sees them all, some by a chess move and some along a line, cannot hold it."
    ),
    (AntiKnight, AntiKing),
    _attacks,
    _each_house,
)

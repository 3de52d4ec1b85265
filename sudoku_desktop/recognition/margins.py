"""Recognising the clues that stand outside the grid."""

import math
import re

from sudoku_desktop.puzzle.figures import Form
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Place, Point, Shape
from sudoku_desktop.recognition.evidence import Evidence
from sudoku_desktop.recognition.marks import Mark
from sudoku_desktop.recognition.places import place_of
from sudoku_desktop.rules.kinds.little_killer import LittleKiller
from sudoku_desktop.rules.kinds.sandwich import Sandwich
from sudoku_desktop.rules.kinds.skyscraper import Skyscraper
from sudoku_desktop.rules.kinds.x_sum import XSum

_BESIDE_A_LINE = {kind.kind: kind for kind in (Sandwich, XSum, Skyscraper)}
_ARROW_SIGNS = {"↖": (-1, -1), "↗": (-1, 1), "↙": (1, -1), "↘": (1, 1)}
_NUMBER_WITH_ARROW = re.compile(r"([↖↗↙↘]?)\ufe0f?\s*([0-9]{0,9})\s*([↖↗↙↘]?)\ufe0f?")


def little_killers(evidence: Evidence) -> None:
    written = {mark: found for mark in _outside(evidence) if (found := _NUMBER_WITH_ARROW.fullmatch(mark.text))}
    numbers = {mark: int(found[2]) for mark, found in written.items() if found[2]}
    arrows = {mark: _ARROW_SIGNS[sign] for mark, found in written.items() if (sign := found[1] or found[3])}
    arrows |= {mark: step for mark in evidence.of_form(Form.ARROW) if (step := _slant(mark))}
    used: list[Mark] = []
    rules: list[Rule] = []
    # The nearest first, since two clues may share the corner of a cell.
    pairs = [(math.dist(arrow.centre, mark.centre), arrow, mark) for arrow in arrows for mark in numbers]
    for distance, arrow, mark in sorted(pairs, key=lambda pair: pair[0]):
        clue = _diagonal_from(arrow.centre, arrows[arrow], evidence.shape) if distance < 0.9 else None
        if clue and arrow not in used and mark not in used:
            used += [arrow, mark]
            rules.append(clue.with_number(numbers[mark]))
    evidence.accept(evidence.meant(LittleKiller.kind)[0], used, rules)


def _outside(evidence: Evidence) -> list[Mark]:
    marks = evidence.of_form(Form.LABEL, Form.DISC, Form.SQUARE)
    return [mark for mark in marks if mark.text and evidence.shape.cell_at(*place_of(mark.centre)) is None]


def _slant(arrow: Mark) -> Place | None:
    """The step of a short arrow that starts outside the grid and points along a diagonal."""
    (x, y), (tip_x, tip_y) = arrow.figure.points[0], arrow.figure.points[-1]
    across, down = tip_x - x, tip_y - y
    outside = arrow.shape.cell_at(*place_of((x - across / 10, y - down / 10))) is None
    if outside and 0 < math.hypot(across, down) < 1.5 and abs(abs(across) - abs(down)) < 0.4 * abs(across):
        return (1 if down > 0 else -1), (1 if across > 0 else -1)
    return None


def _diagonal_from(point: Point, step: Place, shape: Shape) -> LittleKiller | None:
    """The clue whose diagonal, drawn on backwards, passes nearest to the point."""
    row, column = place_of(point)
    origins = [(row + down, column + across) for down in (-1, 0, 1) for across in (-1, 0, 1)]
    clues = [c for origin in origins for c in LittleKiller.at(origin, shape) if c.cells == shape.ray(origin, step)]

    def miss(clue: LittleKiller) -> float:
        return abs((point[0] - clue.spot[0]) * step[1] - (point[1] - clue.spot[1]) * step[0])

    return min((clue for clue in clues if miss(clue) < 0.45), key=miss, default=None)


def numbers_beside_lines(evidence: Evidence) -> None:
    """Where the text has two sorts of such clues, nothing in the drawing says which is which."""
    mentions = evidence.meant(*_BESIDE_A_LINE)
    if len({mention.subject for mention in mentions}) > 1:
        return
    kind, marks = _BESIDE_A_LINE[mentions[0].subject], [mark for mark in _outside(evidence) if mark.number is not None]
    clues = [kind.at(place_of(mark.centre), evidence.shape) for mark in marks]
    arrows = [mark for mark in evidence.of_form(Form.ARROW) if not mark.path]
    alone = len({place_of(mark.centre) for mark in marks}) == len(marks)
    if alone and all(len(each) == 1 for each in clues) and (mentions[0].sentence or not arrows):
        rules = [each[0].with_number(mark.number) for mark, each in zip(marks, clues, strict=True)]
        evidence.accept(mentions[0], marks, rules)

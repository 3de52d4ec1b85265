"""Recognising the rules that are drawn on one edge, one corner or one cell."""

import math
import re

from sudoku_desktop.puzzle.figures import Form, towards
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Point
from sudoku_desktop.recognition.colours import COLOURS, is_black, is_white, names_for
from sudoku_desktop.recognition.evidence import Evidence, in_setters_colour
from sudoku_desktop.recognition.marks import Mark
from sudoku_desktop.recognition.places import places_around
from sudoku_desktop.recognition.prose import merged
from sudoku_desktop.rules.kinds.difference import Difference
from sudoku_desktop.rules.kinds.even import Even
from sudoku_desktop.rules.kinds.greater_than import GreaterThan
from sudoku_desktop.rules.kinds.odd import Odd
from sudoku_desktop.rules.kinds.quadruple import Quadruple
from sudoku_desktop.rules.kinds.ratio import Ratio
from sudoku_desktop.rules.kinds.xv import XV

_LARGEST_DOT = 0.55
_XV = {"X": 10, "V": 5}
# Where a sign points, in degrees clockwise from the right.
_SIGNS = {
    sign: angle
    for signs, angle in {">›❯˃＞": 0, "vV∨˅⌄": 90, "<‹❮˂＜": 180, "^∧Λʌ˄⌃": 270}.items()  # noqa: RUF001
    for sign in signs
}


def dots(evidence: Evidence) -> None:
    on_edges = [mark for mark in evidence.of_form(Form.DISC) if len(mark.around) == 2 and mark.side <= _LARGEST_DOT]
    white = [mark for mark in on_edges if is_white(mark.figure.fill)]
    black = [mark for mark in on_edges if is_black(mark.figure.fill)]
    for kind, usual, marks, other in (Difference, 1, white, "BLACK"), (Ratio, 2, black, "WHITE"):
        mentions = evidence.meant(kind.kind)
        gap = next((mention.number for mention in mentions if mention.number), usual)
        numbers = [gap if mark.number is None else mark.number for mark in marks]
        rules = [kind(mark.around, None if n == usual else n) for mark, n in zip(marks, numbers, strict=True)]
        swapped = all(other in each.terms and not {"BLACK", "WHITE"} <= each.terms for each in mentions)
        if not swapped and all(mark.number is not None or not mark.text for mark in marks):
            evidence.accept(mentions[0], marks, rules)


def letters_and_signs(evidence: Evidence) -> None:
    """A V is a sum, unless the text speaks of signs and not of sums."""
    written = [mark for mark in evidence.of_form(Form.LABEL, Form.DISC, Form.SQUARE) if len(mark.around) == 2]
    if evidence.prose.about(XV.kind) or not any(mark.text in "<>" for mark in written if mark.text):
        letters = [mark for mark in written if mark.text.upper() in _XV]
        rules = [XV(mark.around, _XV[mark.text.upper()]) for mark in letters]
        if evidence.prose.about(XV.kind) or not evidence.prose.about(GreaterThan.kind):
            evidence.accept(evidence.meant(XV.kind)[0], letters, rules)
    signs = {mark: rule for mark in evidence.marks if (rule := _sign(mark))}
    evidence.accept(evidence.meant(GreaterThan.kind)[0], signs, list(signs.values()))


def _sign(mark: Mark) -> Rule | None:
    if chevron := chevron_of(mark):
        centre, tip = chevron
    elif mark.text in _SIGNS:
        centre, angle = mark.centre, math.radians(_SIGNS[mark.text] + mark.picture[-1].angle)
        tip = centre[0] + 0.1 * math.cos(angle), centre[1] + 0.1 * math.sin(angle)
    else:
        return None
    shape = mark.shape
    cells = [cell for place in places_around(centre) if (cell := shape.cell_at(*place)) is not None]
    if len(cells) != 2 or mark.cells == (cells[0],) or mark.cells == (cells[1],):  # a chevron within one cell is none
        return None
    nearer = [math.dist(tip, shape.centre(cell)) - math.dist(centre, shape.centre(cell)) for cell in cells]
    if abs(nearer[0] - nearer[1]) < math.dist(centre, tip):  # it points along the edge
        return None
    return GreaterThan(tuple(cells if nearer[1] < nearer[0] else cells[::-1]))


def chevron_of(mark: Mark) -> tuple[Point, Point] | None:
    """The middle and the tip of a small ">" that is drawn as a line."""
    points = mark.figure.points
    if mark.form is not Form.LINE or len(points) != 3 or math.dist(points[0], points[2]) > 0.7:
        return None
    back = towards(points[0], points[2], 0.5)
    return (towards(back, points[1], 0.5), points[1]) if 0.02 < math.dist(back, points[1]) < 0.5 else None


def quadruples(evidence: Evidence) -> None:
    circles = [mark for mark in evidence.of_form(Form.DISC) if len(mark.around) == 4 and mark.text and mark.side < 1]
    signs = r"\d+" if evidence.shape.size > 9 else r"\d"
    if all(re.fullmatch(r"[0-9\s,]+", mark.text) for mark in circles):
        values = [tuple(int(sign[:9]) for sign in re.findall(signs, mark.text)) for mark in circles]
        rules = [Quadruple(mark.around, values=each) for mark, each in zip(circles, values, strict=True)]
        evidence.accept(evidence.meant(Quadruple.kind)[0], circles, rules)


def parities(evidence: Evidence) -> None:
    on_lines = {cell for mark in evidence.of_form(Form.LINE, Form.ARROW) for cell in (*mark.path[:1], *mark.path[-1:])}
    for kind, form in (Odd, Form.DISC), (Even, Form.SQUARE):
        filled = [mark for mark in evidence.of_form(form) if mark.fills_a_cell and not is_white(mark.figure.fill)]
        marks = [mark for mark in filled if mark.around[0] not in on_lines and not mark.figure.angle % 90]
        for mention, group in evidence.named(marks, merged(evidence.meant(kind.kind))):
            if mention.sentence or names_for([group[0].colour], COLOURS).get(group[0].colour) in ("gray", "grey"):
                rules = [in_setters_colour(kind(mark.around), mention, group[0].colour) for mark in group]
                evidence.accept(mention, group, rules)

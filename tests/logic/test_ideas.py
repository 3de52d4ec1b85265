"""Each common rule is explained in its own words."""

import pytest

from sudoku_desktop.logic.coach import next_hint
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.catalogue import all_kinds
from sudoku_desktop.runtime.budget import Budget
from tests.logic.positions import NINE, candidates, cell, diagonal, rule, steps_under

ROW = "r1c1 r1c2 r1c3 r1c4 r1c5"
THERMOMETER, WHISPER, ENTROPIC = ([rule(kind, ROW)] for kind in ("thermometer", "whispers", "entropic"))
BLACK_DOTS, WHITE_DOTS = ([rule(kind, "r1c1 r1c2"), rule(kind, "r1c2 r1c3")] for kind in ("ratio", "difference"))
X = [rule("xv", "r1c1 r1c2", 10)]
ROUND_THE_BOX = [rule("whispers", "r1c1 r1c2 r1c3 r2c3 r2c2 r2c1 r3c1 r3c2")]
TWO_ARROWS = [rule("arrow", "r4c1 r3c1 r2c1 r1c1"), rule("arrow", "r4c2 r3c2 r2c2")]


def sandwich(total):
    return all_kinds()["sandwich"](tuple(range(9)), total, origin=(0, -1))


# The technique, the rules, the candidates of some cells, some of what goes, and some of what is said.
CASES = [
    ("rising-values", THERMOMETER, "", "r1c1=6789 r1c3=1289", "the bulb is at most 5"),
    ("rising-values", THERMOMETER, "r1c4=45", "r1c1=3 r1c3=5", "Counting down the thermometer"),
    ("whisper-partners", WHISPER, "", "r1c1=5 r1c5=5", "5 has no partner that is 5 away"),
    ("whisper-partners", WHISPER, "", "r1c2=46 r1c4=46", "would need two 9s"),
    ("high-and-low", WHISPER, "r1c1=12", "r1c2=1234 r1c5=6789", "r1c2 and r1c4 are high (6 to 9)"),
    ("counting-high-and-low", ROUND_THE_BOX, "", "r3c3=1234", "That uses up 1, 2, 3 and 4 in box 1"),
    ("renban-range", [rule("renban", "r1c1 r1c2 r1c3")], "r1c1=12", "r1c2=56789", "That leaves 1-2-3 or 2-3-4"),
    ("renban-middle", [rule("renban", ROW)], "", "r1c6=5 r1c9=5", "Every run of 5 values includes 5"),
    ("arrow-sum", [rule("arrow", "r1c1 r1c2 r1c3 r1c4")], "", "r1c1=12345", "at least 1+2+3 = 6"),
    ("dot-partners", BLACK_DOTS, "", "r1c1=579 r1c3=579", "1-2, 2-4, 3-6 or 4-8"),
    ("dot-chain", BLACK_DOTS, "r1c1=1248 r1c2=24 r1c3=1248", "r1c9=24 r3c3=24", "1-2-4"),
    ("odd-and-even", WHITE_DOTS, "r1c1=2468", "r1c3=13579", "r1c2 is odd"),
    ("xv-partners", X, "r1c1=12", "r1c2=12346", "to make 10 across the X"),
    ("counting-xs", X, "r1c3=1234 r1c4=1234 r1c5=1234", "r1c9=1234", "One of r1c1 and r1c2 is low"),
    ("equal-pieces", [rule("region-sum", "r1c1 r1c2 r1c3 r1c4")], "", "r1c4=12345", "In each box"),
    ("diagonal-sum", [diagonal(13)], "", "r1c6=56789", "only 1 to spare"),
    ("thirds", ENTROPIC, "r1c1=12 r1c2=89", "r1c3=123789 r1c4=456789", "r1c3 is middling"),
    ("thirds", [rule("modular", ROW)], "r1c1=14", "r1c4=235689", "r1c4 is 1, 4 or 7"),
    ("counting-thirds", ENTROPIC, "r1c7=123 r1c8=123", "r1c1=123 r1c4=123", "only 1, 2 and 3 to share"),
    ("sandwich-ends", [sandwich(33)], "", "r1c3=19 r1c7=19", "a sandwich of 33 has 6 cells"),
    ("sandwich-filling", [sandwich(5)], "r1c1=19 r1c4=19", "r1c2=45678 r1c9=23", "the filling is 2+3"),
    ("mirrored-cells", [rule("palindrome", "r3c3 r3c4 r4c4")], "r3c3=12", "r4c4=3456789", "mirror each other"),
    ("between-ends", [rule("between", ROW)], "", "r1c2=19 r1c4=19", "Nothing on a between line can be 1 or 9"),
    ("added-sums", TWO_ARROWS, "", "r1c2=123 r4c1=12345", "only 2 to spare"),
    ("rule-clash", X, "r1c1=12 r1c2=89 r5c2=78 r6c2=78", "r1c1=2", "Suppose that r1c1 is 2"),
]


@pytest.mark.parametrize(("technique", "rules", "cells", "removed", "said"), CASES, ids=[case[0] for case in CASES])
def test_an_idea_removes_what_it_should_and_says_why(technique, rules, cells, removed, said):
    steps = steps_under(technique, *rules, cells=cells)
    texts = [step.text for step in steps]
    assert any(candidates(removed) <= set(step.remove) and said in step.text for step in steps), texts


def test_a_knights_move_is_named_where_it_is_used():
    steps = steps_under("chess-moves", rule("anti-knight"), places={"box 1": "r1c3 r3c3"})
    assert "r2c5 is a knight’s move from r1c3 and r3c3." in " ".join(step.text for step in steps)


def test_high_and_low_cells_are_coloured_with_a_key():
    (step,) = steps_under("high-and-low", *WHISPER, cells="r1c1=12")
    assert step.colourings == (((0, 2, 4), "These cells are low (1 to 4)."), ((1, 3), "These cells are high (6 to 9)."))


def test_a_hint_states_and_removes_only_the_part_of_a_fact_that_it_uses():
    layout = NINE.adding(rule("thermometer", "r1c2 r1c3 r1c4 r1c5"))
    puzzle = Puzzle.empty(layout).edited([(cell("r2c6"), 9), (cell("r3c9"), 9)])
    (step,) = next_hint(puzzle, puzzle.givens, (), None, Budget())
    assert step.text.startswith("On a thermometer, only the tip can be 9. In box 1, 9 cannot go in r1c2 or r1c3")
    assert (step.place, set(step.remove)) == (((0, 9),), candidates("r1c2=9 r1c3=9"))

import pytest

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.step import Level
from sudoku_desktop.logic.techniques.uniqueness import bug_plus_one
from sudoku_desktop.puzzle.puzzle import with_values
from sudoku_desktop.puzzle.variants import Variant, blank_layout
from sudoku_desktop.runtime.budget import Budget
from tests.logic.positions import NINE, all_steps, cage, candidates, cell, marks_with, solved, steps_in


def ones(rows, columns):
    return " ".join(f"r{row}c{column}=1" for row in rows for column in columns)


def lines(**rows):
    return {f"row {row[1]}": " ".join(f"{row}c{column}" for column in columns) for row, columns in rows.items()}


def in_row_one(columns, values):
    return " ".join(f"r1c{column}={values}" for column in columns)


MEDIUM = [
    ("pointing", "", {"box 1": "r1c1 r1c2"}, ones("1", "456789")),
    ("claiming", "", lines(r1="12"), ones("23", "123")),
    ("naked-pair", "r1c1=12 r1c9=12", {}, in_row_one("2345678", "12")),
    ("hidden-pair", in_row_one("2345678", "3456789"), {}, in_row_one("19", "3456789")),
]
HARD = [
    ("naked-triple", "r1c1=12 r1c5=23 r1c9=13", {}, in_row_one("234678", "123")),
    ("hidden-triple", in_row_one("234678", "456789"), {}, in_row_one("159", "456789")),
    ("naked-quad", "r1c1=12 r1c2=23 r1c5=34 r1c9=14", {}, in_row_one("34678", "1234")),
    ("hidden-quad", in_row_one("34678", "56789"), {}, in_row_one("1259", "56789")),
    ("x-wing", "", lines(r1="15", r5="15"), ones("2346789", "15")),
    ("swordfish", "", lines(r1="15", r5="59", r9="19"), ones("234678", "159")),
    ("jellyfish", "", lines(r1="15", r2="59", r5="29", r9="12"), ones("34678", "1259")),
    ("skyscraper", "", lines(r1="14", r5="15"), "r2c5=1 r3c5=1 r4c4=1 r6c4=1"),
    ("two-string-kite", "", {"row 1": "r1c2 r1c7", "column 1": "r2c1 r7c1"}, "r7c7=1"),
    ("turbot-fish", "", {"row 7": "r7c1 r7c7", "box 1": "r3c1 r1c3"}, "r1c7=1"),
    ("empty-rectangle", "", {"row 7": "r7c1 r7c7", "box 1": "r2c1 r3c1 r1c2 r1c3"}, "r1c7=1"),
    ("xy-wing", "r1c1=12 r1c5=13 r5c1=23", {}, "r5c5=3"),
    ("xyz-wing", "r1c1=123 r1c5=13 r2c2=23", {}, "r1c2=3 r1c3=3"),
    ("w-wing", "r1c1=12 r5c5=12", lines(r9="15"), "r1c5=2 r5c1=2"),
]
EXPERT = [
    ("finned-x-wing", "", lines(r1="15", r5="156"), "r4c5=1 r6c5=1"),
    ("finned-swordfish", "", lines(r1="15", r5="59", r9="189"), "r7c9=1 r8c9=1"),
    ("finned-jellyfish", "", lines(r1="15", r2="59", r5="29", r9="1289"), "r7c9=1 r8c9=1"),
    ("unique-rectangle", "r1c1=12 r1c5=12 r2c1=12", {}, "r2c5=12"),
    ("unique-rectangle", "r1c1=12 r1c5=12 r2c1=123 r2c5=123", {}, "r2c2=3 r2c3=3 r2c4=3 r2c6=3 r2c7=3 r2c8=3 r2c9=3"),
    ("unique-rectangle", "r2c1=12 r2c5=12 r1c1=123 r1c5=124 r1c9=34", {}, in_row_one("234678", "34")),
    ("unique-rectangle", "r1c1=12 r1c5=12", lines(r2="15"), "r2c1=2 r2c5=2"),
    ("unique-rectangle", "r1c1=12", {"row 2": "r2c1 r2c5", "column 5": "r1c5 r2c5"}, "r2c5=2"),
    ("x-chain", "", lines(r1="14", r5="47", r9="27"), "r2c2=1 r3c2=1 r7c1=1 r8c1=1"),
    ("xy-chain", "r1c1=12 r1c5=23 r5c5=34 r5c9=41", {}, "r1c9=1 r5c1=1"),
]
LOOP_REMOVALS = " ".join(
    [in_row_one("2346789", "2"), ones("2346789", "1"), *(f"r{line}c5=3 r5c{line}=4" for line in "2346789")]
)
EXPERT += [
    ("simple-colouring", "", {**lines(r1="14", r5="24"), "column 4": "r1c4 r5c4"}, "r2c2=1 r3c2=1 r4c1=1 r6c1=1"),
    ("multi-colouring", "", lines(r1="14", r5="15"), "r2c5=1 r3c5=1 r4c4=1 r6c4=1"),
    ("continuous-loop", "r1c1=12 r1c5=23 r5c5=34 r5c1=41", {}, LOOP_REMOVALS),
]
EXTREME = [
    ("wxyz-wing", "r1c1=123 r1c5=14 r1c6=24 r2c2=34", {}, "r1c2=4 r1c3=4 r2c4=4 r2c5=4 r2c6=4"),
    ("als-xz", "r1c1=12 r1c5=23 r5c5=345 r5c6=45 r5c9=14", {}, "r1c9=1 r5c1=1"),
    ("als-xy-wing", "r3c1=12 r1c2=245 r1c5=34 r1c8=45 r5c5=31", {}, "r5c1=1 r3c5=1"),
    (
        "sue-de-coq",
        "r1c1=1234 r1c2=1234 r1c7=12 r2c3=34",
        {},
        in_row_one("345689", "12") + " r1c3=34 r2c1=34 r2c2=34 r3c1=34 r3c2=34 r3c3=34",
    ),
    ("franken-fish", "", {"row 5": "r5c1 r5c2", "box 1": "r1c1 r2c2 r3c1"}, ones("46789", "12")),
    ("grouped-chain", "", {"row 1": "r1c1 r1c2 r1c7", "column 3": "r2c3 r3c3 r7c3"}, "r7c7=1"),
]
PATTERNS = [
    pytest.param(level, *case, id=case[0])
    for level, cases in ((Level.MEDIUM, MEDIUM), (Level.HARD, HARD), (Level.EXPERT, EXPERT), (Level.EXTREME, EXTREME))
    for case in cases
]


@pytest.mark.parametrize(("level", "technique", "cells", "places", "removed"), PATTERNS)
def test_each_pattern_removes_what_it_should_at_its_level(level, technique, cells, places, removed):
    steps = steps_in(marks_with(cells, places), technique)
    step = next(step for step in steps if set(step.remove) == candidates(removed))
    assert step.level == level


def test_an_open_grid_shows_no_pattern():
    assert not all_steps(Board(NINE, (0,) * 81, (1,) * 81, Budget()))


def test_a_mixed_chain_is_told_link_by_link_and_drawn_alternating():
    step = steps_in(marks_with("r1c1=23 r1c5=31", lines(r9="15")), "aic")[0]
    assert set(step.remove) == candidates("r9c1=2")
    assert [link.strong for link in step.links] == [True, False, True, False, True]
    assert step.text == (
        "(1) If r1c1 is not 2, it is 3. (2) Then r1c5 is not 3, so it is 1."
        " (3) Then 1 is not in r9c5, so row 9 has it in r9c1. Either 2 is in r1c1, or 1 is in r9c1."
        " So r9c1 cannot be 2."
    )
    assert step.closing.startswith("Either 2")
    assert ([link.number for link in step.up_to(2).links], step.up_to(2).remove) == ([1, 2, 2], ())
    assert step.notation == "(2=3)r1c1 - (3=1)r1c5 - (1)r9c5 = (1)r9c1 => r9c1<>2"


def test_the_shortest_chain_comes_first():
    marks = marks_with("r1c1=12 r1c5=23 r5c5=34 r5c9=41 r7c2=56 r7c7=67 r9c7=75")
    lengths = [len(step.links) for step in steps_in(marks, "xy-chain")]
    assert lengths == sorted(lengths)
    assert set(lengths) == {5, 7}


def test_a_diagonal_lets_one_cell_see_places_that_share_no_second_house():
    layout = blank_layout((3, 3), [Variant.X])
    steps = steps_in(marks_with("", lines(r1="15")), "common-peer", layout)
    assert [set(step.remove) for step in steps] == [candidates("r5c5=1")]


RECTANGLE = "r1c1=12 r1c5=12 r2c1=12"


@pytest.mark.parametrize(
    "layout",
    [
        blank_layout((3, 3), [Variant.X]),
        NINE.with_rules([cage("r2c5 r3c5", 9)]),
        NINE.with_rules([cage("r2c5 r3c5")]),
    ],
)
def test_a_rectangle_is_not_used_where_a_rule_tells_its_two_fillings_apart(layout):
    assert not steps_in(marks_with(RECTANGLE), "unique-rectangle", layout)


def test_a_rectangle_is_used_where_no_rule_touches_it():
    assert steps_in(marks_with(RECTANGLE), "unique-rectangle", NINE.with_rules([cage("r8c8 r9c8", 3)]))


def test_a_rectangle_is_not_used_across_four_boxes_or_without_uniqueness():
    assert not steps_in(marks_with("r1c1=12 r1c5=12 r5c1=12"), "unique-rectangle")
    assert not steps_in(marks_with(RECTANGLE), "unique-rectangle", unique=False)


@pytest.mark.parametrize(("givens", "removed"), [("", "r2c5=1"), ("r1c1=1", "")])
def test_a_rectangle_is_avoidable_only_if_no_corner_is_a_given(givens, removed):
    blank = (0,) * 81
    values = with_values(blank, candidates("r1c1=1 r1c5=2 r2c1=2"))
    board = Board(NINE, values, (1,) * 81, Budget(), givens=with_values(blank, candidates(givens)))
    assert {each for step in all_steps(board, ["avoidable-rectangle"]) for each in step.remove} == candidates(removed)


def test_a_group_is_one_end_of_a_link():
    marks = marks_with("", {"row 1": "r1c1 r1c2 r1c7", "column 3": "r2c3 r3c3 r7c3"})
    step = steps_in(marks, "grouped-chain")[0]
    assert {frozenset(side) for side in step.links[1][:2]} == {
        frozenset(candidates(each)) for each in ("r1c1=1 r1c2=1", "r2c3=1 r3c3=1")
    }
    assert "(1)r1c12" in step.notation


def test_a_naked_pair_names_every_house_that_it_clears():
    step = steps_in(marks_with("r1c1=12 r1c2=12"), "naked-pair")[0]
    assert set(step.houses) == {NINE.groups[0], NINE.region_cells[0]}
    assert ("row 1" in step.text, "box 1" in step.text, step.summary) == (True, True, "Naked pair: 1 and 2 in row 1")


def test_bug_plus_one_settles_the_odd_cell_only_in_a_unique_puzzle():
    puzzle, solution = solved("000001850050060170104350629928500761415786392367129548000415237542800916731692485")
    found = list(bug_plus_one(Board(NINE, puzzle.givens, solution, Budget())))
    assert [finding.place for finding in found] == [((cell("r1c3"), solution[cell("r1c3")]),)]
    assert not list(bug_plus_one(Board(NINE, puzzle.givens, None, Budget())))

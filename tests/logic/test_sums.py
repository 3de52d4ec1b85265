from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.arithmetic import usable
from sudoku_desktop.puzzle.masks import full_mask, mask_of
from tests.logic.positions import NINE, cage, candidates, marks_with, steps_in


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sets(st.integers(1, 6), min_size=1), min_size=1, max_size=4), st.integers(0, 20), st.booleans())
def test_usable_values_are_exactly_those_of_some_filling(choices, total, distinct):
    fillings = [f for f in product(*choices) if sum(f) == total and (not distinct or len(set(f)) == len(f))]
    expected = tuple(mask_of(filling[index] for filling in fillings) for index in range(len(choices)))
    assert usable(tuple(map(mask_of, choices)), total, distinct) == expected


def test_a_cage_with_too_many_fillings_to_follow_loses_no_value_that_it_can_use():
    assert usable((full_mask(25),) * 12, 156, True) == (full_mask(25),) * 12


def killer_steps(technique, *cages, marks=""):
    return steps_in(marks_with(marks), technique, NINE.with_rules(cages))


def test_a_cage_with_one_combination_is_seen_at_a_glance():
    step = killer_steps("few-combinations", cage("r1c3 r1c4", 4))[0]
    assert (step.level, set(step.remove)) == (Level.EASY, candidates("r1c3=2456789 r1c4=2456789"))
    assert step.text == "To make 4, the cage at r1c3 must be 1+3."


def test_a_cage_says_which_missing_value_rules_out_its_other_combinations():
    step = killer_steps("sum-combination", cage("r1c3 r1c4", 15), marks="r1c3=678 r1c4=678")[0]
    assert step.text == "The total of the cage at r1c3 is 15. With no room for 9, that can only be 7+8."
    assert set(step.remove) == candidates("r1c3=6 r1c4=6")


def test_the_least_that_the_other_cells_make_caps_the_last():
    step = killer_steps("least-and-greatest", cage("r1c1 r1c2 r1c3", 16), marks="r1c1=56789 r1c2=56789")[0]
    assert "r1c1 and r1c2 make at least 11, which leaves at most 5 for r1c3." in step.text
    assert set(step.remove) == candidates("r1c3=6789")


def test_the_values_in_every_combination_leave_the_cells_that_see_the_cage():
    (step,) = killer_steps("must-have-value", cage("r1c3 r1c4 r1c5", 8))
    assert set(step.seen) == candidates("r1c3=6789 r1c4=6789 r1c5=6789")
    assert set(step.remove) - set(step.seen) == candidates("r1c1=1 r1c2=1 r1c6=1 r1c7=1 r1c8=1 r1c9=1")
    assert step.text.endswith("1+2+5 or 1+3+4. Each of these has 1. So no other cell of row 1 can be 1.")


def test_a_value_with_no_other_place_in_a_house_is_in_the_cage():
    marks = " ".join(f"r1c{column}=12345678" for column in range(3, 10))
    step = killer_steps("confined-value", cage("r1c1 r1c2", 12), marks=marks)[0]
    assert set(step.remove) == candidates("r1c1=1245678 r1c2=1245678")


def test_a_combination_goes_if_it_leaves_another_cage_none():
    steps = killer_steps("competing-sums", cage("r1c3 r1c4", 5), cage("r1c6 r1c7", 6))
    assert candidates("r1c6=24 r1c7=24") in [set(step.remove) - set(step.seen) for step in steps]


def test_an_innie_is_what_the_cages_leave_of_a_house():
    step = killer_steps("rule-of-45", cage("r1c1 r1c2 r1c3 r1c4", 20), cage("r1c5 r1c6 r1c7 r1c8", 18))[0]
    assert (step.level, set(step.place)) == (Level.EASY, candidates("r1c9=7"))
    assert step.text == (
        "The values in row 1 add up to 45. The cages inside make 20 + 18 = 38. That leaves 45 − 38 = 7 for r1c9."
    )
    assert (step.houses, step.rules) == ((tuple(range(9)),), (0, 1))


def test_an_outie_is_what_the_cages_have_beyond_a_house():
    cages = cage("r1c1 r1c2 r1c3 r1c4", 20), cage("r1c5 r1c6 r1c7 r1c8 r1c9 r2c9", 28)
    assert set(killer_steps("rule-of-45", *cages)[0].place) == candidates("r2c9=3")


def test_outies_that_do_not_see_each_other_may_repeat():
    cages = cage("r2c1 r2c2 r2c3 r2c4 r1c1", 21), cage("r2c5 r2c6 r2c7 r2c8 r2c9 r3c9", 26)
    assert {step.place for step in killer_steps("innies-and-outies", *cages)} == {((0, 1),), ((26, 1),)}


def test_an_innie_is_set_against_an_outie():
    cages = cage("r1c1 r1c2 r1c3 r1c4 r2c1", 30), cage("r1c5 r1c6 r1c7 r1c8", 21)
    step = killer_steps("innie-outie-difference", *cages)[0]
    assert "r2c1 = r1c9 + 6" in step.text
    assert [each.cells for each in step.colourings] == [(8,), (9,)]
    assert set(step.remove) == candidates("r1c9=456789 r2c1=123456")


def test_outies_split_their_cage_into_two_known_sums():
    cages = cage("r1c1 r1c2 r1c3 r1c4", 22), cage("r1c5 r1c6 r1c7", 20), cage("r1c8 r1c9 r2c7 r2c8 r2c9 r3c9", 33)
    step = killer_steps("split-sum", *cages)[0]
    assert "That splits the cage at r1c8, and leaves 3 for r1c8 and r1c9." in step.text
    assert candidates("r1c8=3 r2c7=5") <= set(step.remove)

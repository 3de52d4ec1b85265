"""What the command line prints reads back to the same puzzle, or is refused."""

import json
import random
from dataclasses import replace

import pytest

from sudoku_desktop.formats.native.writer import puzzle_object
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.variants import blank_layout
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.rules.kinds.worded import Worded
from tests.cli.samples import TEXTBOOK
from tests.formats.samples import PUZZLE, only_game, opened
from tests.rules.samples import KINDS, random_rule

SIX = Layout.boxed(3, 2)
UNCHECKED = json.dumps(puzzle_object(replace(PUZZLE, layout=PUZZLE.layout.adding(Worded(text="Mind\x1b the gap.")))))


def printed(cli, layout):
    puzzle = Puzzle.empty(layout).edited([(layout.shape.cells[0], 1)])
    return puzzle, cli("-s", json.dumps(puzzle_object(puzzle)), "--count", "--time-limit", 0.001).out


def with_every_kind(layout):
    chance = random.Random(1)
    return layout.adding(*(random_rule(kind, layout, chance) for kind in KINDS))


@pytest.mark.parametrize(
    "layout",
    [
        with_every_kind(SIX),
        with_every_kind(blank_layout((3, 2), ["samurai", "x"])),
        blank_layout((3, 3), ["butterfly", "windoku"]),
        SIX.adding(Cage((0, 1), 5), Cage((1, 2), 7)),
        SIX.adding(Cage((0, 35), 0), Cage((3,), colour="#ff0000")),
        SIX.with_extra_houses([range(1, 13, 2)]),
    ],
)
def test_every_rule_and_layout_reads_back(cli, layout):
    puzzle, text = printed(cli, layout)
    assert only_game(text).puzzle == puzzle


def test_rules_are_explained_and_a_list_that_is_cut_short_is_refused(cli):
    text = printed(cli, with_every_kind(SIX))[1]
    assert "* Values rise along a thermometer, starting from its bulb.\n  [thermometer] r" in text
    assert only_game(text.replace(" ", "\xa0")) == only_game(text)
    for end in "[renban]", "Further rules":
        with pytest.raises(ValueError, match="not complete"):
            opened(text[: text.index(end)])


def test_what_text_cannot_hold_is_refused_when_read_back(cli):
    run = cli("-s", UNCHECKED)
    assert "* Mind the gap." in run.out
    assert "does not hold" in cli("-s", run.out).err
    pieces = Layout.jigsaw(4, (0, 1, 2, 3, 1, 0, 3, 2) * 2).with_extra_houses(blank_layout((2, 2), ["x"]).extra_houses)
    assert "jigsaw" in cli("-s", printed(cli, pieces)[1]).err


@pytest.mark.parametrize("mode", [(), ("--count",), ("--check",), ("--rate",), ("--explain",), ("--convert", "json")])
def test_an_unchecked_answer_says_so(cli, mode):
    words, keys = cli("-s", UNCHECKED, *mode), cli("-s", UNCHECKED, *mode, "--json")
    assert "Unchecked" in words.out + words.err
    assert (keys.object["unchecked"], "Unchecked" in keys.err) == (True, True)


def test_variant_adds_a_rule_over_the_whole_grid_or_names_a_layout(cli):
    assert cli("-s", TEXTBOOK, "--variant", "anti-knight", "--json").object["status"] == "none"
    assert len(cli("-s", "0" * 144, "--variant", "butterfly", "--convert", "json").object["grids"]) == 4
    assert "thermo" in cli("-s", TEXTBOOK, "--variant", "thermo").err

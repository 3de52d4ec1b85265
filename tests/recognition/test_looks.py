"""The setter's picture is kept, on the screen and in links."""

import json
from dataclasses import replace

import pytest

from sudoku_desktop.formats.fpuzzles.writer import fpuzzles_json
from sudoku_desktop.formats.native.writer import dump, puzzle_object
from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.puzzle.figures import Form
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.render.layout_figures import figures_of, undrawn_houses
from tests.formats.samples import only_game
from tests.formats.test_fpuzzles import document, rule
from tests.formats.test_sudokupad import scl
from tests.recognition.test_recognition import GREEN, NINE, line, spot

ORANGE = [spot(cell, 1, "#FF8800", rounded=False) for cell in NINE.shape.windows(0, (3, 3))[0]]
RED_THERMOMETER = {"lines": [line(0, 2, colour="#FF0000", thickness=8)], "underlays": [spot(0, 0.6, "#FF0000")]}
CAGE = {"cells": [[0, 0], [0, 1]], "value": "5", "outlineC": "#0000FF"}
PUBLISHED = [
    ("The orange region contains the digits 1-9.", {"underlays": ORANGE}),
    ("Digits increase along a thermometer, from its bulb.", RED_THERMOMETER),
    ("Neighbours on a green line differ by at least 5.", {"lines": [line(0, 2, colour=GREEN, thickness=5)]}),
    ("Digits in a cage sum to its clue.", {"cages": [CAGE]}),
]


def picture_of(game):
    return {each.figure for each in figures_of(game.position.layout).figures if not each.figure.aid}


@pytest.mark.parametrize(("words", "drawn"), PUBLISHED)
def test_a_recognised_puzzle_looks_as_it_would_if_nothing_were_understood(words, drawn):
    game = only_game(scl(NINE, words, **drawn))
    unread = only_game(scl(NINE, "Everything here lies about its doubled prime.", **drawn))
    assert not any(each.kind == "drawing" and not each.understood for each in game.position.layout.rules)
    assert picture_of(game) == picture_of(unread)
    assert len(undrawn_houses(game.position.layout)) == 27


@pytest.mark.parametrize(("words", "drawn"), PUBLISHED)
def test_it_is_saved_and_goes_out_with_its_own_words_once(words, drawn):
    game = only_game(scl(NINE, words, **drawn, metadata={"msgcorrect": "Bravo"}))
    written = fpuzzles_json(game, for_playing=True)
    assert only_game(dump(game)) == only_game(written) == game
    assert json.loads(written)["ruleset"] == words
    assert "text" not in json.loads(written)


def test_a_coloured_thermometer_goes_to_sudokupad_without_the_key_that_is_drawn_in_grey():
    game = only_game(scl(NINE, PUBLISHED[1][0], **RED_THERMOMETER))
    assert "thermometer" in json.loads(fpuzzles_json(game))
    assert "thermometer" not in json.loads(fpuzzles_json(game, for_playing=True))


def test_a_link_adds_only_the_rules_that_the_setters_words_leave_out():
    puzzle = Puzzle.empty(NINE.adding(rule("anti-knight"), rule("whispers", (0, 1))))
    game = Game.start(puzzle, Details(description=PUBLISHED[2][0]))
    own, added = json.loads(fpuzzles_json(game))["ruleset"].split("\n\n")
    assert (own, added) == (PUBLISHED[2][0], rule("anti-knight").meaning(NINE))


def test_a_cage_with_a_look_is_still_listed_as_a_cage_and_is_drawn_afresh_once_changed():
    game = only_game(scl(NINE, PUBLISHED[3][0], cages=[CAGE]))
    (cage,) = game.position.layout.rules
    assert puzzle_object(game.puzzle)["cages"][0]["sum"] == 5
    assert [each.text for each in replace(cage, number=7).drawn(NINE)] == ["7"]


def test_the_colours_that_an_fpuzzles_setter_gave_to_cells_are_kept():
    game = only_game(document(cell=lambda index: {"c": "#FFA060"} if index < 2 else {}))
    assert [(each.form, each.fill) for each in picture_of(game)] == [(Form.SHADE, "#ffa060")]

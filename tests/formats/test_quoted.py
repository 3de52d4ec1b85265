from pathlib import Path

import pytest

from tests.formats.samples import LINE, PUZZLE, only_game, opened
from tests.formats.test_other_formats import fpuzzles, ipuz, ksudoku, solo_save

DOCUMENTS = {
    "sudoku": Path(__file__).with_name("version-2.sudoku").read_text(),
    "f-puzzles": fpuzzles(killercage=[{"cells": ["R1C3"], "value": "3"}]),
    "list": f"[{fpuzzles()}]",
    "ipuz": ipuz(),
    "ksudoku": ksudoku('<graph type="sudoku" order="4"/>', "b" + "_" * 15, '<simple-event index="4" value="3"/>'),
    "solo": solo_save("R1,0,3", "P2,0,2"),
}


@pytest.mark.parametrize("name", DOCUMENTS)
@pytest.mark.parametrize("message", ["Here is mine:\n\n%s\n\nAny help?", "Stuck since 3 May\n```\n%s\n```\nThanks"])
def test_a_document_in_a_message_opens_as_it_does_alone(name, message):
    assert only_game(message % DOCUMENTS[name]) == only_game(DOCUMENTS[name])


def test_a_puzzle_beside_a_document_is_not_passed_over():
    assert opened(f'{LINE}\nFrom {{"kind": "forum"}}').games[0].puzzle == PUZZLE

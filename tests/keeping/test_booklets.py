from dataclasses import replace
from pathlib import Path

import pytest

from sudoku_desktop.keeping.booklets import Filing, SectionPlan, is_booklet, read_booklet
from sudoku_desktop.keeping.library import store_collection
from sudoku_desktop.keeping.sources import read_source
from sudoku_desktop.keeping.storage import puzzles_folder
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.render.paper import Paper, Style
from sudoku_desktop.runtime.budget import Budget

SAMPLE = Path(__file__).with_name("booklet-version-1.jsonl")


@pytest.fixture
def booklet():
    return read_booklet(SAMPLE, Budget())


def library():
    return sorted(path.stem for path in puzzles_folder().iterdir())


def test_version_1_opens_whole_and_is_a_plain_collection_too(booklet):
    assert (booklet.title, booklet.subtitle, booklet.style) == ("Autumn", "Class 5", Style(Paper.A5, True, True, True))
    assert [(heading, len(entries), per_page) for heading, entries, per_page in booklet.sections] == [
        ("Numbers", 1, None),
        ("Letters", 2, 2),
    ]
    assert [(bool(answer), sole) for _, answer, sole, _ in booklet.entries] == [(1, 1), (1, 0), (0, 0)]
    games = [entry.game for entry in booklet.entries]
    assert list(read_source(SAMPLE, Budget()).games) == games
    assert is_booklet(SAMPLE)
    assert not is_booklet(store_collection("Plain", games).path)


def test_other_options_on_the_same_puzzles_take_the_place_of_the_first(booklet):
    filing, large = Filing(), replace(booklet, style=Style(large_print=True))
    assert filing.keep(booklet, "Autum") == filing.keep(large, "Autum")
    assert read_booklet(filing.keep(large, "Autumn"), Budget()) == large
    assert library() == ["Autumn"]


def test_a_booklet_whose_numbers_differ_or_whose_file_was_changed_replaces_nothing(booklet):
    filing, turned = Filing(), replace(booklet, sections=booklet.sections[::-1])
    filing.keep(booklet, "Autumn")
    filing.keep(turned, "Autumn").write_text("mine")
    filing.keep(turned, "Autumn")
    assert library() == ["Autumn", "Autumn (2)", "Autumn (3)"]


def test_an_unfinished_booklet_gives_way_only_to_one_with_all_its_puzzles(booklet):
    filing = Filing()
    filing.keep(replace(booklet, sections=booklet.sections[:1]), "First", [SectionPlan("", None, None, [True, False])])
    filing.keep(replace(booklet, sections=booklet.sections[1:]), "Second", [SectionPlan("", None, None, [True, False])])
    filing.keep(booklet, "Second")
    assert library() == ["First, unfinished", "Second"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda lines: lines[:2], "has been changed"),
        (lambda lines: [lines[0], lines[2], lines[1]], "has been changed"),
        (lambda lines: [lines[0].replace('"version":1', '"version":3'), *lines[1:]], "newer"),
        (lambda lines: [lines[0].replace('"per_page":2', '"per_page":3'), *lines[1:]], "damaged"),
    ],
)
def test_a_file_that_would_not_print_the_same_is_refused(tmp_path, change, reason):
    (tmp_path / "book.jsonl").write_text("\n".join(change(SAMPLE.read_text().splitlines())))
    with pytest.raises(PuzzleError, match=reason):
        read_booklet(tmp_path / "book.jsonl", Budget())


def test_version_2_opens_whole():
    booklet = read_booklet(SAMPLE.with_name("booklet-version-2.jsonl"), Budget())
    assert booklet.style == Style(Paper.LEGAL, answers_apart=True, worked_example=True, folded=True, footer="Room 4")
    assert [entry.game.alphabet for entry in booklet.entries] == ["shapes"]

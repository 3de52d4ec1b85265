import re
from dataclasses import replace

import pytest
from PySide6.QtGui import QColor, QPainter

from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.puzzle.variants import blank_layout
from sudoku_desktop.render.booklet import Booklet, BookletEntry, BookletSection
from sudoku_desktop.render.captions import rules_of
from sudoku_desktop.render.export import page_layout, page_picture, pdf_bytes
from sudoku_desktop.render.pages import plan_pages, plan_sides
from sudoku_desktop.render.paper import Paper, Style
from sudoku_desktop.render.worked_example import worked_example
from sudoku_desktop.rules.kinds.anti_king import AntiKing
from sudoku_desktop.rules.kinds.candidates import Candidates
from sudoku_desktop.rules.kinds.quadruple import Quadruple
from sudoku_desktop.runtime.budget import Budget
from tests.render.printed import page_millimetres, page_texts
from tests.solver.cases import TEXTBOOK, TEXTBOOK_SOLUTION

CLASSIC = BookletEntry(Game.start(TEXTBOOK), TEXTBOOK_SOLUTION)


def empty(box, *rules, variants=(), alphabet=Alphabet.NUMBERS):
    return BookletEntry(Game.start(Puzzle.empty(blank_layout(box, variants).adding(*rules)), alphabet=alphabet))


def printed(booklet):
    return page_texts(pdf_bytes(booklet, Budget()))


def test_puzzles_are_numbered_through_the_sections_and_the_contents_say_where_they_are():
    titled = CLASSIC._replace(game=Game.start(TEXTBOOK, Details("<b>=1+1</b>", level="easy")))
    sections = (
        BookletSection("Week 1", (titled, BookletEntry(CLASSIC.game), CLASSIC), 2),
        BookletSection("Week 2", (CLASSIC,)),
    )
    front, *pages, answers = printed(Booklet(sections, Style(title_page=True), "Autumn", "Class 5"))
    assert front == "Autumn Class 5 Puzzles Page Week 1 1–3 2 Week 2 4 4 Answers 5"
    assert [re.findall(r"Week \d|Puzzle \d|1\. \S+|Easy", page) for page in pages] == [
        ["Week 1", "1. <b>=1+1</b>", "Easy", "Puzzle 2"],
        ["Week 1", "Puzzle 3"],
        ["Week 2", "Puzzle 4"],
    ]
    assert re.findall(r"Answers|Puzzle \d|1\. \S+", answers) == ["Answers", "1. <b>=1+1</b>", "Puzzle 3", "Puzzle 4"]
    assert "".join(map(str, TEXTBOOK_SOLUTION)) in answers.replace(" ", "")


@pytest.mark.parametrize(
    ("entry", "style", "slots"),
    [
        (empty((3, 2)), Style(), 6),
        (CLASSIC, Style(), 4),
        (CLASSIC, Style(Paper.LETTER), 4),
        (CLASSIC, Style(folded=True), 2),
        (CLASSIC, Style(Paper.LEGAL), 6),
        (CLASSIC, Style(large_print=True), 1),
        (empty((3, 3), AntiKing()), Style(), 2),
        (empty((3, 3), AntiKing()), Style(Paper.LETTER), 2),
        (empty((4, 4)), Style(), 1),
        (empty((3, 3), variants=["samurai"]), Style(), 1),
    ],
)
def test_a_page_holds_as_many_puzzles_as_leave_room_to_write(entry, style, slots):
    assert plan_pages(Booklet((BookletSection("", (entry,) * 2),), style))[0].slots == slots


def test_rules_that_a_page_shares_are_printed_once_and_others_under_their_grid():
    king, style = empty((3, 3), AntiKing()), Style(rules_line=True, name_line=True, answers=False)
    shared, mixed = printed(Booklet.of(king, king, king, CLASSIC, style=style, per_page=2))
    assert [shared.count(text) for text in ("Name", "holds 1 to 9", "Cells that touch")] == [1, 1, 1]
    assert [mixed.count(text) for text in ("Name", "holds 1 to 9", "Cells that touch")] == [1, 1, 1]
    assert shared.index("Cells that touch") < shared.index("Puzzle 1")
    assert mixed.index("holds 1 to 9") < mixed.index("Puzzle 3") < mixed.index("Cells that touch")


def test_answers_of_different_sizes_share_a_page_where_the_largest_allows():
    large = empty((4, 4))._replace(answer=(1,) * 256)
    pages = plan_pages(Booklet.of(CLASSIC, large, *[CLASSIC] * 15, style=Style()))
    assert [(len(page.grids), page.slots) for page in pages[17:]] == [(4, 4), (12, 12), (1, 12)]


def test_a_rule_that_cannot_be_seen_is_printed_even_without_the_rules_line():
    (page,) = printed(Booklet.of(empty((3, 3), AntiKing()), style=Style()))
    assert "Cells that touch" in page
    assert "Fill the grid" not in page


def test_letters_stand_for_the_values_in_clues_rules_and_answers():
    layout = TEXTBOOK.layout.adding(Quadruple((0, 1, 9, 10), values=(3, 7)), Candidates((2,), values=(4, 8)))
    game = Game.start(replace(TEXTBOOK, layout=layout), alphabet=Alphabet.LETTERS)
    for page in printed(Booklet.of(BookletEntry(game, TEXTBOOK_SOLUTION), style=Style(rules_line=True))):
        assert "C G" in page
        assert "D H" in page
        assert not re.search(r"[3-9]", re.sub(r"[A-I] = \d", "", page))
    assert rules_of(game, basic=False)[-1].startswith("The symbols stand for these values: A\xa0=\xa01, B")


@pytest.mark.parametrize(
    ("alphabet", "symbols"), [("numbers", "1 to 16"), ("1-9A-Z", "1 to 9 and A to G"), ("0-F", "0 to 9 and A to F")]
)
def test_the_rules_line_names_the_symbols(alphabet, symbols):
    (sentence,) = rules_of(empty((4, 4), alphabet=Alphabet(alphabet)).game, basic=True)
    assert f"holds {symbols}, once each" in sentence


def test_one_of_several_answers_says_so():
    assert "One possible answer" in printed(Booklet.of(CLASSIC._replace(is_the_only_one=False), style=Style()))[1]


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", (210, 297)), ("a5", (148, 210)), ("letter", (216, 279)), ("legal", (216, 356))]
)
def test_the_paper_has_its_size(paper, size):
    assert page_millimetres(pdf_bytes(Booklet.of(CLASSIC, style=Style(Paper(paper))), Budget())) == size


def test_long_words_in_large_print_on_small_paper_keep_within_the_margins():
    long = "Donaudampfschifffahrt " * 9
    king = empty((3, 3), AntiKing()).game
    entries = BookletEntry(replace(king, details=Details(long, long))), CLASSIC, empty((3, 3), variants=["shogun"])
    sections = (BookletSection(long, entries, 6), *[BookletSection(long, entries[2:])] * 19)
    booklet = Booklet(sections, Style(Paper.A5, True, True, True, True), long, long)
    inside = page_layout(booklet.style).paintRectPixels(150).adjusted(-2, -2, 2, 2)
    for number in 1, 2, 3:
        picture = page_picture(booklet, plan_pages(booklet), number, Budget())
        blank = picture.copy()
        blank.fill("white")
        assert picture != blank
        with QPainter(picture) as painter:
            painter.fillRect(inside, QColor("white"))
        assert picture == blank


def test_folded_sheets_read_in_order_when_they_lie_inside_one_another():
    booklet = Booklet.of(*[CLASSIC] * 6, style=Style(answers=False, folded=True))
    pdf = pdf_bytes(booklet, Budget())
    assert page_millimetres(pdf) == (297, 210)
    sides = [[int(number) for number in re.findall(r"Puzzle (\d)", side)] for side in page_texts(pdf)]
    assert sides == [[1], [2], [6, 3], [4, 5]]
    assert [page and page.number for page in plan_sides(plan_pages(booklet), booklet.style)[0]] == [None, 1]


@pytest.mark.parametrize("box", [(2, 2), (3, 2), (2, 3), (5, 1), (3, 3)])
def test_each_step_of_the_worked_example_fills_the_last_cell_of_its_grey_house(box):
    positions, scenes = zip(
        *((step.scene.position, step.scene) for step in worked_example(empty(box).game)), strict=True
    )
    assert solves(positions[0].puzzle, positions[-1].givens)
    for before, scene in zip(positions, scenes[1:], strict=False):
        assert [before.givens[cell] for cell in scene.overlay.tints].count(0) == 1
        assert sorted(scene.position.givens[cell] for cell in scene.overlay.tints) == list(before.layout.values)

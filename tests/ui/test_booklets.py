import json
import re
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit

from sudoku_desktop.formats.reading import read
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.keeping.booklets import Filing, read_booklet
from sudoku_desktop.keeping.storage import puzzles_folder
from sudoku_desktop.logic.coach import explain
from sudoku_desktop.logic.rating import rate
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.render.paper import Style
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.questions import solve
from sudoku_desktop.ui.features.printing.booklet_order import Order, SectionOrder
from sudoku_desktop.ui.features.printing.booklet_puzzles import make_entry
from sudoku_desktop.ui.features.printing.forecast import Forecast
from sudoku_desktop.ui.widgets.basics import tab_stops
from tests.render.printed import page_count, page_texts
from tests.ui.user import User, linux_only


def add_section(user, how):
    actions = user.control("Add a section").menu().actions()
    next(action for action in actions if how in action.text().replace("&", "")).trigger()


def open_sections(user):
    user.menu("booklet")
    user.click("Sections")


def save(user, path):
    user.click("Save PDF")
    user.choose_file(path)
    user.sees(f"Saved {path.name}")
    return page_texts(path)


def kept(name):
    return read_booklet(puzzles_folder() / f"{name}.jsonl", Budget())


def library():
    return sorted(path.stem for path in puzzles_folder().iterdir())


def test_one_click_makes_a_booklet_of_the_puzzles_that_were_previewed(user, tmp_path):
    user.menu("booklet")
    preview = user.front.preview
    user.sees("1 of 4")
    user.wait(lambda: not preview.runner.busy)
    previewed = [entry.game for entry in user.front.form.order().draft(user.front._made).entries[:4]]
    pages = save(user, tmp_path / "book.pdf")
    user.sees("in the library as “Sudoku”")
    user.click("Close")
    assert [len(re.findall(r"Puzzle \d+", page)) for page in pages] == [4, 4, 4, 12]
    assert [entry.game for entry in kept("Sudoku").entries[:4]] == previewed
    scores = [rate(entry.game.puzzle, entry.answer, Budget()).score for entry in kept("Sudoku").entries]
    assert scores == sorted(scores)
    assert all(solves(entry.game.puzzle, entry.answer) for entry in kept("Sudoku").entries)


def test_a_booklet_of_sections_is_remembered_reopened_and_printed_again(user, tmp_path):
    open_sections(user)
    user.pick("Size", "6×6")
    user.pick("Level", "Beginner")
    user.control("Number of puzzles").setValue(3)
    add_section(user, "New puzzles")
    user.click("X")
    user.pick("Symbols", "A–Z")
    user.control("Number of puzzles").setValue(5)
    user.control("Heading").setText("Letters")
    user.click("Move up")
    user.click("Title and pages")
    user.control("Title", QLineEdit).setText("Autumn")
    user.click("Title page")
    save(user, tmp_path / "draft.pdf")
    user.click("Name line")
    pages = save(user, tmp_path / "book.pdf")
    user.click("Close")
    assert pages[0].endswith("Autumn Puzzles Page Letters 1–5 2 6×6 (3×2 boxes) · Beginner 6–8 3 Answers 4")
    assert "holds A to F" in pages[1]
    assert library() == ["Autumn"]

    user.press("Ctrl+L")
    user.click("Print again")
    assert save(user, tmp_path / "again.pdf") == pages
    user.click("Close")
    assert library() == ["Autumn"]

    user.open(puzzles_folder() / "Autumn.jsonl")
    user.sees("8 puzzles")
    user.front.view.setCurrentIndex(user.front.model.index(6))
    user.click("Open")
    user.sees("Puzzle 7 of 8")
    assert user.position.puzzle == kept("Autumn").entries[6].game.puzzle

    user.menu("booklet")
    fresh = save(user, tmp_path / "spring.pdf")
    user.click("Close")
    assert fresh[0] == pages[0]
    assert fresh[1] != pages[1]
    assert library() == ["Autumn", "Autumn (2)"]


def test_choices_of_version_1_are_taken_up_and_damaged_ones_are_not(user):
    sample = Path(__file__).with_name("booklet-choices-version-1.json").read_text()
    for text, count in (sample, 7), (sample[:-9], 12), (json.dumps(json.loads(sample) | {"sections": []}), 12):
        user.workspace.settings.update(last_booklet=text)
        open_sections(user)
        assert user.control("Number of puzzles").value() == count
        user.click("Close")


def test_the_level_follows_the_size_and_too_many_puzzles_are_refused_at_once(user):
    open_sections(user)
    button = user.control("Save PDF")
    user.pick("Size", "4×4")
    assert user.control("Level", QComboBox).currentText().startswith("Beginner")
    assert button.isEnabled()
    user.pick("Size", "9×9")
    assert user.control("Level", QComboBox).currentText().startswith("Easy")
    user.control("Number of puzzles").setValue(600)
    add_section(user, "New puzzles")
    assert "up to 1,000 puzzles, and these sections have 1,200" in user.words
    assert not button.isEnabled()
    user.click("Remove the section")
    assert button.isEnabled()
    user.click("Close")


def test_generate_refuses_with_the_reason_and_is_tabbed_through_from_the_top(user):
    user.menu("generate")
    button = user.control("Generate")
    assert [each.accessibleName() for each in tab_stops(user.front) if each.isVisible()][:2] == ["Level", "Size"]
    user.pick("Size", "4×4")
    assert button.isEnabled()
    user.choose_rules(6, 6, "Thermo")
    assert not button.isEnabled()
    assert "Puzzles with these rules are generated up to" in user.words
    user.choose_rules(7, 1)
    assert button.isEnabled()
    user.pick("Grids", "Shogun")
    assert "Overlapping grids need boxes" in user.words
    user.pick("Size", "9×9")
    user.click("Technique, symmetry")
    assert button.isEnabled()
    assert user.control("Symmetry", QComboBox).findText("Quarter turn") < 0
    user.click("Cancel")


def test_generate_asks_for_a_technique_and_takes_its_level(user):
    user.menu("generate")
    user.click("Technique, symmetry")
    user.pick("Technique", "XY-wing")
    assert user.control("Level", QComboBox).currentText().startswith("Hard")
    user.click("Generate")
    user.sees("Hard")
    user.wait(lambda: any(user.position.givens))
    puzzle = user.position.puzzle
    assert "xy-wing" in [step.id for step in explain(puzzle, solve(puzzle, Budget()).solutions[0], Budget())]


def test_the_open_collection_and_picked_puzzles_are_printed_unplayed_and_a_missing_answer_is_reported(user, tmp_path):
    user.paste("\n".join([User.TEXTBOOK, "55" + User.TEXTBOOK[2:], User.TEXTBOOK[::-1]]))
    user.click("Close")
    user.enter(2, "4")
    user.menu("booklet")
    add_section(user, "From the library")
    user.click("Examples")
    user.sees("1 puzzle is picked")
    user.click("Add")
    user.pick("Symbols", "A–Z")
    pages = save(user, tmp_path / "book.pdf")
    user.sees("No answer was found for puzzle 2.")
    user.click("Close")
    assert "No solution" in pages[0]
    assert "4. First steps" in pages[1]
    assert "holds A to F" in pages[1]
    assert not any(any(entry.game.position.entries) for entry in kept("Pasted puzzle").entries)


def test_cancel_keeps_the_puzzles_that_are_done(user, tmp_path):
    open_sections(user)
    user.control("Number of puzzles").setValue(1000)
    user.click("Save PDF")
    user.choose_file(tmp_path / "book.pdf")
    user.wait(lambda: re.search(r"[1-9]\d* of 1,000 made", user.words))
    user.click("Cancel")
    user.sees("Stopped with", "in the library as “Sudoku, unfinished”")
    assert not list(tmp_path.iterdir())
    done = kept("Sudoku, unfinished").entries
    user.click("Use only these")
    save(user, tmp_path / "book.pdf")
    user.click("Close")
    assert library() == ["Sudoku"]
    assert kept("Sudoku").entries == done


def test_the_time_left_weighs_each_section_by_its_own_puzzles():
    forecast = Forecast([0] * 101 + [1] * 2, total=110)
    forecast.add(0, 0.1)
    assert forecast.progress(3).note == "8 of 110 made"
    forecast.add(1, 19.9)
    assert forecast.progress(10).note == "9 of 110 made, about 15 seconds left"
    assert forecast.progress(80).note == "9 of 110 made, about 2 minutes left"


def test_closing_in_mid_work_keeps_them_too(user, tmp_path):
    open_sections(user)
    user.control("Number of puzzles").setValue(1000)
    user.click("Print")
    user.wait(lambda: re.search(r"[1-9]\d* of 1,000 made", user.words))
    user.click("Close")
    user.wait(lambda: user.front is user.window)
    assert kept("Sudoku, unfinished").entries


def test_an_unfinished_booklet_is_finished_from_the_library(user, tmp_path):
    games = tuple(read(f"{User.TEXTBOOK}\n1.3..4.22.4..3.1", Budget()).games)
    fresh = SectionOrder("New", None, Alphabet.NUMBERS, Recipe((2, 2), level=Level.BEGINNER, seed=5), 3)
    order = Order((fresh, SectionOrder("Picked", 2, None, games, 2)), Style(), "Trip", "")
    made = {task: make_entry(task, Budget()) for task in (order.tasks[1], order.tasks[4])}
    Filing().keep(order.booklet(made), order.name, order.plan(made))
    user.menu("library")
    user.click("Finish the booklet")
    user.sees("2 puzzles made and 3 to go")
    save(user, tmp_path / "book.pdf")
    user.click("Close")
    whole = kept("Trip")
    assert (library(), [(each.heading, len(each.entries)) for each in whole.sections]) == (
        ["Trip"],
        [("New", 3), ("Picked", 2)],
    )
    puzzles = [entry.game.puzzle for entry in whole.entries]
    assert made[order.tasks[1]].game.puzzle in puzzles[:3]
    assert puzzles[3:] == [game.puzzle for game in games]


@linux_only
def test_a_booklet_goes_to_the_printer_even_if_the_library_cannot_take_it(user, tmp_path):
    puzzles_folder().parent.mkdir(parents=True, exist_ok=True)
    puzzles_folder().write_text("in the way")
    open_sections(user)
    user.control("Number of puzzles").setValue(2)
    user.click("Print")
    user.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    QDialog.done(user.front, QDialog.DialogCode.Accepted)
    user.sees("Saved printed.pdf", "were not kept in the library")
    user.click("Close")
    assert page_count(tmp_path / "printed.pdf") == 2

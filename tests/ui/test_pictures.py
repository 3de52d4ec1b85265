"""Opening a picture, and checking the puzzle against it."""

from dataclasses import replace
from random import Random

import pytest
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_desktop.pictures import reading
from sudoku_desktop.pictures.cage_edits import are_joined
from sudoku_desktop.pictures.vision.reader import PageReading
from sudoku_desktop.pictures.vision.reading import CageReading, Caging
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.ui.state.controller import Mode
from tests.pictures.vision.drawn import CLUES, ENTRIES, SOLUTION, draw, draw_killer, encoded, grids_in, puzzle
from tests.ui.user import LEFT, PLAIN
from training.killers import cages_in, random_killer
from training.scenes import contents_of

FIRST, SECOND, THIRD = [cell for cell, clue in enumerate(CLUES) if clue][:3]


@pytest.fixture
def unsure(monkeypatch, no_children):
    """The network is unsure of three clues, and takes the second for the next value."""
    read_grids = reading.read_grids

    def read(*arguments):
        (grid,) = read_grids(*arguments).grids
        cells = [replace(seen, doubtful=cell in (FIRST, SECOND, THIRD)) for cell, seen in enumerate(grid.cells)]
        odds = [{CLUES[FIRST]: -0.5, CLUES[SECOND]: -1.0}.get(value, -20.0) for value in range(10)]
        cells[SECOND] = replace(cells[SECOND], odds=tuple(odds))
        return PageReading([replace(grid, cells=tuple(cells))])

    monkeypatch.setattr(reading, "read_grids", read)


def test_a_pasted_screenshot_opens_beside_its_picture_with_the_cursor_in_both(user):
    QApplication.clipboard().setImage(QImage.fromData(encoded(draw())))
    user.press("Ctrl+V")
    user.sees("Exactly one solution", "Check it against the picture")
    picture = user.control("The picture")
    QTest.mouseClick(picture, LEFT, PLAIN, picture.point_at(0.5, 0.5).toPoint())
    assert (user.position.givens, user.controller.cursor, picture.current.cells) == (CLUES, 40, (40,))
    user.click("Put the picture away")
    assert "against the picture" not in user.words


@pytest.mark.usefixtures("unsure")
def test_tab_goes_through_the_doubtful_cells_and_a_correction_is_told(launch, tmp_path):
    draw().save(tmp_path / "photo.jpg")
    user = launch(tmp_path / "photo.jpg")
    user.sees("3 cells were hard to read")
    assert (user.controller.cursor, user.position.givens) == (FIRST, CLUES)
    assert user.scene.overlay.tints == {FIRST: Tint.PATTERN, SECOND: Tint.VIOLET, THIRD: Tint.PATTERN}
    user.press("Tab")
    user.sees(f"looked like {CLUES[FIRST]}")
    user.type(".")
    user.press("Tab")
    assert (user.controller.cursor, user.position.givens[SECOND]) == (THIRD, 0)
    user.click("It is an entry")
    assert (user.position.givens[THIRD], user.position.entries[THIRD]) == (0, CLUES[THIRD])


def test_where_did_i_go_wrong_is_one_click(user, tmp_path):
    slip = next(cell for cell, entry in enumerate(ENTRIES) if entry)
    entries = [SOLUTION[slip] % 9 + 1 if cell == slip else entry for cell, entry in enumerate(ENTRIES)]
    draw(contents_of(CLUES, entries)).save(tmp_path / "app.png")
    user.open(tmp_path / "app.png")
    user.click("Where did I go wrong?")
    user.sees("1 mistake", user.controller.layout.cell_name(slip))


def test_a_pdf_of_several_grids_is_a_collection_with_a_picture_for_each(user, tmp_path):
    other, _ = puzzle(seed=2)
    draw().save(tmp_path / "book.pdf", save_all=True, append_images=[draw(contents_of(other))])
    user.open(tmp_path / "book.pdf")
    user.click("Close")
    user.press("Alt+Right")
    user.sees("Puzzle 2 of 2", "Check it against the picture")
    assert user.position.givens == other


@pytest.mark.usefixtures("no_children")
def test_without_a_grid_the_picture_stays_to_copy_from_and_its_corners_can_be_marked(user, tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "read_grids", lambda *_: PageReading([]))
    (grid,) = grids_in(draw())
    draw().save(tmp_path / "faint.png")
    user.open(tmp_path / "faint.png")
    user.sees("No grid was found", "Ready for clues")
    assert user.controller.mode is Mode.EDIT
    user.pick("Size of the grid", "16×16")
    user.sees("16×16", "No grid was found")
    user.click("Mark its corners")
    dialog = user.front
    user.wait(lambda: not dialog.jobs.busy)
    for start, end in zip(list(dialog.picker.corners), grid.corners, strict=True):
        QTest.mousePress(dialog.picker, LEFT, PLAIN, dialog.picker.point_at(*start).toPoint())
        QTest.mouseMove(dialog.picker, dialog.picker.point_at(*end).toPoint())
        QTest.mouseRelease(dialog.picker, LEFT, PLAIN, dialog.picker.point_at(*end).toPoint())
    user.pick("Size", "9×9")
    user.click("Read the grid")
    user.sees("Check it against the picture")
    assert user.position.givens == CLUES


def test_a_picture_without_one_solution_says_so_first_and_a_page_without_a_grid_is_named(user, tmp_path):
    image = draw(contents_of([clue * (cell < 60) for cell, clue in enumerate(CLUES)]))
    image.save(tmp_path / "scan.tiff", save_all=True, append_images=[image.crop((0, 0, 30, 30))])
    user.open(tmp_path / "scan.tiff")
    user.sees("may show a rule that was not read", "No grid was found on page 2.")
    assert user.controller.layout.unchecked


@pytest.mark.usefixtures("no_children")
def test_a_killers_doubtful_sums_and_borders_are_visited_and_corrected(user, tmp_path, monkeypatch):
    """The networks misread the last sum, and see a faint border in the first cage."""
    killer, _ = random_killer((3, 2), Random(1))
    cages = [CageReading(cells, total, 0) for cells, total in cages_in(killer.layout)]
    first, last = cages[0], cages[-1]
    cell, beside = first.cells[:2]
    parted = [first._replace(cells=(cell,)), first._replace(cells=first.cells[1:], total=None), *cages[1:]]
    cagings = (
        Caging(0, (*cages[:-1], last._replace(total=last.total + 1)), adds_up=False),
        Caging(1, tuple(cages), adds_up=True),
        Caging(2, tuple(parted), adds_up=True),
    )
    (grid,) = grids_in(draw_killer(killer))
    monkeypatch.setattr(reading, "read_grids", lambda *_: PageReading([replace(grid, cagings=cagings)]))
    draw_killer(killer).save(tmp_path / "killer.png")
    user.open(tmp_path / "killer.png")
    user.sees("Exactly one solution", "whether a border parts r1c1")
    as_read, picture = cages_in(user.position.layout), user.control("The picture")
    assert as_read == cages_in(killer.layout)
    while picture.current.cells != last.cells[:1]:
        user.press("Tab")
    user.sees(f"looked like {last.total + 1}. The solver changed it")
    user.type("20")
    user.press("Return")
    assert cages_in(user.position.layout) == (*as_read[:-1], (last.cells, 20))
    near_the_side = (0.9, 0.7) if beside == 1 else (0.7, 0.9)
    QTest.mouseClick(picture, LEFT, PLAIN, picture.point_in_grid(near_the_side).toPoint())
    assert not are_joined(user.position.layout, cell, beside)
    user.press("Return", "Ctrl+Z", "Ctrl+Z")
    assert cages_in(user.position.layout) == as_read


def test_a_damaged_picture_is_refused_and_the_open_game_stays(player, tmp_path):
    (tmp_path / "cut.png").write_bytes(encoded(draw())[:300])
    player.open(tmp_path / "cut.png")
    player.sees("“cut.png” did not open", "30 clues")

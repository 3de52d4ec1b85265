import threading
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from sudoku_desktop.assets import asset
from sudoku_desktop.formats.native.writer import dump
from sudoku_desktop.game import edits
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Position, coloured_mark
from sudoku_desktop.logic.coach import next_hint
from sudoku_desktop.logic.paths import destination
from sudoku_desktop.logic.practice import exercise
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import looks_of
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.features.coach.hints import HintPanel
from sudoku_desktop.ui.widgets.step_browser import StepBrowser
from tests.ui.user import User, digits


def test_check_blames_a_legal_but_wrong_entry_and_not_the_puzzle(player):
    player.enter(2, "1")
    player.press("Ctrl+K")
    player.sees("1 mistake", "r1c3 breaks no rule")
    assert player.workspace.analyst.verdict.only_solution


def test_a_broken_rule_is_marked_at_once_and_named_by_check(player):
    player.enter(2, "5")
    assert [cell for cell, look in enumerate(looks_of(player.scene)) if look.face.broken] == [0, 2]
    player.press("Ctrl+K")
    player.sees("r1c3 breaks a rule")


def test_back_to_the_first_mistake_keeps_what_came_before(player):
    for cell, value in (3, "6"), (2, "1"), (5, "8"):
        player.enter(cell, value)
    player.press("Ctrl+K")
    player.click("Back to the first mistake")
    player.sees("2 moves taken back")
    assert player.position.entries[2:6] == (0, 6, 0, 0)


def test_going_back_does_not_bring_back_a_solution(player):
    player.menu("solve")
    player.sees("only solution")
    player.enter(2, "1")
    player.press("Ctrl+K")
    player.click("Back to the first mistake")
    player.sees("Back on track")
    assert player.position.shown == digits(User.TEXTBOOK)


def test_a_hint_ends_a_pause_and_scrolls_to_its_cell(player):
    player.press(*["Ctrl+="] * 6, "Ctrl+B", "F2")
    player.click("Show me")
    grid, ((cell, _),) = player.window.grid, player.scene.overlay.step.place
    assert not player.controller.paused
    assert grid.viewport().rect().contains(grid.cell_centre(cell))


def test_mistakes_are_shown_at_once_only_if_that_is_set(player):
    player.enter(2, "1")
    assert not player.scene.overlay.wrong
    player.set_up(Show_mistakes=True)
    assert player.scene.overlay.wrong == {2}


def test_mistakes_found_after_the_setting_went_off_are_not_shown(user):
    user.set_up(Show_mistakes=True)
    user.paste("0034341200434321")
    user.settle()
    user.press("Ctrl+E")
    worker_is_free = threading.Event()
    user.occupy(user.workspace.live, worker_is_free)
    user.enter(0, "3")
    user.set_up(Show_mistakes=True)
    worker_is_free.set()
    user.settle()
    assert not user.scene.overlay.wrong


def test_either_way_of_finishing_an_ambiguous_puzzle_is_right(user):
    user.paste("0034341200434321")
    user.press("Ctrl+E")
    for value in "12":
        user.enter(0, value)
        user.press("Ctrl+K")
        user.sees("No mistakes")


def test_a_hint_comes_in_three_stages(player):
    player.click("Hint")
    player.sees("Where to look")
    assert player.scene.overlay.step is None
    player.click("Show me")
    ((cell, value),) = player.scene.overlay.step.place
    player.sees("Hidden single", player.controller.layout.cell_name(cell))
    assert not any(player.position.entries)
    player.click("Apply")
    assert player.position.entries[cell] == value == int(User.SOLUTION[cell])


def test_a_hint_points_out_a_mistake_first(player):
    player.enter(2, "1")
    player.click("Hint")
    player.sees("1 mistake")


def test_a_hint_points_out_marks_that_leave_out_the_truth(player):
    player.click_cell(2)
    player.press("Ctrl+1", "Ctrl+2", "F2")
    player.sees("The marks in r1c3 leave out the right value")


def test_an_expert_puzzle_is_finished_by_hints_alone_with_no_step_twice(launch):
    user, steps = launch(asset("examples", "03-long-weekend.sudoku")), []
    user.sees("Expert")
    while not user.controller.finished:
        if not isinstance(user.workspace.results.result, HintPanel):  # a hint of several steps goes on by itself
            user.press("F2")
        user.wait(lambda: isinstance(user.workspace.results.result, HintPanel))
        user.press("F2")
        steps.append(user.scene.overlay.step)
        user.press("F2")
    user.sees("Well done")
    assert len({(step.place, step.remove) for step in steps}) == len(steps)
    assert any(step.remove for step in steps)


def test_a_hint_says_where_it_leads_and_is_taken_step_by_step_near_the_cursor(user):
    start = paste_exercise(user, "naked-pair")
    user.click_cell(80)
    user.press("F2")
    steps = next_hint(
        start.puzzle, start.played, start.marks, exercise("naked-pair").situation.solution, Budget(), near=80
    )
    assert len(steps) > 1
    for index, step in enumerate(steps):
        user.sees(f"Where to look ({index + 1} of {len(steps)})", destination(steps[index:], start.layout))
        assert user.position.entries == start.entries
        user.click("Show me")
        user.sees(step.text)
        user.click("Apply")
    ((cell, value),) = steps[-1].place
    assert user.position.entries[cell] == value


def test_the_explanation_is_stepped_through_and_leaves_the_game_alone(player):
    player.menu("explain")
    player.sees("Step 1 of 51")
    player.press("End")
    player.sees("Step 51 of 51")
    assert player.scene.position.shown.count(0) == 1
    player.click("Previous")
    assert player.scene.position.shown.count(0) == 2
    player.press("Esc")
    assert player.scene.position.shown == digits(User.TEXTBOOK)


def test_reveal_fills_in_the_selected_cell(player):
    player.click_cell(2)
    player.press("Ctrl+R")
    player.settle()
    assert player.position.entries[2:4] == (4, 0)


def test_find_highlights_a_value_and_where_it_can_go(player):
    player.click("Find")
    player.type("4")
    tints = [look.tint for look in looks_of(player.scene)]
    assert (tints[36], tints[2], tints[9]) == (Tint.SAME_VALUE, Tint.FOUND, Tint.PLAIN)


def paste_exercise(user, technique):
    """A position, with its marks, in which this technique is the next step."""
    puzzle, values, marks, _ = exercise(technique).situation
    position = replace(edits.enter(Position.start(puzzle), enumerate(values)), marks=marks)
    user.paste(dump(Game(position)).decode())
    return position


def rows(tree):
    row = tree.topLevelItem(0)
    while row:
        yield row.text(0)
        row = tree.itemBelow(row)


def test_explain_starts_from_the_marks_and_can_be_played_from_and_copied(user):
    start = paste_exercise(user, "x-wing")
    user.menu("explain")
    user.click("Show the solution")
    user.sees("The way on from here")
    first = user.scene.overlay.step
    assert first.family != "single"
    assert next(rows(user.control("Steps"))) == f"1.  {first.summary}"
    user.click("Techniques used")
    user.sees(f"{first.title} ×")
    user.click("Copy")
    assert QApplication.clipboard().text().startswith(f"  1. [{first.title}]")
    removed = user.scene.overlay.step.remove
    user.click("Next")
    user.click("Play from this step")
    assert [user.position.marks[cell] for cell, _ in removed] == [
        start.marks[cell] ^ 1 << value for cell, value in removed
    ]


def test_the_current_step_stays_in_view(player):
    player.menu("explain")
    steps = player.control("Steps")
    for _ in range(40):
        player.click("Next")
    player.wait(lambda: steps.viewport().rect().contains(steps.visualItemRect(steps.currentItem()).center()))
    assert steps.verticalScrollBar().value()


def test_a_trial_is_walked_through_to_its_contradiction(user):
    paste_exercise(user, "trial")
    user.press("F2")
    user.click("Show me")
    trial = user.scene.overlay.step
    user.click("Move by move")
    for numbers, frame in trial.proof.walk():
        user.sees(f"Move {'.'.join(map(str, numbers))}", frame.text)
        assert user.scene.overlay.step is frame
        user.front.findChild(StepBrowser)._next.click()
    user.click("Apply")
    ((cell, value),) = trial.remove
    assert not user.position.marks[cell] >> value & 1


def test_a_chain_shows_its_notation_and_links_to_its_lesson(user):
    paste_exercise(user, "xy-chain")
    user.press("F2")
    user.click("Show me")
    chain = user.scene.overlay.step
    assert chain.notation
    assert chain.notation in user.words.replace("\N{ZERO WIDTH SPACE}", "")
    user.click("Learn this technique")
    user.sees(chain.title, "The idea")
    assert user.workspace.body.cover.board.scene.overlay.step.id == chain.id
    user.click("Back to the game")
    assert user.scene.overlay.step == chain


def test_all_steps_are_listed_and_the_one_pointed_at_is_drawn_and_applied(player):
    player.menu("all_steps")
    steps = player.control("Steps")
    steps.itemEntered.emit(steps.topLevelItem(3), 0)
    ((cell, value),) = player.scene.overlay.step.place
    assert player.controller.layout.cell_name(cell) in steps.topLevelItem(3).text(0)
    player.click("Apply")
    assert player.position.entries[cell] == value


def test_a_family_that_is_switched_off_gives_no_hints(user):
    paste_exercise(user, "unique-rectangle")
    user.workspace.lesson_requested.emit("")
    user.workspace.body.cover.list.rows["unique-rectangle"].parent().setCheckState(0, Qt.CheckState.Unchecked)
    user.click("Back to the game")
    user.press("F2")
    user.click("Show me")
    assert user.scene.overlay.step.family != "uniqueness"


def test_a_single_mark_is_coloured(player):
    player.menu("fill_marks")
    player.click("Colour")
    player.click("Single marks")
    player.click("Pink")
    player.click_at(2.17, 0.17)
    player.type("4")
    assert list(values_in(player.position.mark_colours[2])) == [coloured_mark(1, 5), coloured_mark(4, 5)]
    assert not any(player.position.colours)


def test_find_filters_by_several_values_and_by_two_candidates(player):
    def lit():
        return [mask for mask, look in zip(candidates, looks_of(player.scene), strict=True) if look.tint is Tint.FOUND]

    candidates = edits.working_candidates(player.position)
    player.click("Find")
    player.click("Several values")
    player.type("12")
    assert lit() == [mask for mask in candidates if mask & 0b110 == 0b110] != []
    player.press("Del")
    player.click("Only cells with two")
    assert lit() == [mask for mask in candidates if mask.bit_count() == 2] != []

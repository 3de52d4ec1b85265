"""Collections, details, box shapes and refusals in plain text."""

import pytest

from sudoku_desktop.formats.reading import BadEntry, scan
from sudoku_desktop.game.game import Details
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.shape import Shape
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.runtime.budget import Budget, Stopped
from tests.formats.samples import GIVENS, LINE, PUZZLE, SOLVED, framed, laid_out, only_game, opened, puzzle_of

PACKED = laid_out()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (" \n\n", "empty"),
        ("Dear Ann,\nsee you on Monday.", "no puzzle"),
        (LINE[:80], "Line 1 has 80 cells"),
        (f"Title\n{LINE}1", "Line 2 has 82 cells"),
        (" ".join(LINE[:80]), "Line 1 has 80 cells"),
        (f"{LINE[:80]},{SOLVED}", "Line 1 has 80 cells"),
        (LINE.replace("0", "O", 1), "Line 1: r1c3 holds “O”"),
        (PACKED.replace("7...2...6", "7...2..6"), "Line 6 has 8 cells"),
        (PACKED.replace("53..7....", "53..7..."), "Line 1 has 8 cells"),
        (PACKED.replace("....8..79", "....8...79"), "Line 9 has 10 cells"),
        (PACKED.replace("195", "l95"), "Line 2: r2c4 holds “L”"),
        (PACKED.replace("7...2...6\n", ""), "8 rows of 9 cells"),
        (PACKED + "1.......2\n", "10 rows of 9 cells"),
        (laid_out(gap=",", blank="0").replace("1,9,5", "1,12,5"), "Line 2: r2c5 holds “12”, which is too large"),
        (laid_out(gap=" ").replace("1 9 5", "1 12 5"), "Line 2: r2c5 holds “12”"),
        (laid_out(gap=",", blank="").replace("1,9,5", "1,nine,5"), "Line 2: r2c5 holds “NINE”"),
        (laid_out(gap=",", blank="").replace("6,,,1", "6,,1"), "Line 2 has 8 cells"),
        (laid_out(gap=",", blank="").replace("6,,,1", "6,,,,1"), "Line 2 has 10 cells"),
        (laid_out(tuple(map(int, SOLVED))).replace("672195348", "67219534"), "Line 2 has 8 cells"),
        (",,,,,,,,\n" + laid_out(GIVENS[:72] + (0,) * 9, ",", ""), "8 rows of 9 cells"),
        (laid_out(gap=",", blank="0").replace("6,0,0,1", "#N/A,0,0,1"), "Line 2: r2c1 holds a word"),
        (laid_out(gap=",", blank="").replace(",9,8,", ",nine,8,"), "Line 3 is no row"),
        ("row,column,digit\n1,1,5\ntwo,1,6\n9,9,9", "Line 3 is not a row"),
        ("row,column,digit\n0,1,5\n1,2,3", "Line 2 .* counted from 1"),
        ("row,column,digit\n1,1,5\n1,1,3", "Line 3 puts 3 in r1c1"),
        ("row,column,digit\n1,1,5\n9,9,12", "Line 3 holds 12"),
        (laid_out((0,) * 101**2, " "), "limit|from 1 to 100"),
        (laid_out((0,) * 150**2, ","), "limit|from 1 to 100"),
        ("1 " * 101**2, "from 1 to 100"),
        ("12 " * 400**2, "side of 400 is beyond the limit"),
        (("7,0,399,,21," * 80)[:-1], "side of 400 is beyond the limit"),
        ("21 3 4 " + "0 " * 397, "“21”, which is too large"),
        (LINE.replace("0", "+", 50), "Line 1|no puzzle"),
        (LINE.replace("0", "o")[:80], "Line 1 has 80 cells"),
        (laid_out(blank="#").replace("7###2", "7##2"), "Line 6 has 8 cells"),
        (f"[Puzzle]\n{PACKED}[State]\n123", r"Line 11: \[State\] has 3 cells"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refusal_names_the_line_and_the_cause(text, message):
    with pytest.raises(PuzzleError, match=message):
        opened(text)


def test_a_grid_whose_clues_clash_still_opens():
    assert only_game("55" + LINE[2:]).puzzle.givens[:2] == (5, 5)


@pytest.mark.parametrize(
    ("good", "bad", "number"),
    [
        (LINE + "\n", LINE[1:] + "\n", 2),
        (PACKED + "\n", PACKED[1:] + "\n", 11),
        (PACKED + "\n", PACKED[10:] + "\n", 11),
    ],
)
def test_a_bad_entry_is_reported_while_the_others_open(good, bad, number):
    reading = opened(good + bad + good)
    assert [game.puzzle for game in reading.games] == [PUZZLE] * 2
    assert len(reading.problems) == 1
    assert f" {number} " in reading.problems[0]


@pytest.mark.parametrize("length", [20, 40])
def test_a_line_cut_short_is_measured_against_the_others(length):
    reading = opened(f"{LINE}\n{LINE[:length]}\n{LINE}")
    assert reading.problems == (f"Line 2 has {length} cells, but a grid of 9×9 has 81.",)


@pytest.mark.parametrize(
    "form", ["{cut}\n{0}\n{0}", "Monday\n{cut}\n\n{0}\n{0}", "{cut}\n{cut}\n{0}\n{0}", "{0}\n{cut}\n{cut}\n{0}"]
)
@pytest.mark.parametrize("cut", [LINE[-14:], LINE[-28:], LINE[-33:], "..8..79"])
def test_each_line_cut_short_is_reported_wherever_it_stands(form, cut):
    reading = opened(form.format(LINE, cut=cut))
    assert (len(reading.games), len(reading.problems)) == (2, form.count("{cut}"))
    assert all(f"has {len(cut)} cells, but a grid of 9×9" in problem for problem in reading.problems)


def test_two_rows_that_are_left_of_a_grid_are_reported():
    assert "2 rows of 9 cells" in opened(f"{PACKED[-20:]}\nTuesday\n{PACKED}").problems[0]


def test_the_reason_for_stopping_early_stands_apart_from_the_problems():
    reading = opened(f"{LINE}\n" + f"{LINE[1:]}\n" * 1001 + LINE)
    assert (len(reading.games), len(reading.problems)) == (1, 1000)
    assert reading.stopped == "Reading stopped after 1,000 faults in a row."
    assert "damaged" in opened(f'<opensudoku><game data="{LINE}"/><ga').stopped
    assert not opened(f"{LINE}\n{LINE[1:]}").stopped


def test_a_nearly_empty_large_grid_is_not_a_list_of_small_ones():
    assert only_game(laid_out((3, 3) + (0,) * (36**2 - 2), " ")).puzzle.size == 36


@pytest.mark.parametrize("blank", "oO#+")
@pytest.mark.parametrize("box", [(2, 2), (3, 3), (5, 5)])
def test_another_sign_used_throughout_is_a_blank(blank, box):
    puzzle = puzzle_of(*box)
    spaced = laid_out(puzzle.givens, " ", blank)
    texts = [spaced, " ".join(spaced.split()), "# Monday\r\n" + laid_out(puzzle.givens, ",", blank, "{}\r")]
    if puzzle.size <= 9:
        texts += [laid_out(puzzle.givens, "", blank), "".join(spaced.split())]
    assert [only_game(text).puzzle for text in texts] == [puzzle] * len(texts)


@pytest.mark.parametrize("form", ["#########\n{}#########", "#" * 81 + "\n{}", "#1234\n{}", "+++++++++\n{}"])
def test_comments_and_rules_are_not_rows_of_blanks(form):
    assert only_game(form.format(PACKED)).puzzle == PUZZLE


@pytest.mark.parametrize("form", ["```text\n{}```", "~~~ sudoku\n{}~~~", "<pre>\n{}</pre>", "[code]\n{}[/code]"])
def test_a_fence_is_no_title(form):
    assert only_game(form.format(PACKED)).details == Details()
    assert only_game("## Monday\n\n" + form.format(PACKED)).details == Details("Monday")


def test_a_collection_that_breaks_off_in_its_last_line_says_so():
    assert opened(f"{LINE}\n{LINE}\n53..7.").problems == ("Line 3 has 6 cells, but a grid of 9×9 has 81.",)


@pytest.mark.parametrize("form", ["{0}\n{0}\n3.5.2026\n{0}", "17\n{0}\n{0}", "{0}\n{0}\n17", "{0}\n2\n{0}\n3\n{0}"])
def test_dates_and_running_numbers_among_puzzles_are_no_faults(form):
    reading = opened(form.format(LINE))
    assert (len(reading.games), reading.problems) == (form.count("{0}"), ())


@pytest.mark.parametrize("count", [3, 230])
def test_a_table_with_a_header_and_running_numbers_has_a_puzzle_to_a_row(count):
    text = "," + ",".join(map(str, range(81))) + "".join(f"\n{n},{','.join(LINE)}" for n in range(count))
    assert [game.puzzle for game in opened(text).games] == [PUZZLE] * count


def test_lettered_lines_of_a_hundred_cells_are_puzzles():
    puzzle = puzzle_of(5, 2)
    line = ",".join(".ABCDEFGHIJ"[value] for value in puzzle.givens)
    assert [game.puzzle for game in opened(f"{line}\n" * 3).games] == [puzzle] * 3


def test_labelled_grids_with_no_gap_between_them_lose_their_labels():
    text = "1\n,1,2,3,4,5,6,7,8,9\n" + laid_out(gap=",", row="{n},{}")
    assert [game.puzzle for game in opened(text * 3).games] == [PUZZLE] * 3


@pytest.mark.parametrize("count", [2, 4, 9, 16, 81, 300])
@pytest.mark.parametrize(
    ("side", "style"),
    [
        (2, lambda grid: "".join(map(str, grid)) + "\n"),
        (2, lambda grid: "7 " + "".join(map(str, grid)) + " easy\n"),
        (2, laid_out),
        (3, lambda grid: ",".join(map(str, grid)) + "\n"),
        (3, laid_out),
        (3, lambda grid: "17\n" + laid_out(grid)),
        (3, lambda grid: laid_out(grid, ",", "") + ",,,,,,,,\n"),
        (3, lambda grid: laid_out(grid) + "=========\n"),
        (3, lambda grid: framed(grid, rule="") + "\n"),
    ],
)
def test_a_collection_opens_whole_and_in_order(side, style, count):
    puzzles = [puzzle_of(side, side, seed, kept=0.7) for seed in range(count)]
    reading = opened("".join(style(puzzle.givens) for puzzle in puzzles))
    assert ([game.puzzle for game in reading.games], reading.problems) == (puzzles, ())


def test_a_full_grid_that_completes_the_puzzle_before_it_is_its_solution():
    assert only_game(f"{PACKED}\nSolution:\n{SOLVED}").solutions == (tuple(map(int, SOLVED)),)


def test_a_solvers_one_line_copy_of_its_grid_is_not_a_second_puzzle():
    assert only_game(f"Generated puzzle (difficulty: 0.75, 30/81 clues):\n{framed()}{LINE}").puzzle == PUZZLE


def test_titles_go_to_the_puzzles_they_stand_by():
    text = f"Monday\n{PACKED}\nTuesday\n{PACKED}Difficulty: Hard\n\n{LINE} # Wednesday\n\n{LINE}\n//Thursday\n"
    details = [Details("Monday"), Details("Tuesday", level="Hard"), Details("Wednesday"), Details("Thursday")]
    assert [game.details for game in opened(text).games] == details


def test_a_title_of_nine_letters_is_a_title():
    assert only_game("Challenge\n" + PACKED).details.title == "Challenge"


def test_sadman_tags_entries_marks_and_colours_are_kept():
    state, marks = PACKED.replace("53.", "534"), ",,,26,,,,,\n" + ",,,,,,,,\n" * 8
    colours = "2........\n" + ".........\n" * 8
    game = only_game(f"#AAnn\n#L Mild\n[Puzzle]\n{PACKED}[State]\n{state}[PencilMarks]\n{marks}[Colours]\n{colours}")
    position = game.position
    assert (game.puzzle, game.details) == (PUZZLE, Details(author="Ann", level="Mild"))
    assert (position.entries[:3], position.marks[3], position.colours[0]) == ((0, 0, 4), mask_of([2, 6]), 2)


def test_in_a_candidate_grid_groups_become_marks():
    cells = [sign if sign != "0" else "124" for sign in LINE]
    as_grid = "\n".join(" ".join(cells[start : start + 9]) for start in range(0, 81, 9))
    game = only_game(as_grid)
    assert (game.puzzle, game.position.marks[2]) == (PUZZLE, mask_of([1, 2, 4]))


def packed_candidates(cells, gap=""):
    return gap.join("".join(digit if digit in cell else "." for digit in "123456789") for cell in cells)


@pytest.mark.parametrize(
    "written",
    [
        packed_candidates,
        lambda cells: packed_candidates(cells).replace(".", "0"),
        lambda cells: "\n".join(packed_candidates(cells[start : start + 9], " ") for start in range(0, 81, 9)),
        lambda cells: "\n".join(" ".join(cells[start : start + 9]) for start in range(0, 81, 9)),
    ],
)
def test_the_candidates_of_a_sukaku_are_its_clues(written):
    puzzle = only_game(written(["123456789", "24", *["1357"] * 79])).puzzle
    assert (puzzle.clues, len(puzzle.layout.rules)) == ([], 80)
    assert puzzle.layout.allowed[:2] == (mask_of(range(1, 10)), mask_of([2, 4]))


def test_packed_candidates_that_only_follow_from_the_givens_are_a_classic_puzzle():
    cells = [sign if sign != "0" else "123456789" for sign in LINE]
    assert only_game(packed_candidates(cells)).puzzle == PUZZLE
    with pytest.raises(PuzzleError, match="r1c3 has no candidate"):
        opened(packed_candidates([*cells[:2], "", *cells[3:]]))


@pytest.mark.parametrize("box", [(3, 2), (2, 3), (2, 4), (6, 2), (3, 4)])
@pytest.mark.parametrize(("bar", "rule"), [(" | ", "--+--"), (" | ", "# no rule"), (" ", "-----"), ("   ", "")])
def test_a_drawn_box_shape_is_no_guess(box, bar, rule):
    puzzle = puzzle_of(*box, kept=0.1)
    reading = opened(framed(puzzle.givens, box, bar=bar, rule=rule))
    assert (reading.games[0].puzzle, reading.guessed_box) == (puzzle, False)


def test_the_users_box_wins_over_a_drawn_one():
    assert only_game(framed(puzzle_of(3, 2).givens, (3, 2)), box=(2, 3)).position.layout.box == (2, 3)


@pytest.mark.parametrize("text", [LINE, PACKED, LINE[:18], '{"size":1,"box_width":1,"box_height":1,"givens":[0]}'])
def test_a_text_that_does_not_fit_the_users_box_is_refused(text):
    with pytest.raises(PuzzleError, match="6×6"):
        opened(text, box=(2, 3))


@pytest.mark.parametrize(
    ("text", "box"), [("1", (1, 1)), ("0", (1, 1)), ("1..1", (2, 1)), ("1 2 3 0 0 0 0 0 0", (1, 3))]
)
def test_the_smallest_puzzles_open_when_their_box_is_given(text, box):
    assert only_game(text, box=box).position.layout.box == box


def test_an_unstated_box_is_the_one_with_one_solution_then_no_clash_then_the_squarest():
    sparse = "1" + "0" * 35
    assert only_game(sparse, is_unique=lambda puzzle: puzzle.layout.box == (2, 3)).position.layout.box == (2, 3)
    assert only_game(laid_out(puzzle_of(2, 3, kept=0.9).givens)).position.layout.box == (2, 3)
    assert only_game("Puzzle 2x3\n" + sparse).position.layout.box == (3, 2)
    assert opened(sparse).guessed_box


def test_the_box_is_inferred_once_for_a_collection():
    text = "1" + "0" * 35 + "\n" + "".join(map(str, puzzle_of(2, 3, kept=0.9).givens))
    assert [game.position.layout.box for game in opened(text).games] == [(2, 3), (2, 3)]


def test_the_rules_that_our_command_line_prints_are_read():
    drawing = """\
+-----------+---+
| 1   .   . | . |
|   +-------+   |
| . | .   .   . |
+---+-------+---+
| .   .   . | . |
|   +-------+   |
| . | .   .   . |
+---+-----------+
"""
    sums = drawing.replace("1   .   .", "9   9   9").replace("| . | .   .   . |", "| 9 |           |", 1)
    game = only_game(
        f"{drawing}Rules: 4×4 X Jigsaw Killer\nEach value stands once in the rising diagonal: r1c4 to r4c1.\n"
        f"Cages, with each one's sum in all of its cells:\n{sums.replace('.', ' ')}"
    )
    layout = game.position.layout
    assert layout.regions == (0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3)
    assert (layout.extra_houses, layout.rules) == (Shape.square(4).diagonals(0)[1:], (Cage((0, 1, 2, 4), 9),))


def test_scanning_is_lazy_and_stops_when_cancelled():
    progress = []
    budget = Budget(on_progress=progress.append)
    entries = scan(f"{LINE}\n" * 5000, budget)
    assert not isinstance(next(entries), BadEntry)
    assert progress[-1].done < progress[-1].total / 100
    budget.cancel()
    with pytest.raises(Stopped):
        list(entries)


@pytest.mark.parametrize("width", [72, 40, 27])
def test_a_line_that_was_wrapped_is_one_puzzle(width):
    wrapped = "\r\n".join(LINE[start : start + width] for start in range(0, 81, width))
    assert only_game(wrapped).puzzle == PUZZLE

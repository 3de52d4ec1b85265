"""However a grid is typed or pasted, it reads as the same puzzle."""

import json
import re

import pytest

from sudoku_desktop.puzzle.symbols import Alphabet
from tests.formats.samples import GIVENS, LINE, PUZZLE, SOLVED, framed, full_grid, laid_out, only_game, puzzle_of, rows

PACKED, TABBED, CSV = laid_out(), laid_out(gap="\t", blank=""), laid_out(gap=",", blank="")
NESTED = [[int(sign) for sign in row] for row in rows(blank="0")]
TABLE = laid_out(gap=" | ", blank=" ", row="| {} |").splitlines(keepends=True)
LAYOUTS = {
    "line": LINE,
    **{f"line with {blank} blanks": LINE.replace("0", blank) for blank in "._-*x?"},
    **{f"rows with {blank} blanks": laid_out(blank=blank) for blank in "0_-*xX·□"},
    **{f"line parted by {gap!r}": gap.join(LINE) for gap in (" ", ",", ", ", ";", "\t", "|")},
    **{f"rows on a line, parted by {gap!r}": gap.join(PACKED.split()) for gap in (" ", "/", "|", ",")},
    **{f"rows parted by {gap!r}": laid_out(gap=gap) for gap in (" ", "  ", ",", " , ", ";", "\t", "|", "\xa0")},
    **{f"empty cells between {gap!r}": laid_out(gap=gap, blank="") for gap in ",;\t|"},
    **{f"title {title!r}": f"{title}\n{PACKED}" for title in ("Challenge", "CABBAGES!", "Grid 01", "3:hard", "42")},
    **{f"date {date!r}": f"{date}\n\n{PACKED}{date}" for date in ("2026-05-03", "20260503", "3.5.2026", "3/5/26")},
    **{f"line end {end!r}": PACKED.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n", " \t\n", "\u2028")},
    "line with a checksum and a rating": f"0000183b305c0000183b305c0000183b {LINE}  1.2",
    "line with an id and a solution": f'id,puzzle,solution,clues\n17,"{LINE}","{SOLVED}",30',
    "solution first": f"{SOLVED};{LINE}",
    "line in an address": f"https://example.org/play?bd={LINE}&x=1",
    "line with a last comma": ",".join(LINE) + ",",
    "line of empty cells": ",".join(LINE).replace("0", ""),
    "band to a line": "\n".join(re.findall(".{27}", LINE)),
    "minus one": laid_out(gap=" ", blank="-1"),
    "minus one in CSV": laid_out(gap=",", blank="-1"),
    "quoted CSV": laid_out(gap='","', blank="", row='"{}"'),
    "quoted rows": laid_out(gap=",", row='"{}"'),
    "decimals": laid_out(gap=",", blank="", sign="{}.0".format),
    "decimal commas": laid_out(gap=";", blank="0,00", sign="{},00".format),
    "data frame": ",0,1,2,3,4,5,6,7,8\n" + "".join(f"{n},{row}\n" for n, row in enumerate(CSV.split())),
    "last delimiter": laid_out(gap=";", blank="", row="{};"),
    "trimmed rows": re.sub(r"\t+$", "", TABBED, flags=re.M),
    "middle of a sheet": "Monday,,,,,,,,,,,\n,,,,,,,,,,,\n" + laid_out(gap=",", blank="", row=",{},,") + ",,,,,,,,,,,",
    "sheet from B2": ",,,,,,,,,\n" + laid_out(gap=",", blank="", row=",{}"),
    "note beside a row": laid_out(gap=",", blank="", row="{},").replace(",\n", ",start here\n", 1),
    "empty row among the rows": CSV.replace("\n", "\n,,,,,,,,\n", 1),
    "no-break spaces as blanks": laid_out(gap="\t", blank="\xa0"),
    "full-width digits": laid_out(gap="\u3000", sign=lambda value: chr(0xFF10 + value)),
    "spaces as blanks": re.sub(" +$", "", laid_out(blank=" "), flags=re.M),
    "spaced spaces as blanks": laid_out(gap=" ", blank=" "),
    "framed spaces as blanks": framed(blank=" ", row="| {} |"),
    "frame": framed(),
    "frame with dashes for blanks": framed(blank="-", rule="-" * 21),
    "packed frame with dashes for blanks": framed(gap="", bar="|", blank="-", rule="---|---|---"),
    "frame with dots for corners": ".-------.-------.-------.\n" + framed(rule=":-------+-------:", row="| {} |"),
    "frame with exclamation marks": framed(gap="", bar="!", rule="---!---!---"),
    "box drawing": "┌───────┬───────┐\n" + framed(bar=" │ ", rule="├───────┼───────┤", row="│ {} │") + "└───┴───┘",
    "every cell boxed": framed(gap=" │ ", bar=" ║ ", blank=" ", rule="╠═══╪═══╬═══╣", row="║ {} ║\n╟───┼───╢"),
    "double bars": framed(gap=" | ", bar=" || ", rule="=" * 30, row="|| {} ||"),
    "groups and bands": framed(gap="", bar=" ", rule="", blank="0"),
    "tabs between boxes": framed(bar="\t", rule=""),
    "Markdown": "|" + " |" * 9 + "\n|" + ":-:|" * 9 + "\n" + "".join(TABLE),
    "Markdown with a row for a head": TABLE[0] + "|" + "---|" * 9 + "\n" + "".join(TABLE[1:]),
    "Markdown with labels": "| |"
    + "|".join("ABCDEFGHI")
    + "|\n|"
    + "---|" * 10
    + "\n"
    + laid_out(gap=" | ", blank=" ", row="| **{n}** | {} |"),
    "code fence": f"```text\n{PACKED}```",
    "forum": f"[code]{PACKED}[/code]",
    "quoted mail": laid_out(gap=" ", row="> {}"),
    "indented": laid_out(gap=" ", row="\t{}"),
    "column numbers": "1 2 3 4 5 6 7 8 9\n" + laid_out(gap=" "),
    "column letters": "ABCDEFGHI\n" + PACKED,
    "column names": "c1,c2,c3,c4,c5,c6,c7,c8,c9\n" + CSV,
    "both labels": ",1,2,3,4,5,6,7,8,9\n" + laid_out(gap=",", blank="", row="{n},{}"),
    "labels all round": "  1 2 3 4 5 6 7 8 9\n" + laid_out(gap=" ", row="{a} {} {a}") + "  1 2 3 4 5 6 7 8 9",
    **{f"labels like {row!r}": laid_out(gap=" ", row=row) for row in ("{n}. {}", "Row {n}: {}", "r{n} {}", "{a}| {}")},
    "labels under a date": "2026-05-03\n,1,2,3,4,5,6,7,8,9\n" + laid_out(gap=",", row="{n},{}"),
    "labels over a page number": "  1 2 3 4 5 6 7 8 9\n" + laid_out(gap=" ", row="{n} {}") + "7",
    "labels on the right": laid_out(gap=" ", row="{} | {a}"),
    "labels as on a chessboard": "".join(f"{9 - n} {' '.join(row)}\n" for n, row in enumerate(rows()))
    + "  a b c d e f g h i",
    "table from R": '"",' + ",".join(f'"V{n}"' for n in range(1, 10)) + "\n" + laid_out(gap=",", row='"{n}",{}'),
    "parted line under the cells' names": ",".join(f"r{i // 9 + 1}c{i % 9 + 1}" for i in range(81))
    + "\n"
    + ",".join(LINE),
    "parted line with an id and a rating": f"4711,{','.join(LINE)},3.4",
    "line run into its solution": LINE + SOLVED,
    "JSON in a code fence": f"```json\n{json.dumps({'board': NESTED})}\n```\n",
    "labelled sheet": laid_out(gap=",", blank="", row="Row {n},{}"),
    "labelled packed rows": laid_out(row="{n} {}"),
    "comments": laid_out(row="{} # row {n}\n// more"),
    "JSON rows": json.dumps(NESTED),
    "JSON rows, a number to a line": json.dumps(NESTED, indent=2),
    "JSON from a web service": json.dumps({"board": NESTED}, indent=2),
    "JSON string": json.dumps({"puzzle": LINE, "level": 3}),
    "Python": "board = [\n" + laid_out(gap=", ", blank="None", row="    [{}],") + "]",
    "Python strings": laid_out(row="'{}',"),
    "NumPy": "[" + laid_out(gap=" ", blank="0", row=" [{}]").strip() + "]",
    "C": "int grid[9][9] = {\n" + laid_out(gap=",", blank="0", row="{{{}}},") + "};",
    "bracketed cells": laid_out(gap="][", blank=" ", row="[{}]"),
    "clue list": "".join(f"{i // 9 + 1} {i % 9 + 1} {value}\n" for i, value in enumerate(GIVENS) if value),
    "clue list in another order": "Digit;Col;Row\n"
    + "".join(f"{value};{i % 9 + 1};{i // 9 + 1}\n" for i, value in enumerate(GIVENS) if value),
    "placements": "".join(f"r{i // 9 + 1}c{i % 9 + 1}={value}\n" for i, value in enumerate(GIVENS) if value),
    "a cell to a line": "\n".join(LINE),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_reads_as_the_same_puzzle(name):
    assert only_game(LAYOUTS[name]).puzzle == PUZZLE


@pytest.mark.parametrize("empty", [(0,), (4,), (8,), (0, 8), (2, 3, 7)])
@pytest.mark.parametrize(
    "style",
    [
        lambda grid: laid_out(grid, ",", ""),
        lambda grid: "Title;;;;;;;;\n" + laid_out(grid, ";", ""),
        lambda grid: re.sub(r"\t+$", "", laid_out(grid, "\t", ""), flags=re.M),
        lambda grid: laid_out(grid, " | ", " ", "| {} |"),
        lambda grid: laid_out(grid, "", "-"),
        lambda grid: laid_out(grid, " ", "_"),
        lambda grid: "7\n" + laid_out(grid, " ", "*"),
        lambda grid: framed(grid, blank="-", rule="-" * 21),
        lambda grid: framed(grid, blank="-", rule=""),
        lambda grid: framed(grid, blank=" ", row="| {} |"),
    ],
)
def test_a_wholly_empty_row_keeps_its_place(style, empty):
    grid = tuple(0 if cell // 9 in empty else value for cell, value in enumerate(GIVENS))
    assert only_game(style(grid)).puzzle.givens == grid


@pytest.mark.parametrize("column", [0, 4, 8])
@pytest.mark.parametrize(
    "style",
    [
        lambda grid: laid_out(grid, ",", ""),
        lambda grid: re.sub(r"\t+$", "", laid_out(grid, "\t", ""), flags=re.M),
        lambda grid: laid_out(grid, "|", " ", "|{}|"),
        lambda grid: framed(grid, blank=" ", row="| {} |"),
    ],
)
def test_a_wholly_empty_column_keeps_its_place(style, column):
    grid = tuple(0 if cell % 9 == column else value for cell, value in enumerate(GIVENS))
    assert only_game(style(grid)).puzzle.givens == grid


def test_a_paste_may_lose_the_tabs_at_its_very_end():
    grid = (*GIVENS[:-2], 0, 0)
    assert only_game(laid_out(grid, "\t", "").rstrip()).puzzle.givens == grid


@pytest.mark.parametrize("gap", ["", " ", ","])
def test_a_first_row_and_column_of_one_to_nine_are_not_labels(gap):
    grid = tuple(cell + 1 if cell < 9 else cell // 9 + 1 if cell % 9 == 0 else 0 for cell in range(81))
    assert only_game(laid_out(grid, gap)).puzzle.givens == grid


@pytest.mark.parametrize("kept", [0.4, 1])
@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("gap", ["", " ", ",", None])
@pytest.mark.parametrize(
    ("side", "alphabet", "blank"),
    [
        (4, Alphabet.HEX, "."),
        (4, Alphabet.HEX, "x"),
        (4, Alphabet.DIGITS_THEN_LETTERS, "0"),
        (4, Alphabet.LETTERS, "-"),
        (3, Alphabet.LETTERS, "."),
        (5, Alphabet.LETTERS, "."),
        (5, Alphabet.DIGITS_THEN_LETTERS, "x"),
    ],
)
def test_the_alphabet_is_worked_out_and_kept(side, alphabet, blank, gap, case, kept):
    puzzle = puzzle_of(side, side, kept=kept)
    text = case(laid_out(puzzle.givens, gap or "", blank, sign=alphabet.symbol))
    game = only_game(text.replace("\n", "") if gap is None else text)
    assert (game.puzzle, game.alphabet) == (puzzle, alphabet)


@pytest.mark.parametrize(("blank", "sign"), [(" .", "{:2}"), (" 0", "{:2}"), ("00", "{:02}"), ("  .", "{:3}")])
def test_numbers_in_fixed_columns_may_touch(blank, sign):
    puzzle = puzzle_of(4, 4)
    assert only_game(laid_out(puzzle.givens, "", blank, sign=sign.format)).puzzle == puzzle


def test_a_finished_grid_in_groups_is_not_taken_for_candidates():
    grid = full_grid(3, 3)
    assert only_game(framed(grid, gap="", bar=" ", rule="")).puzzle.givens == grid


@pytest.mark.parametrize(
    ("box", "style"),
    [
        ((5, 2), lambda grid: laid_out(grid)),
        ((4, 4), lambda grid: "".join(f"{value:02}" for value in grid)),
        ((4, 4), lambda grid: "".join(f"{value or '.':>2}" for value in grid)),
    ],
)
def test_numbers_over_nine_may_be_packed(box, style):
    puzzle = puzzle_of(*box)
    assert only_game(style(puzzle.givens)).puzzle == puzzle


def test_cells_that_look_like_a_heading_or_bold_type_are_cells():
    lettered = (9, 0, 10, 0, 4, *(0,) * 7, *puzzle_of(4, 3).givens[12:])  # I, J, D: row, column, digit
    assert only_game(laid_out(lettered, " ", sign=Alphabet.LETTERS.symbol)).puzzle.givens == lettered
    starred = (0, 0, 4, 0, 0, 0, 0, 5, 0, 0, *puzzle_of(5, 2).givens[10:])
    text = framed(starred, (5, 2), "", "|", "+-----+-----+", "*", "|{}|").replace("10", "A")
    assert only_game(text).puzzle.givens == starred


def test_a_framed_first_column_that_counts_up_is_not_labels():
    grid = tuple((row + column) % 5 + 1 for row in range(5) for column in range(5))
    assert only_game(laid_out(grid, " | ", row="| {} |")).puzzle.givens == grid

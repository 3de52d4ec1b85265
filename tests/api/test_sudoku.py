import inspect
import json
import os
import pickle
import re
import subprocess
import sys
from itertools import chain, islice

import numpy as np
import pytest
from lzstring import LZString

import sudoku_desktop
from sudoku_desktop import Count, Sudoku
from sudoku_desktop.formats.native.writer import puzzle_object
from tests.solver.cases import KILLER, TEXTBOOK, TEXTBOOK_SOLUTION

LINE = "".join(map(str, TEXTBOOK.givens))
FOUR_WAYS = "1000001002000002"
CAGED = json.dumps(puzzle_object(KILLER))
ENGINES = pytest.mark.parametrize("engine", ["clasp", "highs"])


def flat(grid):
    return tuple(chain(*grid))


def test_a_puzzle_is_the_same_however_it_comes(tmp_path):
    puzzle, path = Sudoku.load(LINE), tmp_path / "monday.sdk"
    puzzle.save(path)
    rows = np.array(TEXTBOOK.givens).reshape(9, 9)
    sources = path, str(path), path.read_bytes(), str(puzzle), puzzle.to_text("sudokupad")
    assert {*map(Sudoku.load, sources), Sudoku(rows), pickle.loads(pickle.dumps(puzzle))} == {puzzle}
    assert (flat(puzzle.givens), repr(puzzle)) == (TEXTBOOK.givens, "<Sudoku 9×9, givens: 30>")


@pytest.mark.parametrize("name", ["a.sudoku", "a.json", "a.txt", "a.csv", "a.PNG"])
def test_the_suffix_picks_a_format_that_loads_again(name, tmp_path):
    Sudoku.load(LINE).save(tmp_path / name)
    assert Sudoku.load(tmp_path / name) == Sudoku.load(LINE)


def test_a_collection_loads_whole_and_says_what_it_skipped():
    text = f"{LINE}\n{LINE[:-1]}\n{LINE[::-1]}\n"
    with pytest.warns(UserWarning, match="Line 2"):
        assert [flat(each.givens) for each in Sudoku.load_all(text)] == [TEXTBOOK.givens, TEXTBOOK.givens[::-1]]


@ENGINES
def test_each_verdict(engine):
    unique, several, none = (Sudoku.load(text).solve(engine=engine) for text in (LINE, FOUR_WAYS, "12.." + "..3." * 3))
    assert (unique.status, flat(unique.solution), unique.other) == ("unique", TEXTBOOK_SOLUTION, None)
    assert several.status == "multiple" and several.solution != several.other is not None
    assert (none.status, none.solution) == ("none", None)
    assert Sudoku.load(CAGED).solve(engine=engine).status == "unique"


@ENGINES
def test_counting_and_listing(engine):
    puzzle = Sudoku.load(FOUR_WAYS)
    assert puzzle.count(engine=engine) == puzzle.count(limit=4, engine=engine) == Count(count=4, exact=True)
    assert puzzle.count(limit=3, engine=engine) == Count(count=3, exact=False)
    assert len(set(puzzle.solutions(engine=engine))) == 4


@ENGINES
def test_a_time_limit_never_passes_for_an_answer(engine):
    puzzle = Sudoku.empty()
    assert puzzle.solve(engine=engine, time_limit=1e-9).status == "undecided"
    assert not puzzle.count(engine=engine, time_limit=0.05).exact
    with pytest.raises(TimeoutError):
        list(puzzle.solutions(engine=engine, time_limit=0.05))


def test_variants_add_their_rules_and_layouts():
    assert Sudoku.empty(box=(2, 2), variants="x").count().count == 48
    assert Sudoku.load("." * 16, variants=["anti-knight"]).count().count == 24
    (grid,) = islice(Sudoku.empty(box=(2, 2), variants="samurai").solutions(), 1)
    assert (len(grid), len(grid[0])) == (8, 8)


def test_a_seed_repeats_its_puzzle_whose_steps_lead_to_its_solution():
    puzzle = Sudoku.generate(box=(3, 2), variants="killer", level="easy", seed=3)
    assert puzzle == Sudoku.generate(box=(3, 2), variants="killer", level="easy", seed=3)
    assert puzzle.rate().level == "easy"
    grid = [list(row) for row in puzzle.givens]
    for row, column, value in chain(*(step.place for step in puzzle.explain())):
        grid[row][column] = value
    assert flat(grid) == flat(puzzle.solve().solution)


def test_a_rule_that_is_not_understood_is_warned_of_in_every_answer():
    puzzle = Sudoku.load(json.dumps(puzzle_object(TEXTBOOK) | {"rules": [{"kind": "words", "text": "Odd rule."}]}))
    assert puzzle.unchecked
    for ask in puzzle.solve, puzzle.count, puzzle.solutions, puzzle.rate, puzzle.explain:
        with pytest.warns(UserWarning, match="not understood") as warned:
            ask()
        assert warned[0].filename == __file__


@pytest.mark.parametrize(
    ("mistake", "kind", "message"),
    [
        (lambda: Sudoku.load("absent.sdk"), FileNotFoundError, "no such file"),
        (lambda: Sudoku.load("hello"), ValueError, "no puzzle in this text"),
        (lambda: Sudoku.load("https://sudokupad.app/abc123"), ValueError, "short link"),
        (lambda: Sudoku.load(f"{LINE}\n{LINE}"), ValueError, "load_all"),
        (lambda: Sudoku.load(LINE, box=(2, 2)), ValueError, "boxes of 2×2"),
        (lambda: Sudoku.load(LINE, variants="killer"), ValueError, "is drawn"),
        (lambda: Sudoku.empty(variants="jigsaw"), ValueError, "is drawn"),
        (lambda: Sudoku.empty(variants="y"), ValueError, "'x', 'windoku'"),
        (lambda: Sudoku.empty(box=3), ValueError, "a width and a height"),
        (lambda: Sudoku(LINE), TypeError, "Sudoku.load"),
        (lambda: Sudoku([[5] * 4] * 4), ValueError, "Invalid value 5"),
        (lambda: Sudoku.generate(level="tricky"), ValueError, "'easy'"),
        (lambda: Sudoku.empty().solve(engine="cbc"), ValueError, "'clasp' or 'highs', not 'cbc'"),
        (lambda: Sudoku.empty().solve(time_limit=0), ValueError, "positive"),
        (lambda: Sudoku.empty().count(limit=0), ValueError, "at least 1"),
        (lambda: Sudoku.empty().rate(), ValueError, "several solutions"),
        (lambda: Sudoku.load(LINE).explain(time_limit=1e-9), TimeoutError, "ran out"),
        (lambda: Sudoku.load(CAGED).to_text("line"), ValueError, "cannot hold"),
        (lambda: Sudoku.load(LINE).save("puzzle.doc"), ValueError, "not 'doc'"),
        (lambda: Sudoku.load(LINE).save("absent/puzzle.sdk"), FileNotFoundError, "folder does not exist"),
    ],
)
def test_a_mistake_raises_one_of_pythons_own_errors(mistake, kind, message):
    with pytest.raises(kind, match=message) as raised:
        mistake()
    assert raised.type is kind


def test_no_signature_names_an_internal_class():
    classes = [getattr(sudoku_desktop, name) for name in sudoku_desktop.__all__ if name != "__version__"]
    members = (each for kind in classes for name, each in inspect.getmembers(kind) if not re.match("_[a-z]", name))
    functions = (getattr(each, "fget", getattr(each, "__func__", each)) for each in members)
    signatures = "".join(str(inspect.signature(each)) for each in functions if inspect.isfunction(each))
    assert set() < set(re.findall(r"sudoku_desktop[\w.]*\.(\w+)", signatures)) <= set(sudoku_desktop.__all__)


def test_a_script_needs_no_main_guard_and_no_display_and_loads_only_what_it_uses(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"""
import sys
import sudoku_desktop
assert "pulp" not in sys.modules
puzzle = sudoku_desktop.Sudoku.load("{FOUR_WAYS}")
answer = puzzle.solve(engine="highs")
assert "PySide6" not in sys.modules
assert puzzle._repr_png_()[0].startswith(b"\\x89PNG")
print(answer._repr_html_())
""")
    bare = {key: value for key, value in os.environ.items() if not key.endswith(("DISPLAY", "QPA_PLATFORM"))}
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, env=bare)
    assert re.fullmatch(r'<img src="data:image/png.*<p>multiple</p>\n', run.stdout), run.stderr


@pytest.mark.parametrize(("layout", "box"), [("samurai", (3, 3)), ("butterfly", (3, 3)), ("shogun", (2, 2))])
def test_overlapping_grids_can_be_given_as_rows(layout, box):
    rows = np.array(Sudoku.empty(box=box, variants=layout).givens)
    rows[0, 0] = 4
    puzzle = Sudoku(rows, variants=layout)
    assert (puzzle.size, puzzle.givens) == (box[0] * box[1], tuple(map(tuple, rows)))


def test_a_box_may_be_an_array():
    assert Sudoku.load(LINE, box=np.array([3, 3])) == Sudoku(Sudoku.load(LINE).givens, box=np.array([3, 3]))


def test_a_link_carries_the_solution_only_if_there_is_just_one():
    def carried(text):
        code = Sudoku.load(text).to_text("fpuzzles").partition("load=")[2].strip()
        return json.loads(LZString.decompressFromBase64(code)).get("solution")

    assert (carried(LINE), carried(FOUR_WAYS)) == (list(TEXTBOOK_SOLUTION), None)


def test_a_wrong_sort_of_argument_is_named(tmp_path):
    with pytest.raises(IsADirectoryError):
        Sudoku.load(tmp_path)
    with pytest.raises(TypeError, match=r"Sudoku\.load"):
        Sudoku(["1...", "....", "....", "...."])
    with pytest.raises(TypeError, match=r"Sudoku\.load"):
        sudoku_desktop.Model(LINE)

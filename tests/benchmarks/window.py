"""How the window feels, by the wall clock. Without a display, such as xvfb-run gives, it is drawn offscreen."""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from unittest import mock

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sudoku_desktop.game import edits, strokes
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import COLOUR_COUNT, Layer, Position
from sudoku_desktop.generator.generate import generate
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.fog import with_lights
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.runtime.processes import SURPLUS_SECONDS
from sudoku_desktop.ui.application import Application
from sudoku_desktop.ui.state.controller import Pen
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.window import MainWindow
from tests.benchmarks.inputs import digits
from tests.benchmarks.measure import Comparison, Memory, PeerMissing

PACKAGED = Path(__file__).parents[2] / "dist" / "sudoku-desktop" / "sudoku-desktop"
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1120, 760)
window.show()
application.exec()
"""
WINDOW = "from sudoku_desktop.ui.launch import main; main()"
FRAME = 1 / 60


@contextmanager
def throwaway_home():
    if sys.platform != "linux":
        raise PeerMissing("Linux, whose user folders can be moved,")
    with tempfile.TemporaryDirectory() as folder:
        variables = {f"XDG_{kind}_HOME": folder for kind in ("DATA", "CONFIG", "STATE")}
        if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
            variables["QT_QPA_PLATFORM"] = "offscreen"
        with mock.patch.dict(os.environ, variables):
            yield Path(folder)


@contextmanager
def open_window():
    with throwaway_home():
        QApplication.instance() or Application("There is no display.")
        window = MainWindow()
        window.show()
        QTest.qWaitForWindowExposed(window)
        wait_until(lambda: window.workspace.analyst.verdict.solutions)
        try:
            yield window
        finally:
            window.close()


def wait_until(condition):
    while not condition():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def seconds_until(act, condition):
    started = time.perf_counter()
    act()
    wait_until(condition)
    return time.perf_counter() - started


def first_paint_seconds(command):
    """Qt's own log says when a window's first picture goes to the screen."""
    environment = os.environ | {"QT_LOGGING_RULES": "qt.widgets.painting=true", "QT_FORCE_STDERR_LOGGING": "1"}
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as process:
        next(line for line in process.stderr if b"Flushing" in line)
        seconds = time.perf_counter() - started
        process.kill()
    return seconds


def launch(_):
    if not PACKAGED.exists():
        raise PeerMissing("the executable (make executable)")
    with throwaway_home():
        commands = [PACKAGED], [sys.executable, "-c", EMPTY_WINDOW]
        ours, theirs = map(median, zip(*(map(first_paint_seconds, commands) for _ in range(21)), strict=True))
    yield Comparison("Launch to first paint, packaged", ours, "an empty PySide6 window", theirs, 1 / 2.2)


async def keep_busy(runner):
    await runner.run("Generating", lambda budget: generate(Recipe((10, 10), effort=100), budget))


def repaint(_):
    puzzle = generate(Recipe((5, 5), seed=1), Budget()).puzzle
    with open_window() as window:
        workspace, paints, times = window.workspace, [], []
        workspace.controller.open(Game.start(puzzle), Pen.VALUES)
        workspace.actions.trigger("fill_marks")
        wait_until(lambda: not workspace.analyst.working)
        window.grid.painted.connect(lambda: paints.append(None))
        flows.start(keep_busy(workspace.background_jobs))
        QTest.qWait(500)
        for cell in [cell for cell, given in enumerate(puzzle.givens) if not given][:100]:
            workspace.controller.select(cell)
            for key in Qt.Key.Key_7, Qt.Key.Key_Down:
                QTest.qWait(10)
                paints.clear()
                times.append(seconds_until(lambda key=key: QTest.keyClick(window.grid, key), lambda: paints))
        busy = workspace.background_jobs.busy
    remark = f"the 95th centile; the median is {median(times) * 1000:.1f} ms"
    work = "A key on a marked 25×25, with a job running"
    yield Comparison(work, quantiles(times, n=20)[-1], "one frame", FRAME, 1, busy, remark)


def drawn_all_over(puzzle):
    """Every line and sign that a grid can hold, in all the colours, over wedges and both kinds of marks."""
    rng, position, shape = random.Random(1), Position.start(puzzle), puzzle.layout.shape
    for stroke in strokes.touching(shape.cells, shape):
        position = strokes.draw(position, [stroke], rng.randint(1, COLOUR_COUNT))
    for value in position.layout.values:
        position = edits.toggle_colour(position, rng.sample(shape.cells, 30), value, beside=True)
        for layer in Layer.MARKS, Layer.NOTES:
            position = edits.toggle_mark(position, layer, rng.sample(shape.cells, 30), value)
    return position


def pen_drawing(_):
    position = drawn_all_over(Puzzle.empty(Layout.boxed(3, 3)))
    shape = position.layout.shape
    with open_window() as window:
        controller, paints, times = window.workspace.controller, [], []
        controller.open(Game(position), Pen.LINES)
        wait_until(lambda: not window.workspace.analyst.working)
        window.grid.painted.connect(lambda: paints.append(None))
        for cell in [cell for cell in shape.cells if (cell + 1) % shape.width]:
            controller.select(cell)
            QTest.qWait(10)
            paints.clear()
            draw = partial(QTest.keyClick, window.grid, Qt.Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
            times.append(seconds_until(draw, lambda: paints))
    remark = f"the 95th centile; the median is {median(times) * 1000:.1f} ms"
    work = "A line on a 9×9 that is full of the pen's drawing"
    yield Comparison(work, quantiles(times, n=20)[-1], "one frame", FRAME, 1, remark=remark)


def fog(_):
    """Each entry changes the rules that are known, as well as the marks of its peers."""
    made = generate(Recipe((3, 3), variants=frozenset(["killer"]), seed=1), Budget())
    position = drawn_all_over(Puzzle(with_lights(made.puzzle.layout, [40]), made.puzzle.givens))
    with open_window() as window:
        controller, paints, times = window.workspace.controller, [], []
        controller.open(Game(position, answer=made.solution), Pen.VALUES)
        wait_until(lambda: not window.workspace.analyst.working)
        window.grid.painted.connect(lambda: paints.append(None))
        cells = random.Random(1).sample(position.layout.shape.cells, 81)
        for turn, cell in enumerate(cells):
            if turn % 9 == 8:
                controller.play(controller.position.cleared(Layer.ENTRIES))
            controller.select(cell)
            QTest.qWait(10)
            paints.clear()
            if not controller.position.givens[cell]:
                enter = partial(QTest.keyClicks, window.grid, str(made.solution[cell]))
                times.append(seconds_until(enter, lambda: paints))
    remark = f"the 95th centile; the median is {median(times) * 1000:.1f} ms"
    work = "An entry that clears fog from a killer, under a full pen drawing"
    yield Comparison(work, quantiles(times, n=20)[-1], "one frame", FRAME, 1, remark=remark)


def typing(inputs):
    times = []
    with open_window() as window:
        analyst = window.workspace.analyst
        for puzzle in inputs.sample(3):
            window.workspace.controller.open(Game.start(puzzle.empty(puzzle.layout)), Pen.CLUES)
            for sign in digits(puzzle):
                seconds = seconds_until(
                    lambda s=sign: QTest.keyClick(window.grid, s), lambda: analyst.verdict.solutions
                )
                times += [seconds] * (sign != "0")
    remark = f"the slowest; the median is {median(times) * 1000:.1f} ms"
    yield Comparison("From a clue typed to its verdict, 9×9", max(times), "an allowance", 0.05, 1, remark=remark)


def megabytes(process, measure):
    """Of a process and all its descendants."""
    folder = Path("/proc", str(process))
    own = int(re.search(rf"^{measure}: +(\d+)", (folder / "smaps_rollup").read_text(), re.MULTILINE)[1]) * 1024 / 1e6
    children = " ".join(each.read_text() for each in folder.glob("task/*/children")).split()
    return own + sum(megabytes(child, measure) for child in children)


def memory(inputs):
    """Resident memory counts a library once for each process that maps it. Proportional memory shares it out."""
    with throwaway_home() as folder:
        (path := folder / "puzzle.txt").write_text(digits(inputs.puzzles[0]))
        with subprocess.Popen([sys.executable, "-c", WINDOW, path]) as window:
            samples = []
            for _ in range(
                round(SURPLUS_SECONDS) + 15
            ):  # until the next puzzle has been made and any second child has gone
                time.sleep(1)
                with suppress(OSError, TypeError):  # A child may end while it is being read.
                    samples.append((megabytes(window.pid, "Rss"), megabytes(window.pid, "Pss")))
            window.kill()
    resident, proportional = samples[-1]
    remark = (
        f"resident; {proportional:.0f} MB proportional; at the peak {max(samples)[0]:.0f} and {max(samples)[1]:.0f}"
    )
    yield Memory("The window and its children, with a 9×9 open", resident, 250, remark)


def listing(inputs):
    def measure(count, folder):
        lines = (digits(inputs.puzzles[index % len(inputs.puzzles)]) for index in range(count))
        (path := folder / f"{count}.sdm").write_text("\n".join(lines))
        with open_window() as window:

            def is_listed():
                return (library := QApplication.activeModalWidget()) and library.model.rowCount() == count

            seconds = seconds_until(lambda: flows.start(window.workspace.documents.read(path)), is_listed)
            QApplication.activeModalWidget().reject()
        return seconds

    with throwaway_home() as folder:
        measure(10, folder)
        few, many = (median(measure(count, folder) for _ in range(3)) for count in (5_000, 50_000))
    yield Comparison("Open and list 50,000 puzzles", many, "ours with 5,000", few, 1 / 10)


BENCHMARKS = [launch, repaint, pen_drawing, fog, typing, memory, listing]

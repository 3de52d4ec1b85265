"""Refusals, and what only a real process can show."""

import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys

import pytest

from sudoku_desktop.assets import asset
from tests.cli.samples import EMPTY, SMALL, TEXTBOOK
from tests.formats.samples import puzzle_of

PROGRAM = "import sys; from sudoku_desktop.cli.main import main; status = main(); {after}; sys.exit(status)"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals as POSIX has them")


def start(*arguments, after="pass", **options):
    command = [sys.executable, "-c", PROGRAM.format(after=after), *map(str, arguments)]
    return subprocess.Popen(command, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options})


@pytest.mark.parametrize(
    "flags",
    [
        ("-d", 1.5),
        ("-d", "nan"),
        ("-w", 0),
        ("-w", 500),
        ("-m", 0),
        ("-n", 0),
        ("--jobs", 0),
        ("--time-limit", 0),
        ("-s", "123"),
    ],
)
def test_bad_input_exits_1_with_a_message(cli, flags):
    run = cli(*flags)
    assert (run.status, run.out) == (1, "")
    assert run.err


def test_closed_standard_streams_are_empty_ones(cli, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    run = cli("-f", "-")
    sys.stdin.close()
    assert (run.status, run.err) == (1, "There is no puzzle: the text is empty.\n")


@pytest.mark.parametrize(
    "flags",
    [
        ("-v", "-q"),
        ("--count", "--rate"),
        ("-s", SMALL, "--generate-only"),
        ("-s", SMALL, "-n", 2),
        ("--json", "--convert", "csv"),
        ("--level", "easy", "--non-unique"),
        ("--answers",),
        ("--content", "solution"),
    ],
)
def test_bad_usage_exits_2(cli, flags):
    assert cli(*flags).status == 2


def test_a_missing_file_and_a_failed_save_exit_1(cli, tmp_path):
    assert cli("-f", tmp_path / "missing").status == 1
    assert cli("-s", SMALL, "-o", tmp_path / "missing" / "out.txt").status == 1


def test_the_input_file_is_never_overwritten(cli, saved):
    saved.write_text(SMALL)
    assert cli("-f", saved, "-o", saved.parent / "." / saved.name).status == 1
    with saved.open() as source, start("-f", "-", "-o", saved, stdin=source) as process:
        assert b"input file" in process.communicate()[1]
    assert saved.read_text() == SMALL


@pytest.mark.parametrize(("flags", "loaded"), [(("--convert", "json"), []), ((), ["pulp"])])
def test_it_loads_no_qt_and_loads_pulp_only_to_solve(flags, loaded):
    after = "print(sorted({'pulp', 'PySide6'} & set(sys.modules)), file=sys.stderr)"
    with start("-s", TEXTBOOK, *flags, after=after) as process:
        assert process.communicate()[1].decode().strip() == str(loaded)


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere the locale names the encoding")
def test_a_pipe_gets_utf_8():
    with start("-f", asset("examples", "09-only-sums.sudoku"), "--explain") as process:
        assert not process.communicate()[0].decode("utf-8").isascii()


def test_a_booklet_is_made_without_a_display(saved):
    hidden = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    flags = "--generate-only", "-n", 5, "--convert", "pdf", "--per-page", 4, "--answers", "-o", saved
    with start(*flags, env=environment) as process:
        assert (process.communicate()[0], process.returncode) == (b"", 0)
    assert len(re.findall(rb"/Type /Page\b", saved.read_bytes())) >= 3


@posix_only
def test_ctrl_c_exits_130_and_leaves_the_older_file(saved):
    saved.write_text("older")
    with start("-s", EMPTY, "-m", -1, "--json", "-o", saved) as process:
        process.stdout.read(1000)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    assert (process.returncode, err) == (130, b"")
    assert out.endswith(b'"complete":false}\n')
    assert [path.read_text() for path in saved.parent.iterdir()] == ["older"]


@posix_only
def test_ctrl_c_in_the_middle_of_an_import_exits_130_quietly():
    interrupt = "lambda event, given: event == 'import' and given[0] == 'msgspec' and signal.raise_signal(2)"
    program = f"import signal, sys; sys.addaudithook({interrupt}); {PROGRAM.format(after='pass')}"
    ended = subprocess.run([sys.executable, "-c", program, "-s", SMALL], capture_output=True)
    assert (ended.returncode, ended.stderr) == (130, b"")


@posix_only
def test_ctrl_c_does_not_reach_an_engine_that_is_starting(cli, monkeypatch):
    process = multiprocessing.get_context("spawn").Process
    really_start = process.start
    monkeypatch.setattr(process, "start", lambda child: (really_start(child), os.kill(child.pid, signal.SIGINT)))
    assert cli("-s", TEXTBOOK, "--engine", "highs", "--json").object["status"] == "unique"


def test_an_engine_that_dies_ends_the_run_with_a_message_and_whole_json(cli, monkeypatch):
    process = multiprocessing.get_context("spawn").Process
    really_start = process.start
    monkeypatch.setattr(process, "start", lambda child: (really_start(child), child.kill()))
    run = cli("-s", TEXTBOOK, "--engine", "highs", "--json")
    assert (run.status, run.object["status"], run.object["complete"]) == (1, "undecided", False)
    assert "ended early" in run.err


def test_a_closed_standard_error_does_not_cost_the_saved_file(saved):
    unread, errors = os.pipe()
    os.close(unread)
    with start("-s", f"{TEXTBOOK}\n{TEXTBOOK[1:]}", "--convert", "sdm", "-o", saved, stderr=errors) as process:
        os.close(errors)
        assert process.wait() == 0
    assert len(saved.read_text()) == 82


@pytest.mark.parametrize("flags", [(), ("-m", 5), ("--count",), ("--check",), ("--rate",), ("--explain",)])
def test_equal_clues_in_the_largest_grid_are_none_with_no_time_to_search(cli, flags):
    givens = puzzle_of(10, 10, kept=0.9).edited([(0, 7), (50, 7)]).givens
    text = json.dumps({"size": 100, "box_width": 10, "box_height": 10, "givens": givens})
    answer = cli("-s", text, "--json", "--time-limit", 1e-9, *flags).object
    assert answer.get("status") == "none" or (answer["count"], answer["exact"]) == (0, True)


def test_a_closed_pipe_ends_an_endless_listing_quietly():
    with start("-s", EMPTY, "-m", -1) as process:
        process.stdout.read(1000)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_closed_pipe_does_not_cost_the_saved_file(saved):
    with start("-s", EMPTY, "-m", 1000, "-o", saved) as process:
        process.stdout.close()
        assert process.wait() == 0
    assert saved.read_text().count("Solution") == 1000


@posix_only
def test_long_work_shows_its_progress_on_a_terminal():
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    with start("-s", EMPTY, "--count", stderr=theirs) as process, os.fdopen(ours, "rb", buffering=0) as terminal:
        os.close(theirs)
        shown = b""
        while not re.search(rb"[1-9]\d* \[00:", shown):
            shown += terminal.read(100)
        process.send_signal(signal.SIGINT)
        assert b"At least" in process.communicate()[0]

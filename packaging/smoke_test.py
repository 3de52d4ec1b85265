"""Runs the built commands as a user would. `make smoke` builds them first; `make test` leaves this file out."""

import json
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest

PROJECT = Path(__file__).parents[1]
BUNDLE = PROJECT / "dist" / "sudoku-desktop"
PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's displays and folders")


@pytest.fixture(autouse=True)
def new_user(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """No settings, no display, and no checkout in the working folder."""
    monkeypatch.chdir(tmp_path)
    for name in "CONFIG", "DATA", "STATE", "CACHE":
        monkeypatch.setenv(f"XDG_{name}_HOME", str(tmp_path / name.lower()))
    for name in "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM":
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def x_server(new_user: None, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    # Xvfb picks a free display, and prints its number when it is ready.
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset"], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        yield
        server.terminate()


def command_line(*arguments: str) -> str:
    command = [str(BUNDLE / "sudoku-desktop-cli"), *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def answer(*arguments: str) -> Any:
    return json.loads(command_line("--json", *arguments))


def wait_until(condition: Callable[[], object], window: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        assert window.poll() is None, "the window ended early"
        assert time.monotonic() < deadline, "the window took too long"
        time.sleep(0.1)


@pytest.mark.parametrize("engine", ["clasp", "highs"])
def test_each_engine_solves(engine: str) -> None:
    solved = answer("-s", PUZZLE, "--engine", engine)
    assert solved["status"] == "unique"
    assert solved["solutions"] == [[int(digit) for digit in SOLUTION]]


def test_a_generated_puzzle_has_the_solution_that_came_with_it() -> None:
    generated = answer("--generate-only", "-w", "4", "-H", "3", "--seed", "1")
    Path("generated.json").write_text(json.dumps(generated))
    solved = answer("-f", "generated.json")
    assert (solved["size"], solved["status"], solved["solutions"]) == (12, "unique", generated["solutions"])


def test_a_compressed_link_is_written_and_read_back() -> None:
    link = command_line("-s", PUZZLE, "--convert", "fpuzzles").strip()
    assert answer("-s", link, "--convert", "json")["givens"] == [int(digit) for digit in PUZZLE]


@pytest.mark.parametrize(("kind", "start"), [("pdf", b"%PDF"), ("png", b"\x89PNG"), ("svg", b"<?xml")])
def test_pictures_need_no_display(kind: str, start: bytes) -> None:
    command_line("-s", PUZZLE, "--convert", kind, "-o", "picture")
    assert Path("picture").read_bytes().startswith(start)


def test_every_resource_is_bundled() -> None:
    def names(folder: Path) -> set[Path]:
        return {path.relative_to(folder) for path in folder.rglob("*")}

    assert names(BUNDLE / "_internal" / "sudoku_desktop" / "resources") == names(PROJECT / "resources")


@linux_only
def test_the_window_without_a_display_points_to_the_command_line() -> None:
    ended = subprocess.run([BUNDLE / "sudoku-desktop"], capture_output=True, text=True)
    assert ended.returncode == 1
    assert "sudoku-desktop-cli" in ended.stderr


@linux_only
@pytest.mark.usefixtures("x_server")
@pytest.mark.parametrize("engine", ["clasp", "highs"])  # HiGHS runs in a child process, which freezing can break
def test_the_window_opens_a_file_solves_it_and_quits_cleanly(engine: str) -> None:
    def shows_the_file() -> bool:
        return subprocess.run(find_window, capture_output=True).returncode == 0

    def has_autosaved_the_solution() -> bool:
        games = [json.loads(each.read_bytes())["game"] for each in Path("data/sudoku-desktop/autosave").glob("*.json")]
        return [game.get("solved") for game in games] == [blanks_filled]

    blanks_filled = [int(value) - int(given) for value, given in zip(SOLUTION, PUZZLE, strict=True)]
    find_window = ["xdotool", "search", "--onlyvisible", "--name", "^Evening"]
    Path("Evening.txt").write_text(PUZZLE)
    Path("config/sudoku-desktop").mkdir(parents=True)
    Path("config/sudoku-desktop/settings.ini").write_text(f"[General]\nengine={engine}\n")
    with subprocess.Popen([BUNDLE / "sudoku-desktop", "Evening.txt"]) as window:
        try:
            wait_until(shows_the_file, window)
            subprocess.run([*find_window, "windowfocus", "--sync"], check=True)
            subprocess.run(["xdotool", "key", "ctrl+Return"], check=True)
            wait_until(has_autosaved_the_solution, window)
            window.send_signal(signal.SIGTERM)
            assert window.wait(30) == 0
        finally:
            window.kill()
    assert not list(Path().rglob("errors.log"))

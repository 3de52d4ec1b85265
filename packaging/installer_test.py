"""Installs, uses and uninstalls the Windows package. It changes the user's registry, so it is run only by name."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import pytest

assert sys.platform == "win32"

import winreg  # noqa: E402

PROJECT = Path(__file__).parents[1]
APP_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\sudoku-desktop"
SUFFIX_KEY = r"Software\Classes\.sudoku"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Sudoku Desktop.lnk")


def is_registered(key: str) -> bool:
    try:
        winreg.OpenKey(winreg.HKEY_CURRENT_USER, key).Close()
    except FileNotFoundError:
        return False
    return True


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def install(folder: Path) -> int:
    (installer,) = (PROJECT / "dist").glob("*-setup.exe")
    return subprocess.call(f'"{installer}" /S /D={folder}')  # NSIS wants this path without quotes


def open_by_type(file: Path) -> subprocess.Popen[bytes]:
    """Runs the command that is registered for the file's suffix."""
    file_type = winreg.QueryValue(winreg.HKEY_CURRENT_USER, SUFFIX_KEY)
    command = winreg.QueryValue(winreg.HKEY_CURRENT_USER, rf"Software\Classes\{file_type}\shell\open\command")
    return subprocess.Popen(command.replace("%1", str(file)))


@pytest.mark.timeout(900)
def test_it_installs_opens_a_file_by_its_type_and_leaves_the_users_data(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    assert not is_registered(APP_KEY), "this would remove the copy that is installed"
    folder, data = tmp_path / "Sudoku Desktop", tmp_path / "data"
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(data))
    assert install(folder) == 0
    assert SHORTCUT.exists()
    assert is_registered(APP_KEY)

    puzzle = shutil.copyfile(PROJECT / "resources/examples/01-first-steps.sudoku", folder / "Mañana 数独.sudoku")
    window = open_by_type(puzzle)
    wait_until(lambda: list(data.glob("*/autosave/*.json")))
    assert install(folder) != 0, "a running program must not be replaced"
    (autosave,) = data.glob("*/autosave/*.json")
    assert json.loads(autosave.read_bytes())["game"]["title"] == "First steps"

    window.kill()
    window.wait()
    (stale := folder / "_internal" / "older.dll").touch()
    assert install(folder) == 0
    assert not stale.exists()

    subprocess.run([folder / "uninstall.exe", "/S"], check=True)  # which goes on as a copy of itself
    wait_until(lambda: not is_registered(APP_KEY))
    assert list(folder.iterdir()) == [puzzle]
    assert autosave.exists()
    assert not SHORTCUT.exists()
    assert not is_registered(SUFFIX_KEY)

"""Runs the built commands as a user would. `make smoke` builds them first; `make test` leaves this file out."""

import ast
import json
import re
import shutil
import signal
import ssl
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from http.server import HTTPServer, SimpleHTTPRequestHandler
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from typing import Any

import pytest
from pi_heif import libheif_version
from PIL import Image

from sudoku_desktop.keeping.storage import load_bytes

PROJECT = Path(__file__).parents[1]
BUNDLE = PROJECT / "dist" / "sudoku-desktop"
APP = PROJECT / "dist" / "Sudoku Desktop.app"
COMMANDS = APP / "Contents" / "MacOS" if sys.platform == "darwin" else BUNDLE
PUZZLE = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CLUES = [int(digit) for digit in PUZZLE]

Probe = Callable[[str], str]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's displays and folders")


@pytest.fixture(autouse=True)
def new_user(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """No settings, no display, and no checkout in the working folder."""
    monkeypatch.chdir(tmp_path)
    for name in "CONFIG", "DATA", "STATE", "CACHE":
        monkeypatch.setenv(f"XDG_{name}_HOME", str(tmp_path / name.lower()))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(tmp_path / "data"))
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


@pytest.fixture(scope="session")
def probe(tmp_path_factory: pytest.TempPathFactory) -> Probe:
    """Runs Python code inside a copy of the bundle, and gives what it printed."""
    folder = shutil.copytree(BUNDLE, tmp_path_factory.mktemp("probe") / "bundle", symlinks=True)
    name = "probe.exe" if sys.platform == "win32" else "probe"
    shutil.copyfile(PROJECT / "build" / "sudoku-desktop" / name, folder / name)
    (folder / name).chmod(0o755)
    return lambda code: subprocess.check_output([folder / name, code], text=True).strip()


@pytest.fixture
def https_server(new_user: None, monkeypatch: pytest.MonkeyPatch) -> Iterator[str]:
    """Serves the working folder on loopback, with a certificate of its own making."""
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=loopback -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), "-keyout", "key.pem", "-out", "certificate.pem"], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("certificate.pem", "key.pem")
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        Thread(target=server.serve_forever).start()
        yield f"https://127.0.0.1:{server.server_port}"
        server.shutdown()


def command_line(*arguments: str) -> str:
    command = [str(COMMANDS / "sudoku-desktop-cli"), *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def answer(*arguments: str) -> Any:
    return json.loads(command_line("--json", *arguments))


def autosaved_games() -> list[Any]:
    return [json.loads(load_bytes(each))["game"] for each in Path("data/sudoku-desktop/autosave").glob("*.json")]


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


def test_workers_start_and_find_the_kinds_of_rule() -> None:
    flags = "--generate-only", "--variant", "thermo", "-n", "2", "--seed", "1", "--json"
    alone = command_line(*flags, "--jobs", "1")
    assert "thermometer" in alone
    assert command_line(*flags, "--jobs", "2") == alone


def test_a_generated_puzzle_has_the_solution_that_came_with_it() -> None:
    generated = answer("--generate-only", "-w", "4", "-H", "3", "--seed", "1")
    Path("generated.json").write_text(json.dumps(generated))
    solved = answer("-f", "generated.json")
    assert (solved["size"], solved["status"], solved["solutions"]) == (12, "unique", generated["solutions"])


def test_a_compressed_link_is_written_and_read_back() -> None:
    link = command_line("-s", PUZZLE, "--convert", "fpuzzles").strip()
    assert answer("-s", link, "--convert", "json")["givens"] == CLUES


def test_two_processes_give_the_same_puzzles_as_one() -> None:
    flags = "--generate-only", "-n", "6", "--seed", "1", "--convert", "sdm"
    shared = command_line(*flags, "--jobs", "2")
    assert (len(shared.split()), shared) == (6, command_line(*flags, "--jobs", "1"))


def test_a_drawing_needs_no_display() -> None:
    drawing = command_line("-s", PUZZLE, "--convert", "svg")
    assert "".join(re.findall(r">(\d)</text>", drawing)) == PUZZLE.replace("0", "")


@pytest.mark.parametrize("kind", ["pdf", "png", "jpg", "webp", "gif", "bmp", "tiff"])
def test_a_picture_that_it_drew_is_read_back(kind: str) -> None:
    if kind == "pdf":
        command_line("-s", PUZZLE, "--convert", "pdf", "-o", "picture.pdf")
    else:
        command_line("-s", PUZZLE, "--convert", "png", "-o", "drawn")
        with Image.open("drawn") as drawn:
            drawn.save(f"picture.{kind}")
    assert answer("-f", f"picture.{kind}", "--convert", "json")["givens"] == CLUES


def test_a_tiff_in_lab_colours_is_read() -> None:
    command_line("-s", PUZZLE, "--convert", "png", "-o", "drawn")
    with Image.open("drawn") as drawn:
        drawn.convert("RGB").convert("LAB").save("lab.tiff")
    assert answer("-f", "lab.tiff", "--convert", "json")["givens"] == CLUES


def test_a_heic_photo_is_read() -> None:
    seen = answer("-f", str(PROJECT / "tests" / "pictures" / "small.heic"))
    assert (seen["size"], seen["status"]) == (4, "unique")


def test_whatever_the_program_imports_on_first_use_is_bundled(probe: Probe) -> None:
    names = set()
    for file in (PROJECT / "sudoku_desktop").rglob("*.py"):
        names.add(".".join(file.relative_to(PROJECT).with_suffix("").parts).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                names.add(node.module)
    on_this_system = sorted(filter(find_spec, names))
    Path("names").write_text(" ".join(on_this_system))
    code = "print(len([__import__(name) for name in open('names').read().split()]))"
    assert int(probe(code)) == len(on_this_system)


def test_a_database_works(probe: Probe) -> None:
    assert probe("import sqlite3; print(*sqlite3.connect('new.db').execute('select 6 * 7').fetchone())") == "42"


def test_it_speaks_the_users_language(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("LANGUAGE", "de")
    assert b"Zeile 1" in subprocess.run([COMMANDS / "sudoku-desktop-cli", "-s", "123"], capture_output=True).stderr


@pytest.mark.parametrize(("language", "cancel"), [("de", "Abbrechen"), ("es", "Cancelar"), ("ja", "キャンセル")])
def test_qt_finds_its_own_translations(probe: Probe, language: str, cancel: str) -> None:
    code = f"""
from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator
application, translator = QCoreApplication(), QTranslator()
translator.load("qtbase_{language}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
print(ascii(translator.translate("QPlatformTheme", "Cancel")))"""
    assert probe(code) == ascii(cancel)


def test_https_works_and_checks_certificates(probe: Probe, https_server: str, monkeypatch: pytest.MonkeyPatch) -> None:
    Path("api/puzzle").mkdir(parents=True)
    Path("api/puzzle/evening").write_text(PUZZLE)
    code = f"""
from sudoku_desktop.formats.short_links import Budget, PuzzleError, fetch
try:
    print(fetch("evening", "{https_server}", Budget()).decode())
except PuzzleError as error:
    print(error)"""
    assert "CERTIFICATE_VERIFY_FAILED" in probe(code)
    monkeypatch.setenv("SSL_CERT_FILE", "certificate.pem")
    assert probe(code) == PUZZLE


def test_the_systems_certificates_are_found(probe: Probe, monkeypatch: pytest.MonkeyPatch) -> None:
    for name in "SSL_CERT_FILE", "SSL_CERT_DIR":
        monkeypatch.delenv(name, raising=False)
    code = """
import os, ssl
folder = ssl.get_default_verify_paths().capath  # whose certificates are loaded only when they are needed
print(len(ssl.create_default_context().get_ca_certs() or os.listdir(folder or "missing")))"""
    assert int(probe(code)) > 0


@pytest.mark.parametrize("shipped", ["resources", "docs"])
def test_every_resource_and_page_is_bundled(shipped: str) -> None:
    def names(folder: Path) -> set[Path]:
        return {path.relative_to(folder) for path in folder.rglob("*")}

    assert names(BUNDLE / "_internal" / "sudoku_desktop" / shipped) >= names(PROJECT / shipped)


def test_the_licences_cover_the_libraries_and_what_they_bring() -> None:
    folder = APP / "Contents/Resources/sudoku_desktop/resources/licences" if APP.exists() else BUNDLE / "licences"
    assert {"Python", "Qt", "Roboto", "numpy", "pi-heif", "pillow", "pulp"} <= {each.name for each in folder.iterdir()}
    assert f"libheif/tree/v{libheif_version()}" in (folder / "pi-heif" / "LICENSES_bundled.txt").read_text()
    assert list(folder.glob("pypdfium2/**/pdfium.txt"))
    assert (folder / "Qt" / "VERSION.txt").read_text().startswith("Qt 6.")


@linux_only
@pytest.mark.parametrize("command", ["sudoku-desktop", "sudoku-desktop-cli"])
def test_a_man_page_names_every_flag(command: str) -> None:
    usage = subprocess.check_output([COMMANDS / command, "--help"], text=True)
    flags = set(re.findall(r"--\w[\w-]*\w", usage)) - {"--help"}
    page = (BUNDLE / "man" / "man1" / f"{command}.1").read_text().replace("\\-", "-")
    assert {"--version"} <= flags <= set(re.findall(r"--\w[\w-]*", page))


@pytest.mark.skipif(sys.platform == "linux", reason="the last test does more there")
def test_the_window_opens_a_file() -> None:
    Path("Evening.txt").write_text(PUZZLE)
    with subprocess.Popen([COMMANDS / "sudoku-desktop", "Evening.txt"]) as window:
        try:
            wait_until(lambda: [game["givens"] for game in autosaved_games()] == [CLUES], window)
        finally:
            window.kill()
    assert not list(Path().rglob("errors.log"))


@linux_only
def test_the_window_without_a_display_points_to_the_command_line() -> None:
    ended = subprocess.run([COMMANDS / "sudoku-desktop"], capture_output=True, text=True)
    assert ended.returncode == 1
    assert "sudoku-desktop-cli" in ended.stderr


@linux_only
@pytest.mark.usefixtures("x_server")
@pytest.mark.parametrize("engine", ["clasp", "highs"])  # HiGHS runs in a child process, which freezing can break
def test_the_window_opens_a_file_solves_it_and_quits_cleanly(engine: str) -> None:
    def shows_the_file() -> bool:
        return subprocess.run(find_window, capture_output=True).returncode == 0

    def has_autosaved_the_solution() -> bool:
        return [game.get("solved") for game in autosaved_games()] == [blanks_filled]

    blanks_filled = [int(value) - int(given) for value, given in zip(SOLUTION, PUZZLE, strict=True)]
    find_window = ["xdotool", "search", "--onlyvisible", "--name", "^Evening"]
    Path("Evening.txt").write_text(PUZZLE)
    Path("config/sudoku-desktop").mkdir(parents=True)
    Path("config/sudoku-desktop/settings.ini").write_text(f"[General]\nengine={engine}\n")
    with subprocess.Popen([COMMANDS / "sudoku-desktop", "Evening.txt"]) as window:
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

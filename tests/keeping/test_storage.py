import os
import stat
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from threading import Timer

import pytest

from sudoku_desktop.keeping import storage
from sudoku_desktop.keeping.storage import clear_drafts, load_bytes, write_atomically
from sudoku_desktop.puzzle.errors import PuzzleError

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "saves" / "old.sudoku"
    path.parent.mkdir()
    path.write_bytes(b"old")
    return path


def test_chunks_replace_the_file_and_leave_nothing_else(old):
    write_atomically(old, iter([b"ne", b"w"]))
    assert (old.read_bytes(), list(old.parent.iterdir())) == (b"new", [old])


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), PuzzleError("No space for it")])
def test_a_failure_part_of_the_way_leaves_the_old_file(old, error):
    def chunks():
        yield b"new"
        raise error

    with pytest.raises(PuzzleError, match="No space"):
        write_atomically(old, chunks())
    assert (old.read_bytes(), list(old.parent.iterdir())) == (b"old", [old])


@pytest.mark.parametrize(("refusals", "content"), [(3, b"new"), (99, b"old")])
def test_a_file_that_another_program_holds_is_waited_for_but_not_for_long(old, monkeypatch, refusals, content):
    attempts, replace = iter(range(99)), os.replace

    def held(*paths):
        if next(attempts) < refusals:
            raise PermissionError(13, "Access is denied")
        replace(*paths)

    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr(storage.time, "sleep", lambda _: None)
    with pytest.raises(PuzzleError, match="denied") if content == b"old" else nullcontext():
        write_atomically(old, b"new")
    assert (old.read_bytes(), list(old.parent.iterdir())) == (content, [old])


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows shuts others out of an open file")
@pytest.mark.parametrize("sharing", [0, 1, 3], ids=["nothing", "reading", "reading and writing"])
def test_a_file_that_a_scanner_holds_is_written_and_read_once_it_lets_go(old, sharing):
    import _winapi as windows

    def scan():
        handle = windows.CreateFile(str(old), windows.GENERIC_READ, sharing, 0, windows.OPEN_EXISTING, 0, 0)
        scanner = Timer(0.1, windows.CloseHandle, [handle])
        scanner.start()
        return scanner

    scan()
    write_atomically(old, b"new")
    scanner = scan()
    assert load_bytes(old) == b"new"
    scanner.join()


@posix_only
def test_a_draft_is_cleared_once_its_writer_is_killed_and_not_before(old):
    code = (
        "import sys, pathlib; from sudoku_desktop.keeping.storage import write_atomically;"
        "write_atomically(pathlib.Path(sys.argv[1]), (print(flush=True) or input() for _ in 'a'))"
    )
    with subprocess.Popen([sys.executable, "-c", code, old], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        clear_drafts(old.parent)
        while_alive = len(list(old.parent.iterdir()))
        writer.kill()
    clear_drafts(old.parent)
    assert (while_alive, old.read_bytes(), list(old.parent.iterdir())) == (2, b"old", [old])


@posix_only
def test_a_draft_that_is_cleared_before_it_is_held_is_begun_again(old, monkeypatch):
    flock = storage.fcntl.flock

    def overtaken(*arguments):
        monkeypatch.setattr(storage.fcntl, "flock", flock)
        clear_drafts(old.parent)
        flock(*arguments)

    monkeypatch.setattr(storage.fcntl, "flock", overtaken)
    write_atomically(old, b"new")
    assert (old.read_bytes(), list(old.parent.iterdir())) == (b"new", [old])


@pytest.mark.parametrize(
    ("name", "content", "is_old", "is_cleared"),
    [
        (".0123456789abcdef.tmp", b'{\n "format": "sudoku-desktop",', True, True),
        (".0123456789abcdef.tmp", b'{\n "format": "sudoku-desktop",', False, False),
        (".0123456789abcdef.tmp", b"another program's", True, False),
        (".notes.tmp", b'{\n "format": "sudoku-desktop",', True, False),
    ],
)
def test_an_unsigned_draft_is_cleared_only_if_it_is_ours_and_abandoned(tmp_path, name, content, is_old, is_cleared):
    (tmp_path / name).write_bytes(content)
    if is_old:
        os.utime(tmp_path / name, (0, 0))
    clear_drafts(tmp_path)
    assert (tmp_path / name).exists() != is_cleared


def test_a_missing_folder_or_a_folder_in_the_way_is_named(old):
    with pytest.raises(PuzzleError, match="folder does not exist"):
        write_atomically(old.parent / "missing" / "new", b"new")
    with pytest.raises(PuzzleError, match="Cannot write"):
        write_atomically(old.parent, b"new")


@posix_only
def test_permissions_and_symbolic_links_are_kept(old):
    old.chmod(0o640)
    link = old.with_name("link")
    link.symlink_to(old)
    write_atomically(link, b"new")
    assert (link.is_symlink(), old.read_bytes(), stat.S_IMODE(old.stat().st_mode)) == (True, b"new", 0o640)


@posix_only
def test_standard_output_is_written_to_and_not_replaced(capfd):
    write_atomically(Path("/dev/stdout"), b"new")
    assert capfd.readouterr().out == "new"


def test_the_folders_are_the_users_own_and_are_not_created(home):
    folders = {storage.puzzles_folder(), storage.autosave_folder(), storage.config_folder(), storage.log_folder()}
    assert len(folders) == 4
    assert all(folder.is_relative_to(home) for folder in folders)
    assert not home.exists()


def test_loading_names_a_missing_file_a_folder_and_the_size_limit(old):
    assert load_bytes(old) == b"old"
    os.truncate(old, 64 * 1024 * 1024 + 1)
    for path, cause in (old.with_name("gone"), "no such file"), (old.parent, "folder"), (old, "64 MB"):
        with pytest.raises(PuzzleError, match=cause):
            load_bytes(path)


@posix_only
def test_a_pipe_is_read_whole_and_an_endless_device_is_refused():
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb"):
        with os.fdopen(writing, "wb") as pipe:
            pipe.write(b"no size is told")
        assert load_bytes(Path(f"/dev/fd/{reading}")) == b"no size is told"
    with pytest.raises(PuzzleError, match="64 MB"):
        load_bytes(Path("/dev/zero"))

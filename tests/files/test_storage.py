import os
import stat
from pathlib import Path

import pytest

from sudoku_desktop.files import storage
from sudoku_desktop.files.reading import load_bytes
from sudoku_desktop.files.storage import write_atomically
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

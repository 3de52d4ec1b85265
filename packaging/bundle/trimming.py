"""What PyInstaller would collect though the program never uses it. Qt's plugins are chosen in `hooks/`."""

import subprocess
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from bundle import Entry
from sudoku_desktop.words import languages

UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
    *(f"PIL.{name}" for name in ("_avif", "_imagingft", "_imagingmath", "_imagingtk", "ImageShow")),
    *("future.backports", "future.moves"),  # lzstring's support for Python 2
    "_hashlib",  # it would load OpenSSL at every start, and hashlib has its own SHA-2
    *("asyncio", "curses", "dbm", "distutils", "doctest", "pdb", "pydoc", "readline", "test"),
    *("tkinter", "unittest", "xmlrpc"),
    # Optional imports of our dependencies, which are found whenever a development tool has installed them.
    *("IPython", "cffi", "matplotlib", "pandas", "pkg_resources", "pytest", "rich", "setuptools", "yaml"),
]

UNUSED_FILES = ("pulp/solverdir/*", "PySide6/*translations/*", "*/opengl32sw.dll")
KEPT_FILES = tuple(f"*/qtbase_{language}.qm" for language in languages())  # Qt's words for its own dialogs

# Other system libraries come from the user's system, since they must match its drivers, fonts and certificates.
# These are small, and either often missing or named differently from one distribution to the next.
BUNDLED_SYSTEM_LIBRARIES = [
    *("libbz2.*", "libffi.*", "liblzma.*", "libmpdec.*"),
    *(f"libxcb-{name}.*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")),
]

# These lose their debugging symbols. Stripping corrupts some others, such as OpenBLAS, and Qt is shipped unmodified.
STRIPPED_LIBRARIES = [
    *("libpython*", "python3*/lib-dynload/*.so", "numpy/_core/_multiarray_umath.*.so"),
    *("PIL/_imaging.*.so", "pypdfium2_raw/*.so", "_pi_heif.*.so"),
]


def used_files(files: Iterable[Entry]) -> list[Entry]:
    def is_among(file: Entry, patterns: Iterable[str]) -> bool:
        return any(fnmatch(PurePath(file[0]).as_posix(), pattern) for pattern in patterns)

    return [file for file in files if is_among(file, KEPT_FILES) or not is_among(file, UNUSED_FILES)]


def needed_hooks(scripts: Iterable[Entry]) -> list[Entry]:
    """The run-time hooks, less those that would only slow every start."""
    needless = {"pyi_rth_inspect"}  # nothing reads its own source; pkgutil's stays, to list the kinds of rule
    needless.add("pyi_rth_multiprocessing")  # entry/frozen_process.py imports it when it is needed
    if sys.platform == "linux":
        needless.add("pyi_rth_pyside6")  # it loads Qt even for the command line, and Qt finds its plugins unaided
    return [script for script in scripts if script[0].startswith("pyi_rth_") and script[0] not in needless]


def strip_libraries(contents: Path) -> None:
    libraries = [library for pattern in STRIPPED_LIBRARIES for library in contents.glob(pattern)]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)

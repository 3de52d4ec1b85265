"""What PyInstaller would collect though the program never uses it. Qt's plugins are chosen in `hooks/`."""

import subprocess
import sys
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path, PurePath

from bundle import Entry

UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL"),
    *("numpy.f2py", "numpy.fft", "numpy.polynomial", "numpy.random", "numpy.testing"),
    # Without these two, OpenSSL stays out; hashlib has its own SHA-2.
    *("ssl", "_hashlib"),
    *("asyncio", "curses", "dbm", "distutils", "doctest", "pdb", "pydoc", "readline", "sqlite3", "test"),
    *("tkinter", "unittest", "xmlrpc"),
    # Optional imports of our dependencies, which are found whenever a development tool has installed them.
    *("IPython", "PIL", "cffi", "matplotlib", "pandas", "pkg_resources", "pytest", "rich", "setuptools", "yaml"),
]

UNUSED_FILES = ("pulp/solverdir/*", "PySide6/*translations/*", "*/opengl32sw.dll")

# Other system libraries come from the user's system, since they must match its drivers, fonts and keyboard data.
# These are small, and either often missing or named differently from one distribution to the next.
BUNDLED_SYSTEM_LIBRARIES = [
    *("libbz2.*", "libffi.*", "liblzma.*", "libmpdec.*"),
    *(f"libxcb-{name}.*" for name in ("cursor", "icccm", "image", "keysyms", "render-util", "util")),
]


def used_files(files: Iterable[Entry]) -> list[Entry]:
    return [file for file in files if not any(fnmatch(PurePath(file[0]).as_posix(), each) for each in UNUSED_FILES)]


def needed_hooks(scripts: Iterable[Entry]) -> list[Entry]:
    """The run-time hooks, less those that would only slow every start."""
    needless = {"pyi_rth_inspect", "pyi_rth_pkgutil"}  # nothing reads its own source or lists its modules
    needless.add("pyi_rth_multiprocessing")  # entry/frozen_process.py imports it when it is needed
    if sys.platform == "linux":
        needless.add("pyi_rth_pyside6")  # it loads Qt even for the command line, and Qt finds its plugins unaided
    return [script for script in scripts if script[0].startswith("pyi_rth_") and script[0] not in needless]


def strip_interpreter(contents: Path) -> None:
    """Drop Python's debugging symbols. The wheels' libraries are left alone, as stripping corrupts some."""
    libraries = [*contents.glob("libpython*"), *contents.glob("python3*/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)

# ruff: noqa: F821 (PyInstaller runs this file with its own names defined)
"""Builds dist/sudoku-desktop/, in which both commands share one set of libraries, and on macOS an app bundle."""

import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)

from bundle import macos, trimming, windows
from bundle.icons import render_icon
from bundle.licences import BUNDLED, gather_licences
from bundle.manuals import write_manuals
from bundle.shiboken import precompile_shiboken

from sudoku_desktop import __version__

packaging, work = Path(SPECPATH), Path(workpath)
run_time_hooks = Path(HOMEPATH, "PyInstaller", "hooks", "rthooks")
icon = None if sys.platform == "linux" else str(render_icon(1024, work / "icon.png"))

analysis = Analysis(
    [packaging / "entry" / f"{script}.py" for script in ("window", "command_line", "probe")],
    pathex=[str(packaging.parent), str(run_time_hooks)],
    datas=[
        *((packaging.parent / folder, f"sudoku_desktop/{folder}") for folder in ("resources", "docs")),
        *collect_data_files("sudoku_desktop", includes=["**/*.pyi"]),  # They list the modules that load lazily.
    ],
    # Many of our own modules are loaded by name, when first used.
    hiddenimports=["sqlite3", *collect_submodules("sudoku_desktop")],
    hookspath=[packaging / "hooks"],
    excludes=trimming.UNUSED_MODULES,
    optimize=2,  # leaves out docstrings and asserts
    noarchive=sys.platform == "linux",  # loose modules load faster, where no virus scanner reads each one
)
if sys.platform == "linux":
    analysis.exclude_system_libraries(trimming.BUNDLED_SYSTEM_LIBRARIES)
files = trimming.used_files(analysis.binaries + analysis.datas)
files += gather_licences(analysis.pure + files, work)
modules = PYZ(analysis.pure)


def command(name: str, script: str, *, console: bool) -> EXE:
    scripts = trimming.needed_hooks(analysis.scripts) + [each for each in analysis.scripts if each[0] == script]
    version = windows.version_resource(name) if sys.platform == "win32" else None
    # No UPX: packed libraries would be unpacked at every start.
    return EXE(
        modules, scripts, name=name, console=console, icon=icon, version=version, exclude_binaries=True, upx=False
    )


command("probe", "probe", console=True)  # for the smoke test alone, so it stays in build/
collection = COLLECT(
    command("sudoku-desktop", "window", console=False),
    command("sudoku-desktop-cli", "command_line", console=True),
    files,
    name="sudoku-desktop",
    upx=False,
)
folder = Path(collection.name)

if sys.platform == "win32":
    shutil.copytree(folder / "_internal" / BUNDLED, folder / "licences")
elif sys.platform == "linux":
    (folder / "licences").symlink_to("_internal" / BUNDLED)
    write_manuals(folder / "man" / "man1")
    trimming.strip_libraries(folder / "_internal")
    precompile_shiboken(folder)
elif sys.platform == "darwin":
    BUNDLE(
        collection,
        [(f"man/man1/{page.name}", str(page), "DATA") for page in write_manuals(work / "man")],
        name="Sudoku Desktop.app",
        icon=icon,
        version=__version__,
        bundle_identifier=macos.IDENTIFIER,
        info_plist=macos.INFO_PLIST,
    )

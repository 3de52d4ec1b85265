"""The licence of everything in the bundle, gathered from what was really collected."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path, PurePath

import pi_heif
import PySide6
from PySide6.QtCore import qVersion

from bundle import Entry

PROJECT = Path(__file__).parents[2]
LICENCE_NAME = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
WRITTEN = PROJECT / "resources" / "licences"  # for what no wheel speaks for: Qt, the font and the network
BUNDLED = PurePath("sudoku_desktop", "resources", "licences")
HEIF_NOTICE = PurePath("pi-heif", "LICENSES_bundled.txt")
COVERED_BY_PROJECT = {"pyside6-essentials", "shiboken6", "sudoku-desktop"}


def gather_licences(collected: Iterable[Entry], work: Path) -> list[Entry]:
    """The files that join the written ones, where the window shows them, with a folder for each component."""
    entries = list(collected)
    own = [(PurePath("sudoku-desktop", "LICENSE"), PROJECT / "LICENSE"), (PurePath("Python", "LICENSE"), _python())]
    # pi-heif's wheel names the licence of its libraries, but does not hold the text.
    own += [(PurePath("pi-heif", name), WRITTEN / "Qt" / name) for name in ("LGPL-3.0.txt", "GPL-3.0.txt")]
    own.append((PurePath("Qt", "VERSION.txt"), _qt_version(work)))
    sources = dict([*own, *_distributions(entries), *_system_libraries(entries)])
    if HEIF_NOTICE in sources:
        corrected = work / HEIF_NOTICE.name
        corrected.write_text(with_shipped_versions(sources[HEIF_NOTICE].read_text("utf-8")), "utf-8")
        sources[HEIF_NOTICE] = corrected
    return [(str(BUNDLED / name), str(source), "DATA") for name, source in sources.items()]


def with_shipped_versions(notice: str) -> str:
    """The LGPL asks for the source of what is shipped, and pi-heif's notice links to older releases than it holds."""
    info = pi_heif.libheif_info()
    versions = {"libheif": info["libheif"], "libde265": info["decoders"]["libde265"].split()[-1]}
    for library, version in versions.items():
        notice = re.sub(rf"(?<=/{library}/tree/v)[0-9.]+", version, notice)
    return notice


def _qt_version(work: Path) -> Path:
    (file := work / "qt-version.txt").write_text(f"Qt {qVersion()}, PySide6 {PySide6.__version__}\n")
    return file


def _python() -> Path:
    in_library = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    return in_library if in_library.exists() else Path(sys.base_prefix, "LICENSE.txt")


def _distributions(entries: list[Entry]) -> Iterator[tuple[PurePath, Path]]:
    owners = metadata.packages_distributions()
    packages = {PurePath(name).parts[0].partition(".")[0] for name, _, _ in entries}
    names = {"pyinstaller", *(_normal(owner) for package in packages for owner in owners.get(package, ()))}
    for name in names - COVERED_BY_PROJECT:
        files = [file for file in metadata.files(name) or () if _is_licence(file)]
        if not files:
            raise LookupError(f"{name} is in the bundle, but its wheel has no licence file.")
        for file in files:
            yield PurePath(name, *(part for part in file.parts[1:] if part != "licenses")), Path(str(file.locate()))


def _normal(distribution: str) -> str:
    return re.sub(r"[_.]", "-", distribution.lower())


def _is_licence(file: metadata.PackagePath) -> bool:
    return file.parts[0].endswith(".dist-info") and any(map(LICENCE_NAME.search, file.parts[1:]))


def _system_libraries(entries: list[Entry]) -> Iterator[tuple[PurePath, Path]]:
    if not shutil.which("dpkg-query"):
        return
    for _, source, kind in entries:
        if kind == "BINARY" and source.startswith(("/lib", "/usr/lib")):
            # By its name alone, since dpkg may know the folder as either /lib or /usr/lib.
            found = subprocess.run(["dpkg-query", "--search", f"*/{Path(source).name}"], capture_output=True, text=True)
            package = found.stdout.partition(":")[0]
            if (copyright_file := Path("/usr/share/doc", package, "copyright")).exists():
                yield PurePath(package, "copyright"), copyright_file

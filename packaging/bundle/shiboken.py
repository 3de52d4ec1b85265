"""PySide's binding layer compiles its embedded Python at every start, unless it finds that unpacked beside it."""

import compileall
import os
import subprocess
from pathlib import Path
from py_compile import PycInvalidationMode


def precompile_shiboken(folder: Path) -> None:
    # Any use of Qt unpacks it when SBK_EMBED is 0.
    command: list[str | Path] = [folder / "sudoku-desktop-cli", "-s", "." * 16, "--convert", "svg"]
    subprocess.run(command, env=os.environ | {"SBK_EMBED": "0"}, capture_output=True, check=True)
    unpacked = folder / "_internal" / "shiboken6" / "files.dir"
    # Packing changes the files' dates, so the compiled code must not depend on them.
    mode = PycInvalidationMode.UNCHECKED_HASH
    compileall.compile_dir(unpacked, ddir=unpacked.name, force=True, quiet=1, invalidation_mode=mode)

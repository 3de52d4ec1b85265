import os
import sys

import platformdirs
import pytest

from sudoku_desktop.assets import asset
from sudoku_desktop.ui.application import QT_ARGUMENTS
from sudoku_desktop.words import ENGLISH, in_language

os.environ |= {"QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}
if sys.platform == "win32":  # where the offscreen platform has no fonts but those in this folder
    os.environ["QT_QPA_FONTDIR"] = str(asset("fonts"))


@pytest.fixture(scope="session")
def qapp_args():
    return QT_ARGUMENTS


@pytest.fixture(scope="session", autouse=True)
def application(qapp):
    """Made first, or an export would make one without widgets."""
    return qapp


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Throwaway user folders: for this process and its children."""
    folder = tmp_path_factory.getbasetemp() / f"home-{os.urandom(4).hex()}"
    for function, kind in ("user_data_path", "data"), ("user_config_path", "config"), ("user_log_path", "state"):
        monkeypatch.setattr(platformdirs, function, lambda name, kind=kind, **_: folder / kind / name)
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(folder / kind))
    monkeypatch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(folder / "data"))
    return folder


@pytest.fixture(autouse=True)
def english():
    """A window or a command chooses the language for the whole process."""
    with in_language(ENGLISH):
        yield

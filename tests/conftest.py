import os

import platformdirs
import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(scope="session", autouse=True)
def application(qapp):
    """Made first, or an export would make one without widgets."""
    return qapp


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Throwaway user folders: in this process on any system, and in its children where XDG names them."""
    folder = tmp_path_factory.getbasetemp() / f"home-{os.urandom(4).hex()}"
    for function, kind in ("user_data_path", "data"), ("user_config_path", "config"), ("user_log_path", "state"):
        monkeypatch.setattr(platformdirs, function, lambda name, kind=kind, **_: folder / kind / name)
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(folder / kind))
    return folder

"""Replaces PyInstaller's hook. A plugin left out here also leaves out the libraries that only it needs."""

from fnmatch import fnmatch
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

# By folder. PNG is built into Qt, and widgets are drawn without OpenGL.
WANTED_PLUGINS = {
    "platforms": ("*xcb*", "*wayland*", "*offscreen*", "*windows*", "*cocoa*"),
    "platforminputcontexts": ("*compose*", "*ibus*"),
    "platformthemes": ("*xdgdesktopportal*",),  # the desktop's file dialogs and dark mode, without GTK
    "wayland-decoration-client": ("*",),
    "wayland-shell-integration": ("*xdg-shell*",),
    "iconengines": ("*svg*",),
    "imageformats": ("*svg*",),
}


def _is_wanted(plugin: Path) -> bool:
    return any(fnmatch(plugin.name, pattern) for pattern in WANTED_PLUGINS.get(plugin.parent.name, ()))


hiddenimports, _plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in _plugins if _is_wanted(Path(source))]

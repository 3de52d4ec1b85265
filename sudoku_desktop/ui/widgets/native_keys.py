"""Keys as each system has them. On macOS, what Qt calls Ctrl is the Command key."""

import sys

from sudoku_desktop.words import trc

# macOS keeps these for hiding the program, for Spotlight and for showing the desktop.
_ON_MACOS = {"Ctrl+H": "Ctrl+I", "Ctrl+Space": "Ctrl+Shift+Space", "F11": "Ctrl+Meta+F"}


def native_shortcut(shortcut: str) -> str:
    return _ON_MACOS.get(shortcut, shortcut) if sys.platform == "darwin" else shortcut


def native_key_names() -> dict[str, str]:
    """What to replace in a text that names keys, in this order. Ctrl-C in a terminal is the same everywhere."""
    if sys.platform != "darwin":
        return {}
    return {**_ON_MACOS, "Ctrl+Meta+": "⌃⌘", "Ctrl": "⌘", trc("key", "Ctrl"): "⌘", "⌘-C": "Ctrl-C", "Alt+": "⌥+"}


def with_native_keys(text: str) -> str:
    for name, native in native_key_names().items():
        text = text.replace(name, native)
    return text

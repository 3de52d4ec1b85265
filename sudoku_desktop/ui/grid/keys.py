"""The grid's keyboard."""

import sys
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from sudoku_desktop.ui.controller import Controller, Mode, Pen
from sudoku_desktop.ui.grid.typist import Typist

Key, Modifier = Qt.Key, Qt.KeyboardModifier

# The row of digit keys by position, since Shift and the layout change what they type.
_TOP_ROW_CODES = {"darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29), "win32": range(2, 12)}.get(
    sys.platform, range(10, 20)
)
TOP_ROW = dict(zip(_TOP_ROW_CODES, "1234567890", strict=True))


def digit_of(event: QKeyEvent) -> tuple[str, Pen | None] | None:
    """The digit on a key, and the pen that its modifiers ask for.

    A key that types a digit is that digit, even if it took Shift, as on AZERTY.
    """
    modifiers = event.modifiers()
    if modifiers & (Modifier.AltModifier | Modifier.MetaModifier):
        return None
    types_digit = Key.Key_0 <= event.key() <= Key.Key_9
    place = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    digit = chr(event.key()) if types_digit else TOP_ROW.get(place)
    if digit is None:
        return None
    if modifiers & Modifier.ControlModifier:
        return digit, Pen.MARKS
    shift_is_extra = not (event.text().isdecimal() and not modifiers & Modifier.KeypadModifier)
    return digit, Pen.NOTES if modifiers & Modifier.ShiftModifier and shift_is_extra else None


def outranks_shortcuts(event: QKeyEvent, controller: Controller) -> bool:
    return digit_of(event) is not None or (event.key() == Key.Key_Escape and bool(controller.pending))


def press(event: QKeyEvent, controller: Controller, typist: Typist) -> bool:
    """Act on a key. Says whether it was the grid's."""
    key, modifiers = event.key(), event.modifiers()
    commands: dict[int, Callable[[], None]] = {
        Key.Key_Space: typist.space,
        Key.Key_Return: typist.confirm,
        Key.Key_Enter: typist.confirm,
        Key.Key_Backspace: typist.backspace,
        Key.Key_Delete: typist.erase,
        Key.Key_Escape: lambda: controller.set_pending(""),
    }
    if digit := digit_of(event):
        typist.type(digit[0], digit[1] if controller.mode is Mode.PLAY else None)
    elif (target := _cursor_target(key, controller.cursor, controller.layout.size)) is not None:
        typist.commit()
        controller.select(target, controller.selection if modifiers & Modifier.ShiftModifier else ())
    elif modifiers & (Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier):
        return False
    elif key in commands:
        commands[key]()
    elif len(event.text()) == 1 and event.text().isprintable():
        keypad_point = modifiers & Modifier.KeypadModifier and event.text() == ","
        typist.type("." if keypad_point else event.text())
    else:
        return False
    return True


def _cursor_target(key: int, cursor: int, size: int) -> int | None:
    row, column = divmod(cursor, size)
    targets: dict[int, tuple[int, int]] = {
        Key.Key_Left: (row, column - 1),
        Key.Key_Right: (row, column + 1),
        Key.Key_Up: (row - 1, column),
        Key.Key_Down: (row + 1, column),
        Key.Key_Home: (row, 0),
        Key.Key_End: (row, -1),
        Key.Key_PageUp: (0, column),
        Key.Key_PageDown: (-1, column),
    }
    return targets[key][0] % size * size + targets[key][1] % size if key in targets else None

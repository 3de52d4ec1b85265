"""The application's icon as a bitmap, for systems that take no SVG."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from sudoku_desktop.assets import asset

DRAWING = asset("icons", "sudoku-desktop.svg")


def render_icon(side: int, path: Path) -> Path:
    """Write a PNG. PyInstaller makes the Windows and macOS formats from one, with Pillow."""
    picture = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(str(DRAWING)).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not picture.save(str(path)):
        raise OSError(f"Could not write {path}.")
    return path

"""The themes and the size of text: the palette, the style sheet and the icons."""

from dataclasses import asdict, dataclass, replace
from functools import cache, lru_cache
from string import Template

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from sudoku_desktop.assets import asset
from sudoku_desktop.render.colours import DARK, HIGH_CONTRAST, LIGHT, Scheme
from sudoku_desktop.render.lettering import with_symbols
from sudoku_desktop.ui.settings import Appearance, Preferences

ICON_SIDE = 20
SMALLEST_FONT = 10  # points; hints are sentences, and the usual 9 makes them a strain
TEXT_SIZES = 100, 115, 130, 150  # per cent; with more, the dialogs would not fit a laptop's screen


@dataclass(frozen=True)
class Chrome:
    """The colours around the grid."""

    window: str
    card: str
    sunken: str
    hover: str
    border: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    good: str
    warning: str
    bad: str
    special: str


LIGHT_CHROME = Chrome(
    window="#f3f4f7",
    card="#ffffff",
    sunken="#e6e9ef",
    hover="#e4ebf9",
    border="#d5d9e1",
    text="#1b212c",
    muted="#565f6e",
    disabled="#a1a8b4",
    accent="#2159d8",
    on_accent="#ffffff",
    good="#15803d",
    warning="#b45309",
    bad="#c5221a",
    special="#7c3aed",
)
DARK_CHROME = Chrome(
    window="#15181e",
    card="#1e222b",
    sunken="#0e1015",
    hover="#2b3548",
    border="#363d4b",
    text="#e9ecf2",
    muted="#a3acbb",
    disabled="#5d6574",
    accent="#7eaaff",
    on_accent="#0d1526",
    good="#5fd68d",
    warning="#f3b95a",
    bad="#ff8f87",
    special="#c0a2ff",
)
CONTRAST_CHROME = Chrome(
    window="#000000",
    card="#000000",
    sunken="#242424",
    hover="#14306e",
    border="#d0d0d0",
    text="#ffffff",
    muted="#ececec",
    disabled="#8c8c8c",
    accent="#ffe500",
    on_accent="#000000",
    good="#7dffa4",
    warning="#ffd24d",
    bad="#ffb3ad",
    special="#e0ccff",
)
THEMES = {
    Appearance.LIGHT: (LIGHT_CHROME, LIGHT),
    Appearance.DARK: (DARK_CHROME, DARK),
    Appearance.HIGH_CONTRAST: (CONTRAST_CHROME, HIGH_CONTRAST),
}

_in_use, _text_scale = Appearance.LIGHT, 1.0
_has_letters = False


def chrome() -> Chrome:
    return THEMES[_in_use][0]


def scheme() -> Scheme:
    return _with_letters(THEMES[_in_use][1]) if _has_letters else THEMES[_in_use][1]


@cache
def _with_letters(plain: Scheme) -> Scheme:
    return replace(plain, shows_aids=True)


def scaled(pixels: float) -> int:
    """A length that grows with the size of the text."""
    return round(pixels * _text_scale)


def apply_theme(preferences: Preferences) -> bool:
    """Says whether it changed. The palette is ours, since Qt's colour scheme does nothing on a bare X server."""
    global _in_use, _text_scale, _has_letters
    letters_changed, _has_letters = _has_letters != preferences.line_letters, preferences.line_letters
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    _in_use = _system_appearance() if preferences.appearance is Appearance.SYSTEM else preferences.appearance
    _text_scale = min(max(preferences.text_size, min(TEXT_SIZES)), max(TEXT_SIZES)) / 100
    font = with_symbols(_system_font())
    font.setPointSizeF(points := max(font.pointSizeF(), SMALLEST_FONT) * _text_scale)
    sizes = {
        "huge": f"{points * 2}pt",
        "large": f"{points * 1.25}pt",
        "reading": f"{points * 1.1}pt",
        "tick": f"{scaled(12)}px",
    }
    sheet = Template(asset("style.qss").read_text(encoding="utf-8")).substitute(asdict(chrome()), **sizes)
    if sheet == application.styleSheet():
        return letters_changed
    application.setFont(font)
    application.setPalette(_palette(chrome()))
    application.setStyleSheet(sheet)
    return True


def _system_appearance() -> Appearance:
    hints = QGuiApplication.styleHints()
    knows_contrast = hasattr(hints, "accessibility")  # from Qt 6.10
    if knows_contrast and hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return Appearance.HIGH_CONTRAST
    return Appearance.DARK if hints.colorScheme() == Qt.ColorScheme.Dark else Appearance.LIGHT


@cache
def _system_font() -> QFont:
    """As it was before the first theme."""
    return QApplication.font()


def _palette(colours: Chrome) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.card), QColor(colours.window))
    for colour, roles in (
        (colours.card, (role.Base, role.Button, role.ToolTipBase)),
        (colours.window, (role.AlternateBase,)),
        (colours.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (colours.muted, (role.PlaceholderText,)),
        (colours.accent, (role.Highlight, role.Accent, role.Link)),
        (colours.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.disabled))
    return palette


def icon(name: str, tone: str = "text") -> QIcon:
    """A line icon in one of the chrome's colours."""
    colours = chrome()
    result = QIcon()
    for mode, colour in (QIcon.Mode.Normal, getattr(colours, tone)), (QIcon.Mode.Disabled, colours.disabled):
        for side in {scaled(ICON_SIDE * screen.devicePixelRatio()) for screen in QGuiApplication.screens()}:
            result.addPixmap(_icon_picture(name, colour, side), mode)
    return result


@lru_cache(maxsize=256)
def _icon_picture(name: str, colour: str, side: int) -> QPixmap:
    drawing = asset("icons", f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    picture = QPixmap(side, side)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(drawing).render(painter)
    return picture


def sign(name: str, tone: str) -> QPixmap:
    """An icon to stand beside a heading."""
    return icon(name, tone).pixmap(icon_size())


def icon_size() -> QSize:
    return QSize(scaled(ICON_SIDE), scaled(ICON_SIDE))


def application_icon() -> QIcon:
    result = QIcon()
    for side in 32, 128:
        result.addPixmap(_icon_picture("sudoku-desktop", "", side))
    return result

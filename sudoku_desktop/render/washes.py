"""See-through colours, for what is laid over a cell without hiding what lies in it."""

from PySide6.QtGui import QColor

_LEAST_OPACITY = 0.3


def wash_for(tint: QColor, plain: QColor) -> QColor:
    """A colour that turns plain paper into the tint, and so leaves a grey bulb as distinct as it is on plain paper."""
    pairs = [(getattr(tint, part)(), getattr(plain, part)()) for part in ("redF", "greenF", "blueF")]
    needed = (
        abs(wanted - ground) / (1 - ground if wanted > ground else ground)
        for wanted, ground in pairs
        if wanted != ground
    )
    opacity = max([_LEAST_OPACITY, *needed])
    red, green, blue = (min(1, max(0, ground + (wanted - ground) / opacity)) for wanted, ground in pairs)
    return QColor.fromRgbF(red, green, blue, opacity)


def fog_for(plain: QColor) -> QColor:
    """It goes over a cell's tint, so that the cursor and the player's colours still show."""
    return QColor(84, 94, 112, 98) if plain.lightnessF() > 0.5 else QColor(150, 160, 180, 92)

"""The grid's colours.

Every ink has a contrast of 4.5:1 on every tint of its scheme, or 7:1 in high contrast. The player's colours and Find's
differ in lightness as well as hue, so that they stay apart under the three common kinds of colour blindness.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, auto

from sudoku_desktop.puzzle.figures import Hue
from sudoku_desktop.words import mark


class Tint(IntEnum):
    """A cell's background."""

    PLAIN = auto()
    SHADED = auto()  # in a window or another extra house
    DIAGONAL = auto()
    PEER = auto()
    SHADED_PEER = auto()
    SAME_VALUE = auto()
    SELECTED = auto()
    ERROR = auto()
    HOUSE = auto()  # where a hint or a finding lies
    PATTERN = auto()  # the cells that it is about
    GOOD = auto()
    FOUND = auto()  # where Find says that a value can go
    YELLOW = auto()
    GREEN = auto()
    CYAN = auto()
    VIOLET = auto()
    PINK = auto()
    ORANGE = auto()
    GREY = auto()
    RED = auto()
    BLUE = auto()


PLAYER_COLOURS = tuple(tint for tint in Tint if Tint.YELLOW <= tint <= Tint.BLUE)
COLOUR_NAMES = (
    *(mark("Yellow"), mark("Green"), mark("Cyan"), mark("Violet"), mark("Pink"), mark("Orange")),
    *(mark("Grey"), mark("Red"), mark("Blue")),
)


class Ink(IntEnum):
    """What a value or mark is written in."""

    GIVEN = auto()
    ENTRY = auto()
    SOLVED = auto()
    PROPOSED = auto()
    ERROR = auto()
    MARK = auto()
    NOTE = auto()


@dataclass(frozen=True, eq=False)
class Scheme:
    tints: Mapping[Tint, str]
    inks: Mapping[Ink, str]
    thin_line: str
    heavy_line: str
    hues: Mapping[str, str]  # for the figures of rules
    accent: str
    pens: tuple[str, ...]  # the player's colours again, strong enough for thin lines
    heavy_width: float = 1 / 26  # as a share of a cell's side
    thinnest: int = 1  # the least width of a line, in the painter's units: one dot of a printer is too fine
    shows_aids: bool = False  # such as the letters on lines


def _scheme(tints: str, inks: str, hues: str, thin_line: str, heavy_line: str, accent: str, pens: str) -> Scheme:
    by_tint, by_ink = dict(zip(Tint, tints.split(), strict=True)), dict(zip(Ink, inks.split(), strict=True))
    by_hue: dict[str, str] = dict(zip(Hue, hues.split(), strict=True))
    return Scheme(by_tint, by_ink, thin_line, heavy_line, by_hue, accent, tuple(pens.split()))


LIGHT = _scheme(
    "#ffffff #e7e5e0 #e2f1f4 #eff3fa #dbdee6 #d5e2f8 #c7dafc #fddcda #fdf4d3 #fbe294 #d7f2de #a4ffc2"
    " #ffec94 #aded5a #91c9d5 #c5b6ff #eab2b5 #f7d196 #d8d5d7 #ffab95 #afc2ec",
    "#181d27 #1443b0 #075a3e #6423a6 #99140e #414957 #1443b0",
    "#181d27 #ffffff #181d27 #ffffff #5b6474 #9aa2af #cfd2d8 #8fe0a0 #e0b4f2 #93cbf7 #fcc694 #86dfd5 #eedd6a #fbb3d0"
    " #f7aaa4",
    thin_line="#c9ced8",
    heavy_line="#2b3240",
    accent="#2563eb",
    pens="#bb8d00 #139338 #00a2be #8b44ce #e055a8 #bd5000 #606060 #b60b1c #0153ea",
)
DARK = _scheme(
    "#1e222b #353538 #1f333b #272d3a #3b3e48 #2b3c5c #2a4477 #572a2d #383624 #564820 #1f4031 #154f2a"
    " #3e3a0b #415e1f #0d5b82 #4327b8 #83405c #381506 #3e4342 #7c0009 #141b6e",
    "#f3f5f9 #b3cdff #85e6bc #e0c0ff #ffbab5 #c8ceda #b3cdff",
    "#f3f5f9 #1e222b #000000 #f3f5f9 #a9b2c2 #737d8f #4a505d #23623a #66398a #20568a #7a4a1c #17605b #635713 #7f3358"
    " #833531",
    thin_line="#414958",
    heavy_line="#9aa4b5",
    accent="#6ea0ff",
    pens="#f1d941 #4cca62 #4ddaec #b986ff #ff8bce #fd9635 #a7a5a2 #eb4343 #147dfa",
)
HIGH_CONTRAST = _scheme(
    "#000000 #303030 #06303a #171b24 #363a44 #1c2c66 #123c8c #70120e #332e08 #524200 #0b3823 #0b3823"
    " #4e4828 #2d4d0a #004c6b #3011bf #5d0245 #381100 #3a3f3f #880c09 #0f0964",
    "#ffffff #8ff0ff #9dffb8 #f3d9ff #ffd9d5 #ffffff #8ff0ff",
    "#ffffff #000000 #000000 #ffffff #e0e0e0 #a8a8a8 #555555 #146b30 #7a2fb0 #1257a8 #8a4a08 #08665f #6b5c00 #962563"
    " #a02420",
    thin_line="#8a8a8a",
    heavy_line="#ffffff",
    accent="#ffe500",
    pens=" ".join(DARK.pens),
)
PAPER = Scheme(
    {**LIGHT.tints, Tint.SHADED: "#dfdfdf", Tint.DIAGONAL: "#eef5f7"},
    {**LIGHT.inks, Ink.GIVEN: "#000000", Ink.SOLVED: "#484848"},
    thin_line="#8c8c8c",
    heavy_line="#000000",
    hues={**LIGHT.hues, Hue.INK: "#000000", Hue.SLATE: "#303030", Hue.GREY: "#cccccc"},
    accent="#000000",
    pens=LIGHT.pens,
    heavy_width=1 / 16,
    shows_aids=True,
)

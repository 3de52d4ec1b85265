"""The ways in which rules texts state each rule, in the concepts of `vocabulary.py`."""

from typing import NamedTuple

# The subjects that are no kind of rule. Every other subject is a kind's id.
NOTHING_NEW, DIAGONALS, EXTRA_HOUSES = "nothing", "diagonals", "extra-houses"
ALL_DOTS, COLUMNS_159 = "all-dots", "159"
ANYWHERE = frozenset(["NORMAL", "COLOURED"])


class Phrasing(NamedTuple):
    subject: str
    noun: str  # the concepts for what is drawn; a sentence about them that is not understood puts the rule in doubt
    needs: str  # any one of these sets of concepts, with bars between them, states the rule
    allows: str = ""  # what else such a sentence may hold
    unless: str = ""  # with any of these, it is about something else

    def fits(self, terms: frozenset[str]) -> bool:
        stated = any(terms.issuperset(each.split()) for each in self.needs.split("|"))
        return stated and terms.isdisjoint(self.unless.split())

    @property
    def vocabulary(self) -> set[str]:
        return {*self.needs.replace("|", " ").split(), *self.allows.split(), *self.noun.split()}


_THERMO = "AREA BULB END LINE CIRCLE INCREASE GREATER round previous"
_EXTREME = "MAXIMUM MINIMUM"
_DOTS = "KROPKI BETWEEN ADJACENT CIRCLE"
_BESIDE = "OUTSIDE ROW COLUMN edge"
_SKYLINE = "GREATER SMALLER height heights visible seen see how many taller shorter hide view vantage behind ones"
_THREE = "3 SET ADJACENT CONSECUTIVE ROW 1 2 4 5 6 7 8 9"

PHRASINGS = (
    Phrasing(NOTHING_NEW, "", "NORMAL", "BOX"),
    Phrasing(NOTHING_NEW, "", "ROW COLUMN NOREPEAT | ROW COLUMN RANGE", "BOX WHITE borders", "OUTSIDE SUM"),
    Phrasing(NOTHING_NEW, "", "RANGE", "WHITE", "LINE CAGE BOX AREA DIAGONAL NOREPEAT"),
    Phrasing(NOTHING_NEW, "", "MAYREPEAT", "ARROW DIAGONAL LINE LITTLEKILLER", "CAGE THERMO CONSECUTIVE RENBAN ROW"),
    Phrasing(
        NOTHING_NEW, "", "NOTALL", "DOT X V XV KROPKI WHITE BLACK CONSECUTIVE RATIO SUM 5 10 CIRCLE SQUARE existing"
    ),
    Phrasing("cage", "CAGE", "CAGE", "SUM CORNER NOREPEAT"),
    Phrasing("thermometer", "THERMO BULB", "THERMO | BULB INCREASE", f"{_THERMO} NOREPEAT", "SLOW"),
    Phrasing("slow-thermometer", "THERMO BULB", "SLOW THERMO | SLOW BULB", f"{_THERMO} SAME MAYREPEAT"),
    Phrasing(
        "arrow",
        "ARROW",
        "ARROW",
        "SUM CIRCLE PILL READING BULB SAME LINE",
        "OUTSIDE DIAGONAL LITTLEKILLER GREATER SMALLER",
    ),
    Phrasing("difference", "DOT", "WHITE DOT CONSECUTIVE | WHITE DOT DIFFERENCE | WHITE KROPKI", _DOTS, "NOT"),
    Phrasing("difference", "DOT", "DOT CONSECUTIVE | WHITE CONSECUTIVE", _DOTS, "NOT LINE"),
    Phrasing("ratio", "DOT", "DOT RATIO | BLACK RATIO | BLACK KROPKI", _DOTS, "NOT"),
    Phrasing("difference", "DOT", "KROPKI", "DOT", "BLACK WHITE RATIO CONSECUTIVE"),
    Phrasing("ratio", "DOT", "KROPKI", "DOT", "BLACK WHITE RATIO CONSECUTIVE"),
    Phrasing(ALL_DOTS, "DOT", "ALLGIVEN DOT | ALLGIVEN KROPKI", "BLACK WHITE"),
    Phrasing("xv", "XV V", "XV | X SUM 10 | V SUM 5", "BETWEEN ADJACENT", "NOT XSUM"),
    Phrasing("no-other-xv", "XV V", "ALLGIVEN X V", "XV"),
    Phrasing("greater-than", "SIGN", "SIGN", "SMALLER GREATER BETWEEN"),
    Phrasing("odd", "ODD EVEN", "CIRCLE ODD | NORMAL ODD", "", "LINE ARROW CAGE DOT"),
    Phrasing("even", "ODD EVEN", "SQUARE EVEN | NORMAL EVEN", "", "LINE ARROW CAGE DOT"),
    Phrasing("quadruple", "QUAD", "QUAD | CIRCLE ADJACENT", "WHITE DOT CORNER 4", "LINE ARROW CONSECUTIVE RATIO SUM"),
    Phrasing("whispers", "LINE WHISPER", "WHISPER | GAP", "ADJACENT CONSECUTIVE DUTCH BETWEEN absolute", "DIAMOND"),
    Phrasing(
        "renban", "LINE RENBAN", "RENBAN | LINE CONSECUTIVE", "SET NOREPEAT ANYORDER arranged", "NOT GAP 3 DOT NABNER"
    ),
    Phrasing("nabner", "LINE NABNER", "NABNER | LINE NOT CONSECUTIVE NOREPEAT", "SET REPEAT POSITION SAME regardless"),
    Phrasing("palindrome", "LINE PALINDROME", "PALINDROME | LINE SAME BOTHWAYS", "END SET"),
    Phrasing(
        "region-sum",
        "LINE REGIONSUM",
        "REGIONSUM | LINE BOX SAME SUM | LINE BOX SEGMENT",
        "borders border boundaries passes pass passing visits enters time new individual separately n different",
    ),
    Phrasing(
        "entropic", "LINE ENTROPIC", "ENTROPIC | LINE LOW HIGH", f"{_THREE} CENTRE medium mid 123 456 789 complete"
    ),
    Phrasing(
        "modular", "LINE MODULAR", "MODULAR | LINE 147 258", f"{_THREE} 0 369 SEGMENT different complete residuals"
    ),
    Phrasing("zipper", "LINE ZIPPER", "ZIPPER | LINE DISTANCE CENTRE SUM", "SAME DOT CIRCLE ODD length"),
    Phrasing(
        "between",
        "LINE BETWEENLINE",
        "BETWEENLINE | LINE BETWEEN CIRCLE | LINE BETWEEN END",
        "BULB WHITE GREATER SMALLER numerically",
        "SUM DIAMOND LOCKOUT DOUBLEARROW",
    ),
    Phrasing("double-arrow", "LINE DOUBLEARROW", "DOUBLEARROW | LINE SUM CIRCLE END", "SAME BETWEEN", "ARROW CENTRE"),
    Phrasing("lockout", "LINE LOCKOUT", "LOCKOUT", "DIAMOND END GAP NOT BETWEEN SAME OUTSIDE range"),
    Phrasing("little-killer", "OUTSIDE LITTLEKILLER", "LITTLEKILLER | DIAGONAL SUM", "ARROW next"),
    Phrasing("sandwich", "OUTSIDE SANDWICH", "SANDWICH | OUTSIDE SUM BETWEEN 1", _BESIDE),
    Phrasing("x-sum", "OUTSIDE XSUM", "XSUM", f"{_BESIDE} SUM X ADJACENT n first nearest closest next seen counting"),
    Phrasing(
        "skyscraper",
        "OUTSIDE SKYSCRAPER",
        "SKYSCRAPER",
        f"{_BESIDE} {_SKYLINE}",
    ),
    Phrasing("maximum", _EXTREME, "MAXIMUM | GREATER ADJACENT", "WHITE SQUARE ARROW outward outwards", "LINE CIRCLE"),
    Phrasing("minimum", _EXTREME, "MINIMUM | SMALLER ADJACENT", "WHITE SQUARE ARROW inward inwards", "LINE CIRCLE"),
    Phrasing("clone", "CLONE", "CLONE | AREA SAME POSITION | BOX SAME POSITION", "4", "NOT NOREPEAT"),
    Phrasing("column-indexer", "INDEX", "INDEX", "COLUMN ROW POSITION 1 5 9 1s 5s 9s"),
    Phrasing(COLUMNS_159, "INDEX", "159"),
    Phrasing("anti-knight", "", "KNIGHT NOREPEAT | KNIGHT NOT SAME | KNIGHT NOT itself", "see"),
    Phrasing("anti-king", "", "KING NOREPEAT | KING NOT SAME | KING NOT itself", "see ADJACENT DIAGONAL"),
    Phrasing("non-consecutive", "", "NOT CONSECUTIVE ADJACENT", "edge", "LINE DOT"),
    Phrasing(
        "disjoint-groups",
        "",
        "DISJOINT | POSITION BOX NOREPEAT | POSITION BOX NOT SAME",
        "SET groups different relative twice multiple",
    ),
    Phrasing(DIAGONALS, "", "DIAGONAL NOREPEAT | DIAGONAL RANGE", "LINE positive negative", "KING SUM"),
    Phrasing(EXTRA_HOUSES, "AREA WINDOKU", "WINDOKU | AREA RANGE | AREA NOREPEAT", "BOX SET", "CAGE"),
    Phrasing(
        EXTRA_HOUSES, "AREA WINDOKU", "COLOURED BOX RANGE | COLOURED BOX NOREPEAT", "SET", "ROW CAGE POSITION LINE"
    ),
    Phrasing(NOTHING_NEW, "", "BOX RANGE | BOX NOREPEAT", "", "COLOURED"),
)

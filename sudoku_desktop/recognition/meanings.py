"""The ways in which rules texts state each rule, in the concepts of `vocabulary.py`."""

from typing import NamedTuple

# The subjects that are no kind of rule. Every other subject is a kind's id.
NOTHING_NEW, DIAGONALS, EXTRA_HOUSES = "nothing", "diagonals", "extra-houses"
ALL_DOTS, COLUMNS_159 = "all-dots", "159"
ANYWHERE = frozenset(["NORMAL", "COLOURED"])


class Meaning(NamedTuple):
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

MEANINGS = (
    Meaning(NOTHING_NEW, "", "NORMAL", "BOX"),
    Meaning(NOTHING_NEW, "", "ROW COLUMN NOREPEAT | ROW COLUMN RANGE", "BOX WHITE borders", "OUTSIDE SUM"),
    Meaning(NOTHING_NEW, "", "RANGE", "WHITE", "LINE CAGE BOX AREA DIAGONAL NOREPEAT"),
    Meaning(NOTHING_NEW, "", "MAYREPEAT", "ARROW DIAGONAL LINE LITTLEKILLER", "CAGE THERMO CONSECUTIVE RENBAN ROW"),
    Meaning(
        NOTHING_NEW, "", "NOTALL", "DOT X V XV KROPKI WHITE BLACK CONSECUTIVE RATIO SUM 5 10 CIRCLE SQUARE existing"
    ),
    Meaning("cage", "CAGE", "CAGE", "SUM CORNER NOREPEAT"),
    Meaning("thermometer", "THERMO BULB", "THERMO | BULB INCREASE", f"{_THERMO} NOREPEAT", "SLOW"),
    Meaning("slow-thermometer", "THERMO BULB", "SLOW THERMO | SLOW BULB", f"{_THERMO} SAME MAYREPEAT"),
    Meaning(
        "arrow",
        "ARROW",
        "ARROW",
        "SUM CIRCLE PILL READING BULB SAME LINE",
        "OUTSIDE DIAGONAL LITTLEKILLER GREATER SMALLER",
    ),
    Meaning("difference", "DOT", "WHITE DOT CONSECUTIVE | WHITE DOT DIFFERENCE | WHITE KROPKI", _DOTS, "NOT"),
    Meaning("difference", "DOT", "DOT CONSECUTIVE | WHITE CONSECUTIVE", _DOTS, "NOT LINE"),
    Meaning("ratio", "DOT", "DOT RATIO | BLACK RATIO | BLACK KROPKI", _DOTS, "NOT"),
    Meaning("difference", "DOT", "KROPKI", "DOT", "BLACK WHITE RATIO CONSECUTIVE"),
    Meaning("ratio", "DOT", "KROPKI", "DOT", "BLACK WHITE RATIO CONSECUTIVE"),
    Meaning(ALL_DOTS, "DOT", "ALLGIVEN DOT | ALLGIVEN KROPKI", "BLACK WHITE"),
    Meaning("xv", "XV V", "XV | X SUM 10 | V SUM 5", "BETWEEN ADJACENT", "NOT XSUM"),
    Meaning("no-other-xv", "XV V", "ALLGIVEN X V", "XV"),
    Meaning("greater-than", "SIGN", "SIGN", "SMALLER GREATER BETWEEN"),
    Meaning("odd", "ODD EVEN", "CIRCLE ODD | NORMAL ODD", "", "LINE ARROW CAGE DOT"),
    Meaning("even", "ODD EVEN", "SQUARE EVEN | NORMAL EVEN", "", "LINE ARROW CAGE DOT"),
    Meaning("quadruple", "QUAD", "QUAD | CIRCLE ADJACENT", "WHITE DOT CORNER 4", "LINE ARROW CONSECUTIVE RATIO SUM"),
    Meaning("whispers", "LINE WHISPER", "WHISPER | GAP", "ADJACENT CONSECUTIVE DUTCH BETWEEN absolute", "DIAMOND"),
    Meaning(
        "renban", "LINE RENBAN", "RENBAN | LINE CONSECUTIVE", "SET NOREPEAT ANYORDER arranged", "NOT GAP 3 DOT NABNER"
    ),
    Meaning("nabner", "LINE NABNER", "NABNER | LINE NOT CONSECUTIVE NOREPEAT", "SET REPEAT POSITION SAME regardless"),
    Meaning("palindrome", "LINE PALINDROME", "PALINDROME | LINE SAME BOTHWAYS", "END SET"),
    Meaning(
        "region-sum",
        "LINE REGIONSUM",
        "REGIONSUM | LINE BOX SAME SUM | LINE BOX SEGMENT",
        "borders border boundaries passes pass passing visits enters time new individual separately n different",
    ),
    Meaning(
        "entropic", "LINE ENTROPIC", "ENTROPIC | LINE LOW HIGH", f"{_THREE} CENTRE medium mid 123 456 789 complete"
    ),
    Meaning(
        "modular", "LINE MODULAR", "MODULAR | LINE 147 258", f"{_THREE} 0 369 SEGMENT different complete residuals"
    ),
    Meaning("zipper", "LINE ZIPPER", "ZIPPER | LINE DISTANCE CENTRE SUM", "SAME DOT CIRCLE ODD length"),
    Meaning(
        "between",
        "LINE BETWEENLINE",
        "BETWEENLINE | LINE BETWEEN CIRCLE | LINE BETWEEN END",
        "BULB WHITE GREATER SMALLER numerically",
        "SUM DIAMOND LOCKOUT DOUBLEARROW",
    ),
    Meaning("double-arrow", "LINE DOUBLEARROW", "DOUBLEARROW | LINE SUM CIRCLE END", "SAME BETWEEN", "ARROW CENTRE"),
    Meaning("lockout", "LINE LOCKOUT", "LOCKOUT", "DIAMOND END GAP NOT BETWEEN SAME OUTSIDE range"),
    Meaning("little-killer", "OUTSIDE LITTLEKILLER", "LITTLEKILLER | DIAGONAL SUM", "ARROW next"),
    Meaning("sandwich", "OUTSIDE SANDWICH", "SANDWICH | OUTSIDE SUM BETWEEN 1", _BESIDE),
    Meaning("x-sum", "OUTSIDE XSUM", "XSUM", f"{_BESIDE} SUM X ADJACENT n first nearest closest next seen counting"),
    Meaning(
        "skyscraper",
        "OUTSIDE SKYSCRAPER",
        "SKYSCRAPER",
        f"{_BESIDE} {_SKYLINE}",
    ),
    Meaning("maximum", _EXTREME, "MAXIMUM | GREATER ADJACENT", "WHITE SQUARE ARROW outward outwards", "LINE CIRCLE"),
    Meaning("minimum", _EXTREME, "MINIMUM | SMALLER ADJACENT", "WHITE SQUARE ARROW inward inwards", "LINE CIRCLE"),
    Meaning("clone", "CLONE", "CLONE | AREA SAME POSITION | BOX SAME POSITION", "4", "NOT NOREPEAT"),
    Meaning("column-indexer", "INDEX", "INDEX", "COLUMN ROW POSITION 1 5 9 1s 5s 9s"),
    Meaning(COLUMNS_159, "INDEX", "159"),
    Meaning("anti-knight", "", "KNIGHT NOREPEAT | KNIGHT NOT SAME | KNIGHT NOT itself", "see"),
    Meaning("anti-king", "", "KING NOREPEAT | KING NOT SAME | KING NOT itself", "see ADJACENT DIAGONAL"),
    Meaning("non-consecutive", "", "NOT CONSECUTIVE ADJACENT", "edge", "LINE DOT"),
    Meaning(
        "disjoint-groups",
        "",
        "DISJOINT | POSITION BOX NOREPEAT | POSITION BOX NOT SAME",
        "SET groups different relative twice multiple",
    ),
    Meaning(DIAGONALS, "", "DIAGONAL NOREPEAT | DIAGONAL RANGE", "LINE positive negative", "KING SUM"),
    Meaning(EXTRA_HOUSES, "AREA WINDOKU", "WINDOKU | AREA RANGE | AREA NOREPEAT", "BOX SET", "CAGE"),
    Meaning(
        EXTRA_HOUSES, "AREA WINDOKU", "COLOURED BOX RANGE | COLOURED BOX NOREPEAT", "SET", "ROW CAGE POSITION LINE"
    ),
    Meaning(NOTHING_NEW, "", "BOX RANGE | BOX NOREPEAT", "", "COLOURED"),
)

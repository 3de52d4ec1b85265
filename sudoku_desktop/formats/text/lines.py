"""What each line of a text is: a row of cells, a rule, a gap, a note, or whole puzzles packed into runs."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from sudoku_desktop.formats.text.signs import BLANKS, LETTERS, WORD

HEAVY_BAR = "‖"
_LONGEST_ROW = 100_000

Numbered = tuple[int, str]  # a line as it was written, with its number


class LineKind(Enum):
    CELLS = auto()
    VOID = auto()  # only dashes or empty cells: a rule, padding or a blank row, as its neighbours decide
    RULE = auto()
    GAP = auto()
    NOTE = auto()
    COMMENT = auto()
    RUNS = auto()  # its fields are whole puzzles


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    kind: LineKind
    text: str = ""  # tidied for rows; as it was written for notes and comments
    fields: tuple[str, ...] = ()
    remark: str = ""  # the comment at its end

    @property
    def filled_fields(self) -> list[str]:
        return [field for field in self.fields if field and field != WORD]


_TIDY = str.maketrans(
    {
        **dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+"),
        **dict.fromkeys("═━", "="),
        **dict.fromkeys("│┆┊╎¦", "|"),
        **dict.fromkeys("║┃┇┋╏", HEAVY_BAR),
        **dict.fromkeys("·•∙⋅・□■▢☐○◦⬜", "."),
        **dict.fromkeys("\u2010\u2011\u2012–—―−", "-"),
        **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\u20e3“”\u2018’", None),
        "×": "x",
    }
)
COMMENT = re.compile(r"#|(?<!:)//")
_SHEET_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:DIV/0|REF|VALUE|NUM|NULL)!)")
_RUN = re.compile(r"[0-9A-Z._*?-]{36,}")
_DRESSING = re.compile(r"""^(?:>+ ?)+|\[/?CODE\]|=?["'`]|\x1a""")
_PREFIX = re.compile(
    r"^\s*(?:[A-Z_][^=]{0,40}=[A-Z. ]*(?=[\[{(])|(?:ROW|LINE|R) ?\d+(?:\s*[:=)]|\b[,;\t]?)|\w\w?[:)] )"
)
_BOLD = re.compile(r"(?<=[| ])\*\*(\w{1,2})\*\*(?= ?\|)")
_COLUMN_NAME = re.compile(r"[A-Z]\d{1,2}(?:C\d{1,2})?")
_PLACEMENT = re.compile(r"\s*R(\d+)C(\d+)\s*[=:, ]\s*(\d+)\s*")
_NOTHING = re.compile(r"\b(?:NONE|NULL|NIL|NAN|N/A|NA)\b")
_DECIMALS = re.compile(r"(?<![\w.])(\d+)\.0+(?![\w.])")
_DECIMAL_COMMA = re.compile(r"(?<![\w,])(\d+),0+(?![\w,])")
_FRAME = re.compile(rf"[-=+|!{HEAVY_BAR}*.:_~/\\ \t,;]*")
_DELIMITER = re.compile(rf"[,;\t|{HEAVY_BAR}!/]")
_PADDED_BAR = re.compile(rf"[,;\t] *([|{HEAVY_BAR}]) *[,;\t]")
_WORDY = re.compile(r"[^\W\d_]{2}|[^0-9A-Z._*?()-]")
_XS = re.compile(r"[0-9X._-]+")


def classify(number: int, written: str) -> Line:
    if not written.strip(" \xa0\x1a\ufeff"):
        return Line(number, LineKind.GAP)
    if written.startswith('{"size":'):  # our command line follows a variant's drawing with its puzzle object
        return Line(number, LineKind.NOTE, written)
    body, *rest = COMMENT.split(_SHEET_ERROR.sub("ERROR", written) if "#" in written else written, maxsplit=1)
    remark = rest[0] if rest else ""
    if rest and not body.strip(" \t\"',;\ufeff"):
        return Line(number, LineKind.COMMENT, written.lstrip(" \t\"',;\ufeff"))
    text = tidied(body)
    if runs := tuple(run for run in _RUN.findall(text) if _is_packed_puzzle(run)):
        return Line(number, LineKind.RUNS, body, runs, remark=remark)
    row = _row(number, _undressed(text), remark) if len(text) <= _LONGEST_ROW else None
    return row or Line(number, LineKind.NOTE, written)


def tidied(text: str) -> str:
    """In capitals, with plain signs in place of box-drawing ones and the like."""
    return (text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_TIDY)).upper()


def _is_packed_puzzle(run: str) -> bool:
    """Not a rule, a checksum, a long name, or one row of a lettered grid."""
    used = set(run)
    if used <= BLANKS - {"0", "X"}:
        return used == {"."} and len(run) in (36, 64, 81, 144, 256)
    letters = sum(run.count(letter) for letter in used & LETTERS.keys() - {"X"})
    if letters < len(run) / 8:
        return True
    if len(run) < 100:
        return len(run) > 36 and used <= BLANKS | set("ABCDEFGHI")
    return max(run.count(blank) for blank in "._*?-0X") > len(run) / 20 or round(len(run) ** 0.5) ** 2 == len(run)


def _undressed(text: str) -> str:
    """The line without what forums, Markdown, programs and spreadsheets put around cells."""
    if placement := _PLACEMENT.fullmatch(text):
        return ",".join(placement.groups())
    text = _DRESSING.sub("", text)
    if "**" in text and text.count("|") > 3 and "*" not in (plain := _BOLD.sub(r"\1", text)):  # else they are blanks
        text = plain
    text = _PREFIX.sub("", text)
    if "," in text or ";" in text or "\t" in text:
        text = _DECIMALS.sub(r"\1", _NOTHING.sub("", text))
        if ";" in text or "\t" in text:
            text = _DECIMAL_COMMA.sub(r"\1", text)
        text = _PADDED_BAR.sub(r"\1", text)
    if any(bracket in text for bracket in "[]{}") or ("," in text and "(" in text):
        text = _without_brackets(text)
    return text


def _without_brackets(text: str) -> str:
    body = text.rstrip(" \t,;")
    if body.endswith(("]", "}", ")")):
        text = body
    return re.sub(r"[\[\]{}()]", "", re.sub(r"\] ?\[", "|", text))


def _row(number: int, text: str, remark: str) -> Line | None:
    if not text.strip(" "):
        return Line(number, LineKind.RULE)
    fields, delimited = _split(text)
    if _FRAME.fullmatch(text):
        drawn = set("".join(fields))
        if drawn != {"."}:
            kind = LineKind.VOID if len(drawn) <= 1 and drawn <= BLANKS else LineKind.RULE
            return Line(number, kind, text, tuple(fields))
    cells = _without_words(fields, delimited)
    return Line(number, LineKind.CELLS, text, tuple(cells), remark) if cells else None


def _split(text: str) -> tuple[list[str], bool]:
    """Between delimiters an empty field is a cell, unless they part whole boxes and spaces part the cells."""
    pieces = [piece.strip() for piece in _DELIMITER.split(text)]
    if len(pieces) > 1 and all(any(map(_is_prose, piece.split())) for piece in pieces if " " in piece):
        return pieces, True
    return " ".join(pieces).split(), False


def _is_prose(field: str) -> bool:
    return bool(_WORDY.search(field)) and not _XS.fullmatch(field)


def _is_word(field: str) -> bool:
    return _is_prose(field) and not _is_lettered_row(field.split())


def _is_lettered_row(groups: list[str]) -> bool:
    """Packed letters are cells, not words, if they come in even groups and stay within the row's alphabet."""
    signs = "".join(groups)
    if len(signs) < 4 or len(set(map(len, groups))) > 1 or not re.fullmatch(r"[0-9A-Z._*?-]+", signs):
        return False
    beyond = sum(LETTERS.get(sign, 0) > len(signs) for sign in signs.replace("X", ""))
    return beyond <= (len(signs) > 9 and not signs.isalpha())


def _without_words(fields: list[str], delimited: bool) -> list[str]:
    """The row's cells, or nothing if it is prose. A word among the cells stays, to be named as the fault."""
    filled = [field for field in fields if field]
    if len(filled) > 3 and all(map(_COLUMN_NAME.fullmatch, filled)):
        return []
    words = {field for field in set(filled) if _is_word(field)}
    if not words or _is_lettered_row(filled):
        return fields
    places = [index for index, field in enumerate(fields) if field and field not in words]
    if not places:
        return []
    first, last = places[0], places[-1]
    inner_words = sum(field in words for field in fields[first:last])
    if delimited and len(places) >= max(3, len(filled) / 2):
        return [WORD if field in words and not first < i < last else field for i, field in enumerate(fields)]
    long = sum(len(fields[place]) for place in places) >= 16 and not inner_words
    if long or len(places) >= max(8, 4 * inner_words):
        return fields[first : last + 1]
    return []

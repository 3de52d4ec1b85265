"""English rules texts, boiled down to concepts, which are written in capitals. Nothing here is shown to a user."""

import re
from functools import cache
from typing import NamedTuple

from sudoku_desktop.recognition.colours import COLOURS

_NUMBER_WORDS = {word: str(value) for value, word in enumerate(["three", "four", "five", "six", "seven", "eight"], 3)}
_NUMBER_WORDS |= {"nine": "9", "ten": "10", "fives": "5", "tens": "10"}
_NOT = r"(?:cannot|cant|can not|dont|doesnt|mustnt|never|not|no|non|none|neither|nor|without)"
_FILLER = r"(?:(?:contain\w*|includ\w+|ha(?:ve|s)|be|any|an?|two|digits?|numbers?|values?|can|may|is|are|to) )*"
_AROUND = r"(?:surrounding|touching|adjacent|neighbou?ring|connect\w+)"
_DIFFER = r"(?:diff\w+|apart)(?: (?:in value|of|by|is|must|be|(?:between|from) (?:them|their \w+)))*"

# In the order in which they are tried. What a phrase captures is the clause's number; "" drops the phrase.
_PHRASES = {
    r"\b(?:such as|for example|for instance|eg)\b[^;)]*": "",
    r"(?:if|where|when|as long as) (?:otherwise )?(?:allowed|permitted|possible)(?: by [a-z ]*(?:rules|sudoku))?": "",
    r"(?:but )?not necessarily (?:consecutive\w*|in (?:that )?order|by 1)|\d+ ?x ?\d+|\d+ cell(?= (?:region|box))": "",
    r"either (?=side|end|direction|way|stay|remain|incr|(?:of the )?(?:\w+ ){0,2}diagonal|a k|\w+ or \w+\))": "each",
    r"exactly (?=double|twice|half)|more than once|at least one|only (?=once)": "",
    r"from (?:the|its) tips?|(?:any|every|all) (?=diagonal)": "TWIST",
    r"\bodd ?/ ?even\b": "NORMAL ODD EVEN",
    r"not (?:necessarily )?(?:all|every)|negative constraints? do(?:es)? not": "NOTALL",
    r"(?:no|without(?: an?)?) negative": "NOTALL",
    r"\b(?:all|every)\b(?=[^,]{0,45}\b(?:are|is|been) (?:given|shown|marked|provided|drawn))": "ALLGIVEN",
    r"negative(?= constraint)": "ALLGIVEN",
    rf"\b{_NOT} ?{_FILLER}(?:repeat\w*|repetitions?|duplicat\w+)": "NOREPEAT",
    rf"\b(?:may|can|could|allowed)(?: also)? {_FILLER}repeat\w*|repeats? (?:are|is) (?:allowed|permitted)": "MAYREPEAT",
    r"at least once|(?:is|are|be) equal to|\bequals?(?= (?:to|the))|as (?:well|in chess)|each other|one another": "",
    r"(?:distinct|unique) (?:sums?|totals?)|(?:sums|totals) (?:are|must be) (?:all )?(?:distinct|unique|diff)": "TWIST",
    r"\b(?:distinct|unique|(?:all|be|are) different|different (?:digits|values|numbers))\b": "NOREPEAT",
    r"\b(?:exactly )?once\b": "NOREPEAT",
    rf"{_DIFFER} (?:at least|a minimum of|no less than|minimum) (\d+)|at least (\d+) apart": "GAP",
    rf"{_DIFFER} (\d+)(?: or (?:more|greater|higher|larger))|minimum difference of (\d+)": "GAP",
    rf"{_DIFFER} (?:exactly )?(?:1|one)\b": "CONSECUTIVE",
    rf"{_DIFFER} (?:exactly )?(\d+)": "DIFFERENCE",
    r"\b1 ?(?::|/|to) ?(\d+)(?= ratio)|ratio (?:of |is )?1 ?(?::|/|to) ?(\d+)|\b1 ?: ?(\d+)": "RATIO",
    r"\b(\d+) ?(?::|/|to) ?1\b|ratio of (\d+)\b(?! ?[:/]| to)": "RATIO",
    r"double arrows?": "DOUBLEARROW",
    r"\b(?:double|twice|half)(?= (?:the|of|that|its))": "RATIO",
    r"anti ?knights?": "KNIGHT NOREPEAT",
    r"anti ?kings?": "KING NOREPEAT",
    r"non ?consecutive": "NOT CONSECUTIVE ADJACENT",
    r"little killers?(?: cages?| sums?)?": "LITTLEKILLER",
    r"\b(?:region|equal) sums? lines?|region sums?": "REGIONSUM",
    r"between lines?": "BETWEENLINE",
    r"\bx ?sums?\b(?! to| up)|first [xn]\b": "XSUM",
    r"\bx ?/? ?vs?\b": "X V XV",
    r"\b1 ?5 ?9\b|columns 1,? ?5,? (?:and |& )?9": "INDEX 159",
    r"\bmin ?/ ?max\b": "MINIMUM MAXIMUM",
    r"(?:greater|less|more) than (?:signs?|symbols?)|\bsigns?(?= .*points? \w+ the (?:small|low)er)": "SIGN",
    r"\b(?:top|upper)(?: left)?(?: hand)?(?: corner)?\b(?! to)|left corner": "CORNER",
    r"left to right|top to bottom|downwards": "READING",
    r"\b(?:two|[23]) (?:or 3 )?(?:digit|cell)(?= (?:numbers?|pills?|totals?|sums?))": "PILL",
    r"forwards?|backwards?|(?:both|either|each) (?:directions?|ways?)|reversed?": "BOTHWAYS",
    rf"(?:stay|remain)s? the same|(?:or|and) (?:repeat|be equal)(?=.* bulb)|{_NOT} decreas\w+": "SLOW",
    r"any order": "ANYORDER",
    rf"(?:{_AROUND} (?:4 )?|\b4 (?:{_AROUND} )?)(?:cells|squares)": "ADJACENT",
    r"\b(?:smaller|larger)\)?(?= (?:white |black )?(?:dot|circle))|\b\d(?= consecutive)|not inclusive": "",
    r"\bwith(?:out| no) (?:an? )?(?:arrows?|lines?)|exactly(?= the same)|same(?= row)": "",
    r"(?:without|no) (?:any )?rotations? (?:or|and) reflections?": "",
    r"different (?:\w+ )?lines[^;]*(?:different|same) (?:sums?|totals?|values?)": "",
}
_CONCEPTS = {
    "NORMAL": "normal standard classic usual regular default basic ordinary sudoku irregular jigsaw",
    "ROW": "row rows",
    "COLUMN": "column columns",
    "BOX": "box boxes region regions block blocks",
    "AREA": "area areas shape shapes extra",
    "WINDOKU": "windoku window windows",
    "COLOURED": "shaded coloured colored highlighted opaque filled",
    "WHITE": "white open empty unshaded hollow",
    "BLACK": "black",
    "DIAGONAL": "diagonal diagonals diagonally",
    "NOT": "cannot cant dont doesnt mustnt never not no non none neither nor without",
    "SAME": "same identical equal matching",
    "REPEAT": "repeat repeats repeated repeating",
    "SUM": "sum sums summing summed total totals totalling add adds adding",
    "CONSECUTIVE": "consecutive",
    "RATIO": "ratio ratios",
    "DIFFERENCE": "difference differences differ",
    "ADJACENT": "adjacent neighbouring neighboring neighbour neighbours neighbor neighbors successive sequential touch "
    "touching touches domino dominoes surrounding surround around orthogonal orthogonally horizontally vertically",
    "CAGE": "cage cages killer killers",
    "CORNER": "corner corners",
    "THERMO": "thermo thermos thermometer thermometers",
    "BULB": "bulb bulbs bulbed",
    "INCREASE": "increase increases increasing ascend ascends ascending rise rises",
    "SLOW": "slow",
    "ARROW": "arrow arrows",
    "PILL": "pill pills oval ovals",
    "CIRCLE": "circle circles circled circular",
    "SQUARE": "square squares",
    "DIAMOND": "diamond diamonds",
    "LINE": "line lines loop loops stripe stripes",
    "END": "end ends endpoints tip tips",
    "DOT": "dot dots spot spots",
    "KROPKI": "kropki",
    "X": "x xs xes",
    "V": "v vs",
    "ODD": "odd",
    "EVEN": "even",
    "BETWEEN": "between inbetween",
    "OUTSIDE": "outside",
    "SET": "set sets sequence string run group",
    "SEGMENT": "segment segments section sections pieces divide divides divided split splits cut cuts",
    "CENTRE": "centre center central middle midpoint",
    "DISTANCE": "distance distances equidistant equally far opposite",
    "LOW": "low",
    "HIGH": "high",
    "GREATER": "greater larger higher bigger",
    "SMALLER": "smaller lower less lesser",
    "POSITION": "position positions location locations arrangement",
    "KNIGHT": "knight knights",
    "KING": "king kings",
    "SIGN": "inequality inequalities",
    "QUAD": "quad quads quadruple quadruples",
    "RENBAN": "renban renbans",
    "WHISPER": "whisper whispers german",
    "DUTCH": "dutch",
    "PALINDROME": "palindrome palindromes palindromic",
    "ENTROPIC": "entropic entropy",
    "MODULAR": "modular mod modulo remainder remainders",
    "NABNER": "nabner nabners",
    "ZIPPER": "zipper zippers",
    "LOCKOUT": "lockout",
    "SANDWICH": "sandwich sandwiches sandwiched",
    "SKYSCRAPER": "skyscraper skyscrapers buildings building",
    "MAXIMUM": "maximum fortress",
    "MINIMUM": "minimum",
    "CLONE": "clone clones cloned",
    "DISJOINT": "disjoint",
    "INDEX": "index indexes indexing indexer indexers",
    "FOG": "fog foggy fogged darkness",
    # These change what a clue says, and no meaning allows them.
    "TWIST": "except unless however only exactly product multiply multiplied times rounded ambiguous "
    "determine determined deduce deduced discover hidden invisible missing prime either alternate decrease decreases "
    "letter letters plus minus more most",
    # And these change what every clue says.
    "UPSET": "liar liars lying wrogn wrong false invalid incorrect doubler doublers doubled negator negators halver "
    "halvers schrodinger schrödinger knapp cipher modifier modifiers multiplier multipliers",
}
CONCEPT_OF = {word: concept for concept, words in _CONCEPTS.items() for word in words.split()}
# Words that show a sentence to be about the puzzle, and words that show it to be English. None changes a rule.
_ABOUT_THE_GRID = """
    digit digits number numbers value values cell cells grid clue clues rule rules ruleset constraint constraints must
    apply applies contain contains containing appear appears place placed fill marked indicated
"""
_PLAIN = """
    a an the and or of to in into on onto at by for from with within inside along across through as so that this these
    those which where when if it its they them their there is are be been being has have had can may will should shall
    do does also additionally addition furthermore each every all any both one two other others another such than then
    ie note here some already but always well up out off you your we i my
    need needs needed required hold holds include includes including form forms forming consist consists make makes
    feature features show shows shown showing give gives given giving provided displayed written printed listed indicate
    indicates indicating denote denotes represent represents mark marks mean means stand stands occur occurs lie lies
    found join joins joined joining connect connects connected connecting link links linked attached associated separate
    separates separated separating seperated share shares sharing side sides pair pairs corresponding respective
    respectively relevant possible necessarily strictly small little large big thin thick bold light dark pale main
    long outlined dashed dotted drawn present available puzzle start starts starting move moves moving away apart chess
    single read reads reading symbol symbols sign signs point points pointing pointed direction towards toward
    way ways directions thinner thicker constitutes
    s occupied because would sorry somewhere anywhere enjoy thanks thank good luck fun happy solving please
"""
ABOUT_THE_GRID, PLAIN = frozenset(_ABOUT_THE_GRID.split()), frozenset(_PLAIN.split())


class Gist(NamedTuple):
    terms: frozenset[str]  # its concepts and numbers, and the words that are not known
    colours: tuple[str, ...]
    number: int | None
    words: frozenset[str]


def gist_of(clause: str, size: int) -> Gist:
    text = re.sub("['’`]", "", clause.lower())
    text = re.sub(rf"\b1 ?(?:-|–|—|\.\.+|to|through|thru) ?{size}\b(?! ratio)", " RANGE ", text)
    text = re.sub(r"[a-z]+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), re.sub(r'[-–—\s"“”*_]+', " ", text))
    numbers: list[int] = []
    for pattern, concept in _phrases():
        numbers += [int(group[:9]) for found in pattern.finditer(text) for group in found.groups() if group]
        text = " ".join(pattern.sub(f" {concept} ", text).split())
    words = re.findall(r"\w+", text)
    terms = {CONCEPT_OF.get(word, word) for word in words if word not in PLAIN and word not in ABOUT_THE_GRID}
    colours = tuple(word for word in words if word in COLOURS)
    terms = (terms - COLOURS.keys()) | ({"COLOURED"} if colours else set())
    if "SANDWICH" in terms or "BETWEEN" in terms:
        terms.discard(str(size))
    return Gist(frozenset(terms), colours, next(iter(numbers), None), frozenset(words))


@cache
def _phrases() -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), concept) for pattern, concept in _PHRASES.items()]

"""What the teacher says in the classic units, beyond the short lesson that every technique has."""

from enum import Enum, auto
from typing import NamedTuple

from sudoku_desktop.words import mark


class Sight(Enum):
    """What the grid shows beside an introduction. Most follow the cell that the player clicks."""

    ROW = auto()
    COLUMN = auto()
    BOX = auto()
    HOUSES = auto()  # all three
    CLUES = auto()
    CANDIDATES = auto()
    TWO_PLACES = auto()  # a house in which a value has just two places
    TWO_CANDIDATES = auto()


class Introduction(NamedTuple):
    """Words that a unit needs before its technique. The texts are marked for translation."""

    heading: str
    text: str
    sight: Sight


INTRODUCTIONS = {
    "last-cell": (
        Introduction(
            mark("A row"),
            mark(
                "This is a finished Sudoku. A row runs across it, and holds each value from 1 to 9 exactly once.\n\n"
                "Click any cell to see its row."
            ),
            Sight.ROW,
        ),
        Introduction(
            mark("A column"),
            mark(
                "A column runs from top to bottom. It too holds each value exactly once.\n\n"
                "Rows and columns are numbered along the edges, so r4c7 is the cell in row 4, column 7."
            ),
            Sight.COLUMN,
        ),
        Introduction(
            mark("A box"),
            mark(
                "The thick lines make nine boxes, numbered as you would read them. Each holds every value once.\n\n"
                "Rows, columns and boxes all follow this one rule, so they share a name: houses."
            ),
            Sight.BOX,
        ),
        Introduction(
            mark("The puzzle"),
            mark(
                "A puzzle gives you some of the values, and you fill in the rest. There is only one way to do it.\n\n"
                "You never have to add up, and you never have to guess. Some cell can always be worked out."
            ),
            Sight.CLUES,
        ),
    ),
    "hidden-single-in-box": (
        Introduction(
            mark("Cells that see each other"),
            mark(
                "A cell sees all the others in its row, its column and its box. None of them can hold the same value"
                " as it does.\n\nClick a cell to light up all that it sees."
            ),
            Sight.HOUSES,
        ),
    ),
    "pointing": (
        Introduction(
            mark("Candidates"),
            mark(
                "The small numbers are candidates: the values that a cell could still take. From now on, a step often"
                " places nothing. It rules out a candidate, and a single follows.\n\n"
                "In a game you can write them yourself, or switch on automatic candidates."
            ),
            Sight.CANDIDATES,
        ),
    ),
    "x-wing": (
        Introduction(
            mark("Only two places"),
            mark(
                "When a value has only two places in a house, you know a lot: if it is not in one, it is in the other."
                " The patterns of this chapter grow from that.\n\nFind shows one value at a time, which makes such"
                " houses easy to see."
            ),
            Sight.TWO_PLACES,
        ),
    ),
    "xy-wing": (
        Introduction(
            mark("Only two candidates"),
            mark(
                "A cell with two candidates is like a switch: if it is not one, it is the other. Try both, and if the"
                " same thing follows either way, that thing is true.\n\nAll such cells are lit up here."
            ),
            Sight.TWO_CANDIDATES,
        ),
    ),
    "x-chain": (
        Introduction(
            mark("Strong and weak links"),
            mark(
                "A strong link says: if this is false, that is true. The two places of a value in this house make one."
                "\n\nA weak link says: if this is true, that is false. Any two places of a value that see each other"
                " make one.\n\nTake them in turn, and each leads on to the next. That is a chain."
            ),
            Sight.TWO_PLACES,
        ),
    ),
}

# In place of the short lesson, where a learner needs a slower one.
EXPLANATIONS = {
    "last-cell": mark(
        "When a house has only one empty cell, eight values are already there. The one that is missing goes in the"
        " empty cell.\n\nWhich value is missing here?"
    ),
    "hidden-single-in-box": mark(
        "Instead of asking what goes in a cell, ask where a value goes in a box.\n\nWherever that value already stands,"
        " it crosses out its row and its column. If only one empty cell of the box is left, the value goes there."
    ),
    "hidden-single": mark(
        "The same question works for a row or a column: where can this value go?\n\nCross out each empty cell that"
        " already sees the value. If only one is left, the value goes there."
    ),
    "naked-single": mark(
        "Now turn the question round. Pick a cell, and go through the values that it sees in its row, its column and"
        " its box.\n\nIf it sees eight different values, it must take the ninth."
    ),
    "pointing": mark(
        "Sometimes a value has two or three places in a box, all in one row or column.\n\nYou do not know which of them"
        " it takes, but it is in that line either way. So it cannot be anywhere else along the line."
    ),
    "x-wing": mark(
        "Take two rows in which a value has just two places, in the same two columns. The four cells make a rectangle."
        "\n\nThe value takes two opposite corners, so each column gets it from one of these rows. The rest of both"
        " columns loses it. Rows and columns can swap roles."
    ),
    "unique-rectangle": mark(
        "Imagine four cells at the corners of a rectangle, in two boxes, with only the same two candidates. You could"
        " swap the two values, and the puzzle would have two solutions.\n\nA proper puzzle has one, so something must"
        " break the pattern. If just one corner has other candidates, it takes one of those."
    ),
    "x-chain": mark(
        "Keep to one value. Suppose that the first place is false, and follow strong and weak links in turn until you"
        " end on a strong one. Then the last place is true.\n\nSo one of the two ends holds the value, and a cell that"
        " sees both cannot."
    ),
}

# What a drill asks, for a player who cannot yet be expected to know the technique's name.
TASKS = {
    "last-cell": mark("Find a row, a column or a box with just one empty cell."),
    "hidden-single-in-box": mark("Find a value that has only one place left in some box."),
    "hidden-single": mark("Find a value that has only one place left in some row or column."),
    "naked-single": mark("Find a cell that has only one value left."),
}

# How to find the technique in a real puzzle.
TIPS = {
    "last-cell": mark("Look for a house that is nearly full, and count from 1 to 9 until a value is missing."),
    "hidden-single-in-box": mark(
        "Start with the value that appears most often, and visit each box that lacks it. Then take the next value."
    ),
    "hidden-single": mark(
        "Choose a row or column with few empty cells. Name the values that it lacks, and try each in turn."
    ),
    "naked-single": mark("Try the cells where a well-filled row crosses a well-filled column or box."),
    "pointing": mark("Take one value and go from box to box. When its places line up, follow the line out of the box."),
    "claiming": mark(
        "This is pointing the other way round. Take one value, and look for a line whose places all share a box."
    ),
    "naked-pair": mark("Look only at cells with two candidates, and find twins in the same house."),
    "hidden-pair": mark(
        "In a house, note the values that have just two places. Do two of them have the same two places?"
    ),
    "naked-triple": mark(
        "Start from a cell with two or three candidates, and look in its house for others that bring no fourth value."
    ),
    "hidden-triple": mark(
        "In a house with many empty cells, list the values with two or three places, and look for three that keep"
        " together."
    ),
    "x-wing": mark("Light up one value. Find the rows with just two places, and see if two match. Then try columns."),
    "skyscraper": mark("Look for an X-wing with one corner out of line. The two uneven ends are the rooftops."),
    "two-string-kite": mark(
        "Find a row and a column with two places each that meet in a box. Then look where their far ends cross."
    ),
    "turbot-fish": mark("Search as for a skyscraper or a kite, but let one of the two houses be a box."),
    "empty-rectangle": mark(
        "Look for a box in which a value’s places make an L, a T or a cross. Follow one arm to a line with two places."
    ),
    "swordfish": mark(
        "Light up one value, and list the rows with two or three places. Do three of them keep to three columns?"
    ),
    "xy-wing": mark(
        "Take a cell with two candidates as the pivot. Among the two-candidate cells that it sees, look for one with"
        " each of its values, and the same third value in both."
    ),
    "xyz-wing": mark(
        "Start from a cell with three candidates. One wing lies in its box, and the other in its row or column."
    ),
    "w-wing": mark(
        "Find twin cells that do not see each other. Then light up each of their values, and look for the house that"
        " joins them."
    ),
    "unique-rectangle": mark(
        "Whenever you find a naked pair, look across the grid for two more cells that complete a rectangle."
    ),
    "bug-plus-one": mark("Near the end, when nearly every cell has two candidates, look for the one that has three."),
    "finned-x-wing": mark(
        "When an X-wing is spoilt by an extra place or two, check whether they share a box with one of its corners."
    ),
    "simple-colouring": mark(
        "Choose a value that has two places in many houses. In a game, the Colour pen keeps track for you."
    ),
    "x-chain": mark("Light up one value and find its strong links first. Then look for ends that see each other."),
    "xy-chain": mark(
        "Start at a cell with two candidates, and set one of them aside. Follow what the other forces until the first"
        " value comes up again."
    ),
    "aic": mark(
        "Start from any strong link. At each true candidate, ask what it rules out, and what that forces in turn."
    ),
}

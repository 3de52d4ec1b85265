"""What is kept of a player's work on the course. All progress is worked out from these."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple


class Mark(StrEnum):
    """The values are stored in the journal, and never change."""

    RIGHT = "right"  # a drill, at the first try
    WRONG = "wrong"  # a drill with a wrong answer, or one whose answer was shown
    DRILLED = "drilled"  # a whole round of drills
    SOLVED = "solved"  # the unit's puzzle
    KNOWN = "known"  # the placement test went past the unit


class Attempt(NamedTuple):
    made: datetime  # in the player's time zone
    technique: str  # its id, which is also that of its unit
    mark: Mark

"""What the API's calls return. These hold only plain values, and count rows and columns from 0."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Grid = tuple[tuple[int, ...], ...]  # rows of values, with 0 for a blank or a hole
Candidate = tuple[int, int, int]  # row, column, value
Engine = Literal["clasp", "highs"]
Status = Literal["unique", "multiple", "none", "undecided"]
Level = Literal["beginner", "easy", "medium", "hard", "expert", "extreme"]


@dataclass(frozen=True, kw_only=True)
class Count:
    """How many solutions there are. Unless it is `exact`, there may be more."""

    count: int
    exact: bool


@dataclass(frozen=True, kw_only=True)
class Rating:
    """How hard a puzzle is for a person."""

    level: Level
    score: float
    technique: str | None  # the id of the hardest that is needed; None for a full grid
    minutes: float  # what a typical player takes


@dataclass(frozen=True, kw_only=True)
class Step:
    """One deduction that a person could make."""

    technique: str  # its id, such as "x-wing"
    level: Level
    text: str
    place: tuple[Candidate, ...]
    remove: tuple[Candidate, ...]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Relaxation:
    """A solution of the model in which each binary may take any weight from 0 to 1."""

    feasible: bool
    integral: bool
    weights: Mapping[Candidate, float] = field(
        repr=False, hash=False
    )  # for each of `Model.variables`; empty unless feasible

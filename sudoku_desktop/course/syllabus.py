"""The units of the course, in order. A unit teaches one technique, and has that technique's id."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.step import Family, Level
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.rules.catalogue import all_kinds
from sudoku_desktop.rules.ideas.catalogue import IDEAS
from sudoku_desktop.words import mark, tr


class Chapter(NamedTuple):
    title: str  # marked for translation, as the summary is
    summary: str
    units: tuple[str, ...]


class Track(NamedTuple):
    """Chapters that build on each other: the classic trunk, or the branch of one sort of puzzle."""

    title: str
    chapters: tuple[Chapter, ...]

    @property
    def units(self) -> list[str]:
        return [unit for chapter in self.chapters for unit in chapter.units]


def _chapter(title: str, summary: str, units: str) -> Chapter:
    return Chapter(title, summary, tuple(units.split()))


TRUNK = Track(
    mark("Classic"),
    (
        _chapter(
            mark("First steps"),
            mark("The rules, and all that an easy puzzle asks of you."),
            "last-cell hidden-single-in-box hidden-single naked-single",
        ),
        _chapter(
            mark("Working with candidates"),
            mark("When no value can be placed, rule some out."),
            "pointing claiming naked-pair hidden-pair naked-triple hidden-triple",
        ),
        _chapter(
            mark("One value at a time"),
            mark("Patterns that reach across the grid, for hard puzzles."),
            "x-wing skyscraper two-string-kite turbot-fish empty-rectangle swordfish",
        ),
        _chapter(
            mark("Wings"), mark("A few cells with few candidates, and a choice of two."), "xy-wing xyz-wing w-wing"
        ),
        _chapter(
            mark("Expert patterns"),
            mark("Uniqueness, fins and colours."),
            "unique-rectangle bug-plus-one finned-x-wing simple-colouring",
        ),
        _chapter(mark("Chains"), mark("The one idea behind nearly all that came before."), "x-chain xy-chain aic"),
    ),
)
FIRST_UNIT = TRUNK.units[0]
# The placement test asks about these in turn. Whoever finds one is taken to know the units before it.
CHECKPOINTS = (
    "hidden-single-in-box",
    "hidden-single",
    "naked-single",
    "claiming",
    "hidden-pair",
    "x-wing",
    "xy-wing",
    "unique-rectangle",
    "xy-chain",
)
_ABOUT_SUMS = (
    _chapter(
        mark("Cages"),
        mark("Start here once you can solve an easy classic puzzle."),
        "last-of-sum few-combinations rule-of-45",
    ),
    _chapter(
        mark("Combinations"),
        mark("What a total says about the values in its cage."),
        "sum-combination must-have-value innies-and-outies",
    ),
    _chapter(
        mark("Cages together"),
        mark("For hard killers."),
        "competing-sums many-innies innie-outie-difference",
    ),
)


@cache
def tracks() -> tuple[Track, ...]:
    """The trunk, the branch on sums that tile the grid, and a branch for each other rule that has ideas."""
    tiling = next(kind for kind in all_kinds().values() if kind.tiles)
    by_rule = defaultdict(list)
    for idea in sorted(IDEAS, key=lambda idea: TECHNIQUES[idea.id].level):
        by_rule[_variant_title(idea.kinds[0])].append(idea.id)
    titles = dict.fromkeys(title for kind in all_kinds().values() if (title := _variant_title(kind)) in by_rule)
    branches = (Track(title, (Chapter(title, "", tuple(by_rule[title])),)) for title in titles)
    return TRUNK, Track(_variant_title(tiling), _ABOUT_SUMS), *branches


def _variant_title(kind: type[Rule]) -> str:
    return kind.variant.title if kind.variant else kind.title


def all_units() -> Iterator[str]:
    return (unit for track in tracks() for unit in track.units)


def track_of(technique: str) -> Track | None:
    """None for a technique that has no unit. It still has a lesson and drills."""
    return next((track for track in tracks() if technique in track.units), None)


def title_of(technique: str) -> str:
    return tr("Rows, columns and boxes") if technique == FIRST_UNIT else TECHNIQUES[technique].label


@cache
def taught_before(unit: str) -> frozenset[str]:
    """The techniques that a unit takes for granted. A branch also builds on the trunk, up to its medium units."""
    track = track_of(unit)
    assert track
    earlier = track.units[: track.units.index(unit)]
    if track is TRUNK:
        return frozenset(earlier)
    ceiling = min(TECHNIQUES[unit].level, Level.MEDIUM)
    basics = (TECHNIQUES[key] for key in TRUNK.units)
    return frozenset([*earlier, *(each.id for each in basics if each.level <= ceiling or each.family is Family.SINGLE)])


def untaught(unit: str) -> set[str]:
    """What hints keep out of a unit's puzzle. Nothing, if there is no such unit."""
    return TECHNIQUES.keys() - taught_before(unit) - {unit} if track_of(unit) else set()

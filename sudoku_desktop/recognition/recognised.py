"""The record of which rules were recognised, for telling the user."""

from collections.abc import Iterable
from typing import NamedTuple

from sudoku_desktop.words import joined, tr


class Recognised(NamedTuple):
    """Rules of one kind that the file does not state, and that were made out from its drawings and words."""

    kind: str  # a kind's id, or "diagonals" or "extra-houses"
    title: str  # to be passed to `tr`
    number: int
    chosen_by_solution: bool = False  # they would have been read otherwise without the setter's solution


def listed(recognised: Iterable[Recognised]) -> str:
    return joined(f"{tr(each.title)} ×{each.number}" if each.number > 1 else tr(each.title) for each in recognised)


def choice_note(recognised: Iterable[Recognised]) -> str:
    """A sentence on the readings that the setter's solution chose, or ""."""
    titles = [tr(each.title) for each in recognised if each.chosen_by_solution]
    if not titles:
        return ""
    return tr(
        "These could be read in more than one way, and the setter’s solution chose: {rules}.", rules=joined(titles)
    )

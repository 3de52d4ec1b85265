"""The record of which rules were recognised, for telling the user."""

from typing import NamedTuple


class Recognised(NamedTuple):
    """Rules of one kind that the file does not state, and that were made out from its drawings and words."""

    kind: str  # a kind's id, or "diagonals" or "extra-houses"
    title: str  # to be passed to `tr`
    number: int

"""The unknowns that a rule declares besides the cells, such as a total that is not given, or a shading."""

from collections.abc import Hashable
from typing import NamedTuple

Variables = tuple[int, ...]  # by number: the cells come first, and then those of `Layout.variables`


class Variable(NamedTuple):
    """Rules that declare equal variables share one. It is no part of a solution, which is only a grid."""

    name: str  # a lower-case identifier, for the model's binaries
    values: int  # a mask; a `Comparison` can give each of them any worth
    title: str  # as it stands inside a hint's sentence, which may name its place as {cells} or as a {value}
    place: tuple[int, ...] = ()  # in its layer
    owner: Hashable = None  # keeps it apart from the variables of other rules of the same kind
    remark: str = ""  # a sentence for a hint that rests on how the unknowns limit each other

    @property
    def is_helper(self) -> bool:
        """Whether it is an intermediate result that the cells decide. It has no title, and hints never mention it."""
        return not self.title

    def at(self, *place: int) -> "Variable":
        """One variable of a layer, which has one for each cell, edge or value."""
        return self._replace(place=place)

"""Colouring: of a value's two places in a house, one is true and one false, and so on from house to house."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import permutations, product
from typing import NamedTuple

from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.step import Link, Step
from sudoku_desktop.logic.wording import Sight, Words
from sudoku_desktop.puzzle.masks import mask_of, values_in
from sudoku_desktop.words import tr, trn


class _Cluster(NamedTuple):
    """The value is in all the cells of one colour, and in none of the other."""

    colour: int
    opposite: int
    joins: list[tuple[int, int, int]]  # a cell, the next one, and the house that has just those two places

    @property
    def swapped(self) -> "_Cluster":
        return _Cluster(self.opposite, self.colour, self.joins)


def colouring(board: Board) -> Iterator[Finding]:
    for technique in "simple-colouring", "multi-colouring":
        found = (each for each in board.for_each_value(_colourings) if each[1].technique == technique)
        yield from (finding for _, finding in sorted(found, key=lambda each: each[0]))


def _clusters(board: Board, value: int) -> Iterator[_Cluster]:
    partners: dict[int, dict[int, int]] = defaultdict(dict)
    for house, count in enumerate(board.counts[value :: board.geometry.stride]):
        if count == 2:
            for cell, other in permutations(values_in(board.places(house, value))):
                partners[cell].setdefault(other, house)
    while partners:
        cells = [min(partners)]
        sides, joins = {cells[0]: True}, []
        for cell in cells:
            for other, house in partners.pop(cell).items():
                if other not in sides:
                    sides[other] = not sides[cell]
                    cells.append(other)
                    joins.append((cell, other, house))
        colour = mask_of(cell for cell in cells if sides[cell])
        yield _Cluster(colour, colour ^ mask_of(cells), joins)


def _colourings(board: Board, value: int) -> Iterator[tuple[int, Finding]]:
    """Each finding, after its number of joins."""
    clusters, spots = list(_clusters(board, value)), board.spots[value]
    seen = {}  # for each colour, the spots that see some cell of it
    for colour in (colour for cluster in clusters for colour in cluster[:2]):
        seen[colour] = mask_of(cell for cell in values_in(spots) if board.geometry.peers[cell] & colour)

    def finding(victims: int, tell: partial[Step], *used: _Cluster) -> Iterator[tuple[int, Finding]]:
        if victims:
            technique = "simple-colouring" if len(used) == 1 else "multi-colouring"
            yield sum(len(each.joins) for each in used), Finding(technique, tell, candidates_at(victims, value))

    for cluster in (cluster for cluster in clusters if len(cluster.joins) > 1):
        for each in cluster, cluster.swapped:
            if seen[each.colour] & each.colour:
                yield from finding(each.colour, partial(_tell_wrap, value, each), each)
        trapped = seen[cluster.colour] & seen[cluster.opposite] & ~cluster.colour & ~cluster.opposite
        yield from finding(trapped, partial(_tell_trap, value, cluster), cluster)
    for first, second in permutations(clusters, 2):
        board.budget.check()
        for one, other in product((first, first.swapped), (second, second.swapped)):
            if not seen[one.colour] & other.colour:
                continue
            if seen[one.colour] & other.opposite:
                yield from finding(one.colour, partial(_tell_both, value, one, other), one, other)
            else:
                yield from finding(
                    seen[one.opposite] & seen[other.opposite], partial(_tell_wing, value, one, other), one, other
                )


def _sight(board: Board, cells: int, others: int) -> Sight:
    """One of the cells, and one of the others that it sees."""
    cell = next(cell for cell in values_in(cells) if board.geometry.peers[cell] & others)
    return cell, (board.geometry.peers[cell] & others).bit_length() - 1


def _victims_see(words: Words, *colours: int) -> list[Sight]:
    return [_sight(words.board, 1 << cell, colour) for cell, _ in words.finding.remove for colour in colours]


def _tell_wrap(value: int, cluster: _Cluster, words: Words) -> Step:
    clash = _sight(words.board, cluster.colour, cluster.colour)
    reason = tr("{cells} have the same colour and see each other, so that colour is false.", cells=words.cells(clash))
    return _step(words, value, [cluster], reason, [clash])


def _tell_trap(value: int, cluster: _Cluster, words: Words) -> Step:
    reason = tr("A cell that sees both colours cannot hold it.")
    return _step(words, value, [cluster], reason, [], _victims_see(words, cluster.colour, cluster.opposite))


def _tell_both(value: int, one: _Cluster, other: _Cluster, words: Words) -> Step:
    clashes = [_sight(words.board, one.colour, colour) for colour in other[:2]]
    reason = tr(
        "One colour of the first set sees both colours of the second, in {cells}, so it is false.",
        cells=words.cells(cell for _, cell in clashes),
    )
    return _step(words, value, [one, other], reason, clashes)


def _tell_wing(value: int, one: _Cluster, other: _Cluster, words: Words) -> Step:
    clash = _sight(words.board, one.colour, other.colour)
    reason = tr(
        "{cells} see each other, so their colours are not both true, and one of the two opposite colours is."
        " A cell that sees both of those cannot hold it.",
        cells=words.cells(clash),
    )
    return _step(words, value, [one, other], reason, [clash], _victims_see(words, one.opposite, other.opposite))


def _step(
    words: Words,
    value: int,
    clusters: list[_Cluster],
    reason: str,
    clashes: list[Sight],
    sights: list[Sight] | None = None,
) -> Step:
    symbol, joins = words.value(value), [join for cluster in clusters for join in cluster.joins]
    sentences = [
        trn(
            "In {houses}, {value} has two places, so it is either in {colour} or in {opposite}.",
            "In each of {houses}, {value} has two places."
            " Colour them in turn: it is either in {colour}, or in {opposite}.",
            len(cluster.joins),
            houses=words.groups(house for _, _, house in cluster.joins),
            value=symbol,
            colour=words.cells(values_in(cluster.colour)),
            opposite=words.cells(values_in(cluster.opposite)),
        )
        for cluster in clusters
    ]
    return words.step(
        tr("Colour the houses in which {value} has two places.", value=symbol),
        *sentences,
        reason,
        groups=[house for _, _, house in joins],
        candidates=candidates_at(sum(cluster.opposite for cluster in clusters), value),
        others=candidates_at(sum(cluster.colour for cluster in clusters), value),
        links=[
            *(Link.between((cell, value), (other, value), True) for cell, other, _ in joins),
            *(Link.between((cell, value), (other, value), False) for cell, other in clashes),
        ],
        sights=sights or (),
    )

"""Naked and hidden pairs, triples and quads."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from sudoku_desktop.logic.board import Board, transposed
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import mask_of, values_in
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.words import tr

_NAMES = {2: "pair", 3: "triple", 4: "quad"}


def confined(masks: Sequence[int], count: int, room: int) -> list[tuple[int, int]]:
    """The ways to pick `count` non-empty masks with at most `room` bits between them: (their indexes, their union)."""
    small = [(1 << index, mask) for index, mask in enumerate(masks) if 0 < mask.bit_count() <= room]
    if len(small) < count:
        return []
    picks = small
    for _ in range(count - 1):
        picks = [
            (picked | bit, union | mask)
            for picked, union in picks
            for bit, mask in small
            if bit > picked and (union | mask).bit_count() <= room
        ]
    return picks


def naked_subsets(board: Board, count: int) -> Iterator[Finding]:
    for group, cells, masks in _open_groups(board, board.layout.groups, count):
        for picked, values in _naked(masks, count):
            members = tuple(cells[index] for index in values_in(picked))
            seers = board.geometry.seeing_all(mask_of(members), board.blanks)
            remove = board.candidates_in(values_in(seers), values)
            yield Finding(
                f"naked-{_NAMES[count]}",
                partial(_tell_naked, group, members, values),
                remove,
                rests_on=((mask_of(members), ~values),),
            )


def hidden_subsets(board: Board, count: int) -> Iterator[Finding]:
    houses = board.layout.groups[: len(board.layout.houses)]
    for house, cells, masks in _open_groups(board, houses, count):
        for values, picked in _hidden(masks, count):
            members = tuple(cells[index] for index in values_in(picked))
            remove = board.candidates_in(members, ~values)
            yield Finding(
                f"hidden-{_NAMES[count]}",
                partial(_tell_hidden, house, members, values),
                remove,
                rests_on=((board.geometry.houses[house] ^ mask_of(members), values),),
            )


def _open_groups(board: Board, groups: Sequence[Cells], count: int) -> Iterator[tuple[int, Cells, tuple[int, ...]]]:
    """The groups with more than `count` blanks, each with its cells and their candidates."""
    candidates_of = board.candidates.__getitem__
    for group, cells in enumerate(groups):
        if (board.blanks & board.geometry.groups[group]).bit_count() > count:
            board.budget.check()
            yield group, cells, tuple(map(candidates_of, cells))


# Most houses are the same from one step to the next, and from one draft of a puzzle to the next.
@lru_cache(maxsize=8192)
def _naked(masks: tuple[int, ...], count: int) -> list[tuple[int, int]]:
    return _useful(masks, count)


@lru_cache(maxsize=8192)
def _hidden(masks: tuple[int, ...], count: int) -> list[tuple[int, int]]:
    return _useful(transposed(masks, len(masks)), count)


def _useful(masks: Sequence[int], count: int) -> list[tuple[int, int]]:
    """The subsets that take something from another mask."""
    return [
        (picked, union)
        for picked, union in confined(masks, count, count)
        if sum(1 for mask in masks if mask & union) > count
    ]


def _tell_naked(group: int, cells: Cells, values: int, words: Words) -> Step:
    house, shown = words.group(group), words.board.candidates_in(cells)
    layout, cleared = words.layout, {cell for cell, _ in words.finding.remove} - set(words.layout.groups[group])
    shared = set.intersection(*(set(layout.groups_of[cell]) for cell in cells))
    groups = [group, *sorted(other for other in shared if cleared.intersection(layout.groups[other]))]
    return words.step(
        tr("Look at the cells with few candidates in {house}.", house=house),
        tr(
            "In {house}, {cells} can hold only {values}.",
            house=words.groups(groups),
            cells=words.cells(cells),
            values=words.values(values),
        ),
        tr("Between them, these cells use up those values."),
        summary=words.about(values, house),
        groups=groups,
        candidates=shown,
        seen=shown,
    )


def _tell_hidden(house: int, cells: Cells, values: int, words: Words) -> Step:
    name = words.group(house)
    return words.step(
        tr("Look at the values with few places in {house}.", house=name),
        tr(
            "In {house}, the values {values} can go only in {cells}.",
            house=name,
            values=words.values(values),
            cells=words.cells(cells),
        ),
        tr("These values leave no room there for any other."),
        summary=words.about(values, name),
        groups=[house],
        candidates=words.board.candidates_in(cells, values),
    )

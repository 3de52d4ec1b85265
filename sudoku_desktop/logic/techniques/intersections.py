"""Pointing, claiming and common peers: a cell that sees all of a house's places for a value cannot hold it."""

from collections.abc import Iterator
from functools import partial

from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import union_of
from sudoku_desktop.words import tr


def intersections(board: Board) -> Iterator[Finding]:
    for technique in "pointing", "claiming":
        yield from (finding for finding in board.for_each_value(_intersections) if finding.technique == technique)


def _intersections(board: Board, value: int) -> Iterator[Finding]:
    geometry, spots, groups_of = board.geometry, board.spots[value], board.layout.groups_of
    for house, cells in enumerate(geometry.houses):
        if places := spots & cells:
            for group in groups_of[places.bit_length() - 1]:
                shared = spots & geometry.groups[group]
                if shared != places and shared & places == places:
                    yield Finding(
                        "claiming" if geometry.is_line[house] else "pointing",
                        partial(_tell, house, group, value, places),
                        candidates_at(shared ^ places, value),
                        rests_on=((cells & ~geometry.groups[group], 1 << value),),
                    )


def common_peers(board: Board) -> Iterator[Finding]:
    """Where the cells that see all the places are not just those of a group that holds them all."""
    return board.for_each_value(_common_peers)


def _common_peers(board: Board, value: int) -> Iterator[Finding]:
    spots = board.spots[value]
    for house, cells in enumerate(board.geometry.houses):
        if (places := spots & cells) and (seers := board.geometry.seeing_all(places, spots ^ places)):
            groups = (board.geometry.groups[group] for group in board.layout.groups_of[places.bit_length() - 1])
            if seers & ~union_of(group for group in groups if not places & ~group):
                yield Finding("common-peer", partial(_tell_common, house, value, places), candidates_at(seers, value))


def _tell_common(house: int, value: int, places: int, words: Words) -> Step:
    return words.step(
        words.look_for(value, [house]),
        words.must_go(value, house),
        tr("Any {value} in a cell that sees them all would leave it no place.", value=words.value(value)),
        summary=words.about(1 << value, words.group(house)),
        groups=[house],
        candidates=candidates_at(places, value),
        seen=candidates_at(places, value),
    )


def _tell(house: int, group: int, value: int, places: int, words: Words) -> Step:
    return words.step(
        words.look_for(value, [house]),
        words.must_go(value, house),
        tr("Those cells all lie in {house}.", house=words.group(group)),
        summary=words.about(1 << value, words.group(house)),
        groups=[house, group],
        candidates=candidates_at(places, value),
    )

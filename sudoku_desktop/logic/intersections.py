"""Pointing, claiming and common peers: a cell that sees all of a house's places for a value cannot hold it."""

from collections.abc import Iterator
from functools import partial

from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.finding import Finding, Words
from sudoku_desktop.logic.step import Step
from sudoku_desktop.puzzle.masks import values_in


def intersections(board: Board, technique: str) -> Iterator[Finding]:
    return (finding for finding in board.for_each_value(_intersections) if finding.technique == technique)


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
                    )


def common_peers(board: Board) -> Iterator[Finding]:
    """The places need not share a second house. With plain boxes this adds nothing to pointing and claiming."""
    return board.for_each_value(_common_peers)


def _common_peers(board: Board, value: int) -> Iterator[Finding]:
    spots = board.spots[value]
    for house, cells in enumerate(board.geometry.houses):
        if (places := spots & cells) and (seers := board.geometry.seeing_all(places, spots ^ places)):
            yield Finding("common peer", partial(_tell_common, house, value, places), candidates_at(seers, value))


def _tell_common(house: int, value: int, places: int, words: Words) -> Step:
    symbol = words.value(value)
    return words.step(
        f"Look at where {symbol} can go in {words.group(house)}.",
        f"In {words.group(house)}, {symbol} must go in {words.cells(values_in(places), 'or')}. Any {symbol} in a cell"
        f" that sees them all would leave it no place, so {words.outcome}.",
        groups=[house],
        candidates=candidates_at(places, value),
    )


def _tell(house: int, group: int, value: int, places: int, words: Words) -> Step:
    symbol = words.value(value)
    return words.step(
        f"Look at where {symbol} can go in {words.group(house)}.",
        f"In {words.group(house)}, {symbol} must go in {words.cells(values_in(places), 'or')}. Those cells all"
        f" lie in {words.group(group)}, so {words.outcome}.",
        groups=[house, group],
        candidates=candidates_at(places, value),
    )

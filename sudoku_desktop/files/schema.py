"""The shape of a `.sudoku` document, version 1. Files in this shape must open for ever: only add to it."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import MAX_SIZE, NO_REGION
from sudoku_desktop.puzzle.symbols import Alphabet

FORMAT = "sudoku-desktop"
VERSION = 1
_LARGEST = 10**9

Numbers = tuple[int, ...]
T = TypeVar("T")


class SavedCage(Struct):
    cells: Numbers
    sum: Annotated[int, Meta(ge=-_LARGEST, le=_LARGEST)] | None = None


class SavedLayout(Struct, kw_only=True):
    box_width: int | None = None
    box_height: int | None = None
    regions: tuple[Annotated[int, Meta(ge=NO_REGION, le=MAX_SIZE**2)], ...] | None = None
    extra_houses: tuple[Numbers, ...] | None = None
    cages: tuple[SavedCage, ...] | None = None


class SavedPuzzle(SavedLayout, kw_only=True):
    size: int
    givens: Numbers


class SavedCellChange(Struct, array_like=True):
    """Written as `[tag, cell, before, after]`, where the tag names a layer."""

    cell: int
    before: int | Numbers
    after: int | Numbers


class _Givens(SavedCellChange, tag="givens"): ...


class _Entries(SavedCellChange, tag="entries"): ...


class _Solved(SavedCellChange, tag="solved"): ...


class _Marks(SavedCellChange, tag="marks"): ...


class _Notes(SavedCellChange, tag="notes"): ...


class _Colours(SavedCellChange, tag="colours"): ...


class SavedLayoutChange(Struct, array_like=True, tag="layout"):
    before: SavedLayout
    after: SavedLayout


SavedMove = tuple[_Givens | _Entries | _Solved | _Marks | _Notes | _Colours | SavedLayoutChange, ...]


class SavedGame(SavedPuzzle, kw_only=True):
    title: str = ""
    author: str = ""
    description: str = ""
    comment: str = ""
    date: str = ""
    source: str = ""
    level: str = ""
    address: str = ""
    alphabet: Alphabet = Alphabet.NUMBERS
    entries: Numbers | None = None
    solved: Numbers | None = None
    marks: tuple[Numbers, ...] | None = None
    notes: tuple[Numbers, ...] | None = None
    colours: Numbers | None = None
    seconds: Annotated[float, Meta(ge=0, le=_LARGEST)] = 0.0
    done: tuple[SavedMove, ...] = ()
    undone: tuple[SavedMove, ...] = ()
    solutions: tuple[Numbers, ...] = ()


def decode(text: str | msgspec.Raw, shape: type[T]) -> T:
    """JSON, checked against a shape. Keys that the shape lacks are passed over."""
    try:
        return msgspec.json.decode(text, type=shape, strict=False)  # 5.0 and "5" will do for 5
    except RecursionError:
        raise PuzzleError("The JSON is nested too deeply to be a puzzle.") from None
    except MemoryError:
        raise PuzzleError("The JSON lists more than fits in memory, and far more than any puzzle has.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise PuzzleError(f"The puzzle is damaged: {error}.") from error

"""Choosing the game to show from a file that was read earlier, and may have changed or moved since."""

import os
from dataclasses import replace

from sudoku_desktop.keeping import messages
from sudoku_desktop.keeping.document import Document, FileState, Link, Snapshot, name_of
from sudoku_desktop.keeping.game_files import relinked
from sudoku_desktop.keeping.library import with_progress
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.keeping.outcomes import Notice, Opening
from sudoku_desktop.keeping.sources import Source, read_source
from sudoku_desktop.keeping.storage import clear_drafts_beside
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget


def begin(opening: Opening, leaving: Document, notices: list[Notice]) -> tuple[Snapshot, Source]:
    """The game to show, and the source as it is now. Adds to the notices."""
    source = _up_to_date(_following(opening.source, leaving.source), notices)
    index = min(opening.place, len(source.games) - 1)
    game, place = source.games[index], index if len(source.games) > 1 else None
    if source.native and source.file:
        clear_drafts_beside(source.file.path)
        return Snapshot(Document(source.name, game, file=source.file), game), source
    document = Document(name_of(source.name, place), game, source=source.file, place=place)
    if source.file and (begun := with_progress(document, game)) and begun.path and begun.saved:
        notices.append(messages.continued(begun.path))
        return Snapshot(begun, begun.saved), source
    return Snapshot(document, game), source


def _following(source: Source, known: Link | None) -> Source:
    """The open collection may have been renamed since the window read it."""
    if known and source.file and source.file.fingerprint == known.fingerprint and not os.path.lexists(source.file.path):
        return replace(source, name=readable(known.path.stem), file=known)
    return source


def _up_to_date(source: Source, notices: list[Notice]) -> Source:
    """The file may have changed since it was read, not least by saving the game that was open."""
    if not source.file or (link := relinked(source.file)).state is FileState.SAME:
        return source
    try:
        fresh = read_source(link.path, Budget(), source.box)
    except PuzzleError:
        if source.native:  # what was read may be the only copy, which an inspection of the link will show
            return source
        notices.append(messages.source_lost(link))
        return replace(source, file=None)
    if not source.native:
        notices.append(messages.read_again(link))
    return fresh

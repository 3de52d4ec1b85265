"""All the notices and questions about keeping games."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import get_args

from sudoku_desktop.keeping.document import Document, FileState, Link
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.keeping.outcomes import Choice, Closing, Goal, Notice, Question, Tone
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.words import mark, paragraph, tr

_FATES = {
    FileState.CHANGED: (mark("The file has changed"), mark("Another window or program has changed “{name}”.")),
    FileState.DAMAGED: (mark("The file cannot be read"), mark("“{name}” can no longer be read as a saved game.")),
    FileState.GONE: (mark("The file has gone"), mark("“{name}” has been moved or deleted.")),
}


def merged(notices: Sequence[Notice]) -> Notice | None:
    """One notice that says it all, under the title of the gravest."""
    if not notices:
        return None
    ranked = sorted(notices, key=lambda notice: get_args(Tone).index(notice.tone), reverse=True)
    text = "\n".join(dict.fromkeys(line for notice in ranked for line in notice.text.split("\n")))
    return replace(ranked[0], text=readable(text), file=next((each.file for each in ranked if each.file), None))


def put_away(before: Document, after: Document) -> list[Notice]:
    """There is nothing to tell of a game that was saved where it already was."""
    if after.path == before.path:
        return []
    text = tr("Your earlier work is in the library as “{name}”.", name=after.name)
    if before.file and before.file_is_lost:
        return [replace(_fate(before.file, text), file=after.path)]
    return [Notice(tr("Earlier work was kept"), text, "good", after.path)]


def continued(path: Path) -> Notice:
    text = tr("You have worked on this puzzle before, so it goes on from “{name}” in the library.", name=path.stem)
    return Notice(tr("Your progress is back"), text, "good")


def left_in_autosave(name: str, error: PuzzleError) -> Notice:
    text = tr("Your work on “{name}” stays in an autosave until the next start.", name=name)
    return Notice(tr("The library cannot be written"), paragraph(str(error), text), "warning")


def last_changes_lost(name: str, error: PuzzleError) -> Notice:
    text = tr("Your last changes to “{name}” could not be kept.", name=name)
    return Notice(tr("Your work is not saved"), paragraph(str(error), text), "bad")


def own_file_lost(link: Link) -> Notice:
    return _fate(link, tr("The window shows your version, which is kept in the library when you move on."))


def source_lost(link: Link) -> Notice:
    return _fate(link, tr("The window shows the puzzle as you had it."))


def read_again(link: Link) -> Notice:
    notice = _fate(replace(link, state=FileState.CHANGED), tr("The window shows what it holds now."))
    return replace(notice, file=None)


def followed(old: Path, new: Path) -> Notice:
    return Notice(tr("The file has moved"), tr("{old} is now {new}. Your progress is here.", old=old, new=new), "good")


def _fate(link: Link, consequence: str) -> Notice:
    title, text = _FATES[link.state]
    other_version = link.path if link.state is FileState.CHANGED else None
    return Notice(tr(title), "\n".join((tr(text, name=link.path.name), consequence)), "warning", other_version)


def autosave_failed(error: PuzzleError) -> Notice:
    advice = tr("You can go on, but save your work somewhere else before you quit.")
    return Notice(tr("Autosave is not working"), paragraph(readable(error), advice), "warning")


def autosave_damaged(error: PuzzleError, kept: Path) -> Notice:
    where = tr("It is kept as {name} in {folder}.", name=kept.name, folder=kept.parent)
    return Notice(tr("An autosave did not open"), paragraph(str(error), where), "bad")


def not_opened(path: Path, error: PuzzleError) -> Notice:
    return Notice(tr("“{name}” did not open", name=readable(path.name)), str(error), "bad")


def not_saved(error: PuzzleError) -> Notice:
    return Notice(tr("The puzzle was not saved"), str(error), "bad")


def not_moved(error: PuzzleError) -> Notice:
    return Notice(tr("The file is still where it was"), str(error), "bad")


def ask_to_save(name: str) -> Question:
    text = tr("“{name}” has changes that are not saved.", name=name)
    return Question(tr("Save your work?"), text, ((tr("Save"), Choice.SAVE), (tr("Don't save"), Choice.DISCARD)))


def ask_to_overwrite(link: Link) -> Question:
    title, text = _FATES[link.state]
    choices = (tr("Save as…"), Choice.SAVE_AS), (tr("Overwrite"), Choice.OVERWRITE)
    return Question(tr(title), tr(text, name=readable(link.path.name)), choices)


def ask_to_save_elsewhere(error: PuzzleError, goal: Goal) -> Question:
    give_up = tr("Quit anyway") if isinstance(goal, Closing) else tr("Don't save")
    choices = (tr("Save as…"), Choice.SAVE_AS), (give_up, Choice.DISCARD)
    return Question(tr("Your work is not saved"), readable(error), choices)


def ask_where(suggestion: Path) -> Question:
    return Question(tr("Save as"), suggestion=suggestion)

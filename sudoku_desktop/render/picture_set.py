"""A booklet as numbered pictures, for laying out in another program."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from sudoku_desktop.render.booklet import Booklet
from sudoku_desktop.render.captions import remark_on, rules_of, title_of
from sudoku_desktop.render.export import picture_bytes
from sudoku_desktop.render.page_painter import PRINT
from sudoku_desktop.render.pages import answer_position
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import number, tr


def picture_set(booklet: Booklet, kind: Literal["png", "svg"], budget: Budget) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content. Names are alike in every set and language, so that a layout can link to them."""
    entries = booklet.entries
    for place, (game, answer, *_) in enumerate(entries, 1):
        budget.check()
        note = tr("Drawing puzzle {number} of {count}", number=number(place), count=number(len(entries)))
        budget.report(place - 1, len(entries), note)
        yield f"puzzle-{place:03}.{kind}", picture_bytes(game, kind, budget, PRINT)
        if answer:
            solved = replace(game, position=answer_position(game, answer, with_rules=False))
            yield f"answer-{place:03}.{kind}", picture_bytes(solved, kind, budget, PRINT)
    yield "captions.txt", "\n".join(_captions(booklet)).encode()


def _captions(booklet: Booklet) -> Iterator[str]:
    """The words that a page would have had beside each grid."""
    headed = ((section.heading, entry) for section in booklet.sections for entry in section.entries)
    for place, (heading, (game, answer, is_the_only_one, _)) in enumerate(headed, 1):
        caveat = tr("One possible answer") if answer and not is_the_only_one else ""
        lines = title_of(game, place), heading, remark_on(game), *rules_of(game, basic=booklet.style.rules_line), caveat
        yield "".join(f"{line}\n" for line in dict.fromkeys(lines) if line)

"""What the pane says about a picture, and about each thing in it that was hard to read."""

from collections.abc import Sequence

from sudoku_desktop.game.position import Position
from sudoku_desktop.pictures.cage_edits import are_joined
from sudoku_desktop.pictures.source_picture import Mark, Query, SourcePicture
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.words import tr, trn

_OMISSIONS_SHOWN = 3


def heading_for(source: SourcePicture, omissions: Sequence[str]) -> Panel:
    if not source.corners:
        return Panel(
            tr("No grid was found"), tr("Mark its corners to try again, or copy it by typing."), tone="warning"
        )
    panel, count = Panel(tr("Check it against the picture")), len(source.queries)
    for note in source.notes:
        panel.say(note, "bad")
    if any(query.mark is not Mark.DIGIT for query in source.queries):
        panel.say(
            trn(
                "{count} place was hard to read. Tab goes to it.",
                "{count} places were hard to read. Tab goes through them.",
                count,
            )
        )
    elif count:
        panel.say(
            trn(
                "{count} cell was hard to read. Tab goes to it.",
                "{count} cells were hard to read. Tab goes through them.",
                count,
            )
        )
    elif not source.notes:
        panel.say(tr("No cell was hard to read."))
    for omission in omissions[:_OMISSIONS_SHOWN]:
        panel.say(omission, "muted")
    if more := omissions[_OMISSIONS_SHOWN:]:
        text = trn("Point here for {count} more remark.", "Point here for {count} more remarks.", len(more))
        panel.say(text, "muted").setToolTip("\n".join(more))
    return panel


def doubt_text(query: Query, as_read: Position, alphabet: Alphabet) -> str:
    layout, cell, seen = as_read.layout, query.cells[0], query.looked_like
    name = layout.cell_name(cell)
    if query.mark is Mark.BORDER:
        names = {"cell": name, "other": layout.cell_name(query.cells[1])}
        if not query.corrected:
            return tr("It was hard to see whether a border parts {cell} from {other}.", **names)
        if are_joined(layout, *query.cells):
            return tr("The solver took away a border between {cell} and {other}, to fit the rest.", **names)
        return tr("The solver put a border between {cell} and {other}, to fit the rest.", **names)
    if query.mark is Mark.SUM:
        if query.corrected and seen:
            return tr(
                "The sum at {cell} looked like {sum}. The solver changed it to fit the rest.", cell=name, sum=seen
            )
        return tr("The sum at {cell} was hard to read. Type to correct it.", cell=name)
    if not query.corrected:
        return tr("{cell} was hard to read.", cell=name)
    if seen in (0, as_read.played[cell]):
        return tr("The solver changed {cell} from how it looked, to fit the rest.", cell=name)
    return tr(
        "{cell} looked like {value}. The solver changed it to fit the rest.", cell=name, value=alphabet.symbol(seen)
    )

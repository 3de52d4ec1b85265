"""What the user should know about how a file or some text was read."""

from collections.abc import Sequence
from functools import partial

from sudoku_desktop.game import drawing
from sudoku_desktop.keeping.sources import Source
from sudoku_desktop.puzzle.shape import Box, box_shapes
from sudoku_desktop.puzzle.variants import variants_of
from sudoku_desktop.recognition.doubts import doubt_about
from sudoku_desktop.recognition.recognised import Recognised, choice_note, listed
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets.basics import button
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.words import tr, trn

PROBLEMS_SHOWN = 3


def remarks_on(source: Source, workspace: Workspace) -> Panel | None:
    """What was left out, and what was guessed."""
    reading, layout = source.reading, workspace.controller.layout
    if not reading:
        return None
    if not (reading.problems or reading.stopped or reading.guessed_box):
        found = reading.recognised[0] if reading.recognised else ()
        # Naming the rules would tell what the fog hides.
        return _recognised(found, workspace) if choice_note(found) and not layout.has_fog else None
    title = tr("The box shape is a guess")
    if reading.stopped:
        title = tr("Only a part was read")
    elif reading.problems:
        title = trn("{count} entry left out", "{count} entries left out", len(reading.problems))
    lines = filter(None, (reading.stopped, *reading.problems[:PROBLEMS_SHOWN]))
    panel = Panel(title, "\n".join(lines), tone="warning")
    if reading.guessed_box and layout.box:
        width, height = layout.box
        panel.say(
            tr(
                "The boxes were not stated. They are taken as {width} wide and {height} high.",
                width=width,
                height=height,
            )
        )
        for box in box_shapes(layout.size):
            if box != layout.box:
                text = tr("Use {width} wide, {height} high", width=box[0], height=box[1])
                panel.offer((text, partial(_rebox, source, box, workspace)))
    return panel


def _recognised(found: Sequence[Recognised], workspace: Workspace) -> Panel:
    layout = workspace.controller.layout
    panel = Panel(tr("Rules that were recognised"), listed(found))
    panel.say(choice_note(found), "muted")
    if reason := doubt_about(layout):
        panel.say(reason, "muted")
    elif layout.unchecked:
        panel.say(tr("The rest is not understood, and the solver leaves it out."), "muted")
    panel.body.addWidget(button(tr("Review the rules…"), workspace.actions.command("review_rules"), "link"))
    return panel


async def _rebox(source: Source, box: Box, workspace: Workspace) -> None:
    controller = workspace.controller
    if len(source.games) == 1:
        controller.change_layout(drawing.with_houses(controller.layout, box, variants_of(controller.layout)))
    else:
        await workspace.documents.read(source.file.path if source.file else source.text, box)

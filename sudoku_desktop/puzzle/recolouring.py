"""Changing the colour of a rule's figures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sudoku_desktop.puzzle.figures import Figure, Form, Hue


def recoloured(picture: Sequence[Figure], colour: str) -> Iterator[Figure]:
    """What is hollow stays hollow, and text on a solid shape keeps its own colour, so that it can still be read."""
    hollow = "", Hue.PAPER, Hue.WHITE
    has_solids = any(figure.fill not in hollow for figure in picture)
    for figure in picture:
        if figure.form is Form.LABEL and has_solids:
            yield figure
        else:
            fill = figure.fill if figure.fill in hollow else colour
            yield replace(figure, fill=fill, stroke=colour if figure.stroke or figure.form is Form.OUTLINE else "")

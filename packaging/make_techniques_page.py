"""Writes the lessons into docs/techniques.md. Run it after changing one: `python packaging/make_techniques_page.py`."""

import re
import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.lessons import glossary, lesson

PAGE = Path(__file__).parent.parent / "docs" / "techniques.md"
LESSONS = re.compile(r"(?<=-->\n\n).*(?=\n\n<!-- End)", re.DOTALL)


def paragraphs() -> Iterator[str]:
    yield glossary()
    for level, techniques in groupby(TECHNIQUES.values(), lambda technique: technique.level):
        yield f"## {level.label}"
        yield from (f"**{each.label}** (`{each.id}`, family `{each.family}`). {lesson(each.id)}" for each in techniques)


def updated(page: str) -> str:
    # A line that began with a dash would be read as an item of a list.
    wrapped = (textwrap.fill(each, 120, break_on_hyphens=False).replace("\n- ", " -\n") for each in paragraphs())
    return LESSONS.sub(lambda _: "\n\n".join(wrapped), page)


if __name__ == "__main__":
    PAGE.write_text(updated(PAGE.read_text("utf-8")), "utf-8")

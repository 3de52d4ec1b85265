"""Fog, as f-puzzles and SudokuPad write it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Cells, Place, Shape
from sudoku_desktop.rules.fog import around, lights_of, triggers_of
from sudoku_desktop.rules.kinds.fog import Fog, FogTrigger

_CELL_NAME = re.compile(r"r(-?[0-9]{1,3})c(-?[0-9]{1,3})", re.IGNORECASE)
_FOG_CAGE = re.compile(r"\s*(?:(?P<lamp>fow)|foglight)\s*(?::(?P<named>.*))?", re.IGNORECASE | re.DOTALL)


def is_fog_cage(value: str) -> bool:
    return bool(_FOG_CAGE.fullmatch(value))


def fog_rules(
    document: Mapping[str, Any], shape: Shape, corner: Place = (0, 0), frame: Iterable[Place] = ()
) -> list[Rule]:
    """`corner` is where the grid lies among the document's cells, and `frame` has those of them that are outside it."""
    if (lights := _lights(document)) is None:
        return []
    top, left = corner

    def moved(places: Iterable[Place]) -> set[Place]:
        return {(row - top, column - left) for row, column in places}

    def cells(places: Iterable[Place]) -> Cells:
        return tuple(sorted(cell for place in moved(places) if (cell := shape.cell_at(*place)) is not None))

    outside, triggers = set(frame), list[Rule]()
    for causes, effects in _triggers(document):
        if cells(causes):
            beside = tuple(sorted(moved(effects & outside)))
            triggers.append(FogTrigger(cells(causes), beside=beside, lights=cells(effects)))
        else:  # nothing can be entered outside the grid, so it would never be met
            lights |= effects
    return [Fog(cells(lights), beside=tuple(sorted(moved(outside - lights)))), *triggers]


def _lights(document: Mapping[str, Any]) -> set[Place] | None:
    """The places that are lit from the start, or None if there is no fog."""
    found = [_places(document["foglight"])] if _states_fog(document) else []
    found += [around(_places(lamps)) for lamps in [document.get("fogofwar")] if lamps]
    found += [set() for flag in (*_list(document, "negative"), *_list(document, "global")) if "foglight" in str(flag)]
    for cage in (each for key in ("cages", "cage", "killercage") for each in _list(document, key)):
        if isinstance(cage, dict) and (value := _FOG_CAGE.fullmatch(str(cage.get("value")))):
            places = _places(value["named"] or cage.get("cells"))
            found.append(around(places) if value["lamp"] else places)
    for metadata in (document.get(key) for key in ("metadata", "metaData")):
        if isinstance(metadata, dict) and metadata.get("foglight"):
            found.append(_places(metadata["foglight"]))
    return set[Place]().union(*found) if found else None


def _states_fog(document: Mapping[str, Any]) -> bool:
    """An empty list puts all under fog in SudokuPad's own format, and is an unused tool in that of f-puzzles."""
    lights = document.get("foglight")
    return isinstance(lights, list) and bool(lights or "grid" not in document)


def _triggers(document: Mapping[str, Any]) -> Iterator[tuple[set[Place], set[Place]]]:
    for item in _list(document, "triggereffect"):
        cause, effect = (item.get(key) if isinstance(item, dict) else None for key in ("trigger", "effect"))
        if isinstance(cause, dict) and isinstance(effect, dict) and effect.get("type", "foglight") == "foglight":
            yield _places(cause.get("cell")), _places(effect.get("cells"))


def _list(document: Mapping[str, Any], key: str) -> list[Any]:
    return value if isinstance(value := document.get(key), list) else []


def _places(written: object) -> set[Place]:
    """From names such as "r1c2r1c3", or from a list of names or of pairs that count from 0."""
    places = set()
    for each in written if isinstance(written, list) else [written]:
        if isinstance(each, str):
            places |= {(int(row) - 1, int(column) - 1) for row, column in _CELL_NAME.findall(each)}
        elif isinstance(each, list) and len(each) == 2 and all(isinstance(part, int) for part in each):
            places.add((each[0], each[1]))
    return places


def fog_keys(layout: Layout) -> dict[str, Any]:
    """For an f-puzzles document. With no light at all, "foglight" must also stand in its "negative"."""
    name = layout.shape.name
    triggers = [
        {
            "trigger": {"type": "cellvalue", "cell": "".join(map(name, trigger.cells))},
            "effect": {"type": "foglight", "cells": "".join(map(name, trigger.lights))},
        }
        for trigger in triggers_of(layout)
    ]
    return {"foglight": [name(cell).upper() for cell in sorted(lights_of(layout))], "triggereffect": triggers}

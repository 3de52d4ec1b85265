"""A game as an f-puzzles document."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from sudoku_desktop.formats.fpuzzles.cosmetics import can_place, cosmetics_of
from sudoku_desktop.formats.fpuzzles.document import (
    LARGEST_SIDE,
    OURS,
    PLAYER_COLOURS,
    Keys,
    checksum,
    names_of,
    usual_regions,
)
from sudoku_desktop.formats.fpuzzles.keys import FLAGS, KEYS, NEGATIVES
from sudoku_desktop.formats.native.rule_objects import rule_object
from sudoku_desktop.formats.native.writer import compact_json
from sudoku_desktop.formats.text.writers import rows_of
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.faults import layout_faults
from sudoku_desktop.puzzle.figures import Figure, Hue, label
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.variants import rules_in_words
from sudoku_desktop.rules.kinds.candidates import Candidates
from sudoku_desktop.rules.kinds.doubt import Doubt
from sudoku_desktop.rules.kinds.drawing import Drawing
from sudoku_desktop.rules.kinds.greater_than import GreaterThan
from sudoku_desktop.rules.kinds.thermometer import Thermometer
from sudoku_desktop.rules.kinds.worded import Worded

_SIGN_HEIGHT = 0.45
_KEY_OF = {key.kind_id: key for key in reversed(KEYS)}
_WITHOUT_A_KEY = Candidates, GreaterThan, Drawing, Worded, Doubt
KINDS_HELD = frozenset([*_KEY_OF, *FLAGS.values(), *NEGATIVES.values(), *(kind.kind for kind in _WITHOUT_A_KEY)])


def fpuzzles_holds(layout: Layout) -> bool:
    rules = layout.rules
    return (
        layout.size <= LARGEST_SIDE
        and not layout.shape.overlapping
        and not layout_faults(layout)
        and all(rule.kind in KINDS_HELD and (rule.number or 0) >= 0 for rule in rules)
        and all(can_place(figure) for rule in rules if isinstance(rule, Drawing) for figure in rule.picture)
        and all(layout.allowed[rule.cells[0]] for rule in rules if isinstance(rule, Candidates))
    )


def fpuzzles_json(game: Game) -> str:
    position, details = game.position, game.details
    layout = position.layout
    shape, description = layout.shape, _encodable(details.description)
    falling, rising = shape.diagonals(0)
    others = [cells for cells in layout.extra_houses if cells not in (falling, rising)]
    kinds = {rule.kind for rule in layout.rules}
    keys: Keys = {
        "size": layout.size,
        "title": _encodable(details.title),
        "author": _encodable(details.author),
        "ruleset": "\n\n".join(filter(None, [description, _encodable(rules_text(layout, description))])),
        "grid": rows_of(_cell_objects(position), layout.size),
        "diagonal+": rising in layout.extra_houses,
        "diagonal-": falling in layout.extra_houses,
        "extraregion": [{"cells": names_of(cells, shape)} for cells in others],
        **{flag: kind in kinds for flag, kind in FLAGS.items()},
        "negative": [word for word, kind in NEGATIVES.items() if kind in kinds],
        **_items(layout),
        "solution": game.setters_answer or (game.solutions[0] if len(game.solutions) == 1 else None),
    }
    keys = {key: value for key, value in keys.items() if value}
    imitated = [rule_object(rule) for rule in layout.rules if isinstance(rule, Drawing | Worded)]
    return compact_json(keys | {OURS: {"checksum": checksum(keys), "description": len(description), "rules": imitated}})


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _as_written(rule: Rule) -> Rule:
    """There is no key for a greater-than sign, and every solver understands a thermometer of two cells."""
    return Thermometer(rule.cells[::-1], colour=rule.colour) if isinstance(rule, GreaterThan) else rule


def _sign(rule: GreaterThan, layout: Layout) -> Figure:
    """Thermometers that share cells run together, and hide which way each one rises. A sign on the edge does not."""
    (x, y), (to_x, to_y) = map(layout.shape.centre, rule.cells)
    angle = math.degrees(math.atan2(to_y - y, to_x - x)) % 360
    return replace(label(rule.middle(layout), ">", _SIGN_HEIGHT, Hue.INK), angle=angle)


def rules_text(layout: Layout, description: str) -> str:
    """The rules, less our remarks on what we do not understand, and less what the description already says."""

    def is_news(rule: Rule) -> bool:
        return rule.text not in description if type(rule) is Worded else not isinstance(rule, Drawing | Doubt)

    rules = list(filter(is_news, layout.rules))
    return rules_in_words(layout.with_rules(dict.fromkeys([*rules, *map(_as_written, rules)])))


def _items(layout: Layout) -> dict[str, list[Keys]]:
    items: dict[str, list[Keys]] = defaultdict(list)

    def draw(figures: Iterable[Figure], **flag: str) -> None:
        for figure in figures:
            for name, cosmetic in cosmetics_of(figure):
                items[name].append(cosmetic | flag)

    for original in layout.rules:
        rule = _as_written(original)
        if key := _KEY_OF.get(rule.kind):
            ours = {"colour": rule.colour, "kind": "" if rule is original else original.kind}
            items[key.name].append(key.codec.write(rule, layout.shape) | _set(ours.items()))
            if key.copied or rule.colour:
                draw(rule.figures(layout), fromConstraint=key.name)
            if isinstance(original, GreaterThan):
                draw([_sign(original, layout)], fromConstraint=key.name)
        elif isinstance(rule, Candidates):
            draw(rule.figures(layout), fromConstraint="givenPencilMarks")
        else:
            draw(rule.figures(layout))
    return items


def _cell_objects(position: Position) -> list[Keys]:
    layout = position.layout
    usual = usual_regions(layout.size)
    numbers = {region: number for number, region in enumerate(layout.region_cells)}
    limits: dict[int, set[int]] = {}
    for rule in layout.rules:
        if isinstance(rule, Candidates) and rule.values:
            limits.setdefault(rule.cells[0], set(rule.values)).intersection_update(rule.values)
    objects = []
    for cell, value in enumerate(position.shown):
        keys = {
            "value": value,
            "given": bool(position.givens[cell]),
            "givenPencilMarks": sorted(limits.get(cell, ())),
            "centerPencilMarks": values_in(position.marks[cell]),
            "cornerPencilMarks": values_in(position.notes[cell]),
            "highlight": position.colours[cell] and PLAYER_COLOURS[position.colours[cell] - 1],
        }
        region = numbers[layout.regions[cell]]
        objects.append(_set(keys.items()) | ({"region": region} if region != usual[cell] else {}))
    return objects


def _set(pairs: Iterable[tuple[str, object]]) -> Keys:
    return {key: value for key, value in pairs if value}

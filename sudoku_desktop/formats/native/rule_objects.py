"""A rule as a JSON object: its `kind`, and those of its fields that are not at their defaults."""

from dataclasses import fields, is_dataclass
from typing import Any

import msgspec

from sudoku_desktop.formats.foreign import lacking_rule
from sudoku_desktop.formats.native.schema import SavedRule, reason_of
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.rules.catalogue import all_kinds
from sudoku_desktop.words import tr


def rule_object(rule: Rule) -> SavedRule:
    return {"kind": rule.kind, **_plain(rule)}


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        pairs = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _plain(held) for field, held in pairs if held != field.default}
    if isinstance(value, str):
        return value.encode(errors="replace").decode()  # JSON cannot hold a lone surrogate
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def rule_from(saved: SavedRule) -> Rule:
    """A key that the kind does not have is refused: it may change what the rule means."""
    name = saved.get("kind")
    if not isinstance(name, str):
        raise PuzzleError(tr('Each rule needs a "kind".'))
    if (kind := all_kinds().get(name := name.lower())) is None:
        raise lacking_rule(name)
    if unknown := saved.keys() - {"kind", *(field.name for field in fields(kind))}:
        raise PuzzleError(tr("The rule “{rule}” has no key “{key}”.", rule=name, key=min(unknown)[:40]))
    try:
        return msgspec.convert(saved, kind, strict=False)
    except (msgspec.ValidationError, RecursionError) as error:
        raise PuzzleError(tr("The rule “{rule}” is damaged: {reason}.", rule=name, reason=reason_of(error))) from error

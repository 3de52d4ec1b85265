"""The rules that a user types into a puzzle's description."""

from typing import NamedTuple

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.recognition.prose import sentences_of
from sudoku_desktop.recognition.recognise import recognise_words
from sudoku_desktop.recognition.recognised import Recognised
from sudoku_desktop.rules.kinds.worded import Worded


class TypedRules(NamedTuple):
    """Three layouts: the one to take at once, and the two that the user may then choose."""

    pending: Layout  # each sentence that the puzzle does not yet obey is a rule in words
    completed: Layout  # with the rules that those sentences name
    ignored: Layout  # as if those sentences were no rules
    named: tuple[Recognised, ...]


def typed_rules(layout: Layout, old_text: str, new_text: str) -> TypedRules:
    """A deleted sentence takes its rule in words with it. One that was already passed over is not read again."""
    old, new = sentences_of(old_text), sentences_of(new_text)
    worded = {rule.text for rule in layout.rules if type(rule) is Worded and rule.text in old}
    ignored = layout.with_rules(rule for rule in layout.rules if not (type(rule) is Worded and rule.text in worded))
    text = "\n".join(sentence for sentence in new if sentence in worded or sentence not in old)
    found = recognise_words(ignored, text, add_rules=True)
    return TypedRules(recognise_words(ignored, text, add_rules=False).layout, found.layout, ignored, found.recognised)

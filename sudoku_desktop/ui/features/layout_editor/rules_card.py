"""The rules of the open puzzle, in words: the setter's own where there are any, and otherwise ours."""

from PySide6.QtWidgets import QFrame, QSizePolicy, QVBoxLayout

from sudoku_desktop import recognition
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.variants import is_classic, letter_key, rule_sentences
from sudoku_desktop.recognition.doubts import doubt_about
from sudoku_desktop.ui.state.controller import Controller, Mode
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets.basics import Fold, button, clear, label, row_of
from sudoku_desktop.words import tr

MOST_CHARACTERS = 4000  # of a setter's own text; the rest is under Title and details
LONGEST_HEADING = 200


class RulesCard(QFrame):
    """Only for a puzzle with more than the classic rules. It lies at the foot, where it can grow as rules are drawn."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.window)
        self._controller, self._settings = workspace.controller, workspace.settings
        self.setProperty("role", "card")
        self._fold = Fold(tr("Rules"), self._settings.preferences.show_rules)
        self._fold.toggled.connect(lambda shown: self._settings.update(show_rules=shown))
        self._review = button(tr("Review…"), workspace.actions.command("review_rules"), "small")
        self._head, self._body = QVBoxLayout(), QVBoxLayout()
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 8)
        column.setSpacing(2)
        column.addLayout(self._head)
        column.addLayout(row_of(self._fold, None, self._review))
        column.addLayout(self._body)
        self._body.setSpacing(6)
        for part in self._head, self._body:
            part.setContentsMargins(4, 0, 4, 0)
        self._shown: object = None
        for signal in self._controller.changed, self._settings.changed:
            signal.connect(self.refresh)
        workspace.restyled.connect(self._fold.show_arrow)
        self.hide()

    def refresh(self) -> None:
        layout, details, chosen = (
            self._controller.position.layout,
            self._controller.game.details,
            self._settings.preferences,
        )
        if self._shown == (wanted := (layout, details, self._controller.mode, chosen.show_rules, chosen.line_letters)):
            return
        self._shown = wanted
        self._fold.setChecked(chosen.show_rules)
        self._review.setVisible(bool(details.description and layout.rules) or layout.unchecked)
        for part in self._head, self._body:
            clear(part)
        self.setVisible(self._is_wanted(layout))
        if self.isHidden():
            return
        self._write_head()
        if chosen.show_rules:
            self._write_rules(layout)
            for sentence in letter_key(layout) if chosen.line_letters else ():
                self._say(self._body, sentence, "muted")

    def _is_wanted(self, layout: Layout) -> bool:
        return not has_setters_words(self._controller) and bool(rule_sentences(layout))

    def _write_head(self) -> None:
        pass

    def _write_rules(self, layout: Layout) -> None:
        understood = layout.with_rules(rule for rule in layout.rules if rule.understood) if layout.unchecked else layout
        for sentence in rule_sentences(understood) or [tr("Only the classic rules.")]:
            self._say(self._body, sentence)
        if layout.unchecked and not doubt_about(layout):  # the verdict tells of a doubt
            self._say(self._body, tr("Not understood:"), "heading")
            for sentence in dict.fromkeys(rule.meaning(layout) for rule in layout.rules if not rule.understood):
                self._say(self._body, sentence[:MOST_CHARACTERS], "muted")

    def _say(self, part: QVBoxLayout, text: str, role: str = "") -> None:
        line = label(text, role)
        line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # a long word must not widen it
        part.addWidget(line)


class SettersCard(RulesCard):
    """The title, the author and the rules as they were published, at the top. Our reading of them is behind Review."""

    def _is_wanted(self, layout: Layout) -> bool:
        return has_setters_words(self._controller)

    def _write_head(self) -> None:
        details = self._controller.game.details
        if details.title:
            self._say(self._head, details.title[:LONGEST_HEADING], "headline")
        if details.author:
            self._say(self._head, tr("by {author}", author=details.author[:LONGEST_HEADING]), "muted")

    def _write_rules(self, layout: Layout) -> None:
        written = self._controller.game.details.description
        self._say(self._body, "\n".join(filter(str.strip, written[:MOST_CHARACTERS].splitlines())))
        for sentence in recognition.unstated.unstated_rules(layout, written):
            self._say(self._body, sentence[:MOST_CHARACTERS], "muted")


def has_setters_words(controller: Controller) -> bool:
    return (
        controller.mode is Mode.PLAY and bool(controller.game.details.description) and not is_classic(controller.layout)
    )

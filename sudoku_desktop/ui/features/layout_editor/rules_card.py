"""The rules of the open puzzle, in words."""

from PySide6.QtWidgets import QFrame, QSizePolicy, QVBoxLayout

from sudoku_desktop.puzzle.variants import rule_sentences
from sudoku_desktop.recognition.doubts import doubt_about
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets.basics import Fold, button, clear, label, row_of
from sudoku_desktop.words import tr

MOST_CHARACTERS = 4000  # of a setter's own text; the rest is under Title and details


class RulesCard(QFrame):
    """Only for a puzzle with more than the classic rules."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.window)
        self._controller, self._settings = workspace.controller, workspace.settings
        self.setProperty("role", "card")
        self._fold = Fold(tr("Rules"), self._settings.preferences.show_rules)
        self._fold.toggled.connect(lambda shown: self._settings.update(show_rules=shown))
        self._review = button(tr("Review…"), workspace.actions.command("review_rules"), "small")
        self._body = QVBoxLayout()
        self._body.setContentsMargins(4, 0, 4, 0)
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 8)
        column.addLayout(row_of(self._fold, None, self._review))
        column.addLayout(self._body)
        self._shown: object = None
        for signal in self._controller.edited, self._settings.changed:
            signal.connect(self.refresh)
        workspace.restyled.connect(self._fold.show_arrow)
        self.hide()

    def refresh(self) -> None:
        layout, written = self._controller.layout, self._controller.game.details.description
        if self._shown == (wanted := (layout, written, self._fold.isChecked())):
            return
        self._shown, sentences = wanted, rule_sentences(layout)
        self.setVisible(bool(sentences))
        self._review.setVisible(bool(written and layout.rules) or layout.unchecked)
        clear(self._body)
        if not self._fold.isChecked():
            return
        if written and not all(sentence in written for sentence in sentences):
            self._say(written[:MOST_CHARACTERS])
            self._say(tr("As Sudoku Desktop understands them:"), "heading")
        understood = layout.with_rules(rule for rule in layout.rules if rule.understood) if layout.unchecked else layout
        for sentence in rule_sentences(understood) or [tr("Only the classic rules.")]:
            self._say(sentence, "muted" if written else "")
        if layout.unchecked and not doubt_about(layout):  # the verdict tells of a doubt
            self._say(tr("Not understood:"), "heading")
            for sentence in dict.fromkeys(rule.meaning(layout) for rule in layout.rules if not rule.understood):
                self._say(sentence[:MOST_CHARACTERS], "muted")

    def _say(self, text: str, role: str = "") -> None:
        line = label(text, role)
        line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # a long word must not widen it
        self._body.addWidget(line)

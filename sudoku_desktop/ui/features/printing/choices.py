"""The choices that exporting, printing and booklets share."""

from PySide6.QtCore import QObject, QSignalBlocker, Signal

from sudoku_desktop.formats.writing import Content
from sudoku_desktop.render.paper import Paper, Style
from sudoku_desktop.ui.features.printing.handout import Handout
from sudoku_desktop.ui.forms.layout_form import narrow_form
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.widgets.basics import Picker, check_box
from sudoku_desktop.words import tr, trc


def content_options(handout: Handout) -> dict[object, str]:
    options: dict[object, str] = {
        Content.PUZZLE: tr("The puzzle"),
        Content.POSITION: tr("The position, with entries and marks"),
    }
    if handout.solution:
        options[Content.SOLUTION] = tr("The solution") if handout.is_the_only_one else tr("One possible solution")
    return options


class StyleForm(QObject):
    """The rows for a `Style`, in a form to which a dialog can add its own."""

    changed = Signal()

    def __init__(self, parent: QObject, settings: Settings, *, several: bool) -> None:
        """`several` is for a booklet, and not one puzzle."""
        super().__init__(parent)
        self.form = narrow_form()
        self._paper = Picker(tr("Paper"), {Paper.A4: "A4", Paper.A5: "A5", Paper.LETTER: trc("paper", "Letter")})
        self._paper.activated.connect(lambda: settings.update(paper=self._paper.chosen))
        self._paper.currentIndexChanged.connect(self.changed)
        self.form.addRow(tr("Paper"), self._paper)
        texts = {"title_page": tr("Title page with contents")} if several else {}
        texts |= {
            "rules_line": tr("Rules line"),
            "name_line": tr("Name line"),
            "large_print": tr("Large print"),
            "answers": tr("Answers at the back") if several else tr("Answer on a second page"),
        }
        self.checks = {key: check_box(text) for key, text in texts.items()}
        self.checks["rules_line"].setToolTip(tr("Says how to play. Any further rules are printed in any case."))
        for check in self.checks.values():
            check.toggled.connect(self.changed)
            self.form.addRow(check)

    @property
    def style(self) -> Style:
        return Style(self._paper.chosen, **{key: check.isChecked() for key, check in self.checks.items()})

    def show_style(self, style: Style) -> None:
        with QSignalBlocker(self):
            self._paper.choose(style.paper)
            for key, check in self.checks.items():
                check.setChecked(getattr(style, key))

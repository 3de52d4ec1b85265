"""The choices that exporting, printing and booklets share."""

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit

from sudoku_desktop.formats.writing import Content
from sudoku_desktop.render.paper import Paper, Style
from sudoku_desktop.ui.features.printing.handout import Handout
from sudoku_desktop.ui.forms.layout_form import narrow_form
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.widgets.basics import Picker, check_box
from sudoku_desktop.words import tr, trc

LONGEST_TEXT = 200


def content_options(handout: Handout) -> dict[object, str]:
    options: dict[object, str] = {
        Content.PUZZLE: tr("The puzzle"),
        Content.POSITION: tr("The position, with entries and marks"),
    }
    if handout.solution:
        options[Content.SOLUTION] = tr("The solution") if handout.is_the_only_one else tr("One possible solution")
    return options


def text_field(name: str, text: str, placeholder: str = "") -> QLineEdit:
    field = QLineEdit(text, placeholderText=placeholder, maxLength=LONGEST_TEXT)
    field.setAccessibleName(name)
    return field


def folding_advice() -> str:
    return tr("Print on both sides, flipping on the short edge. Then fold the sheets together down the middle.")


class StyleForm(QObject):
    """The rows for a `Style`, in a form to which a dialog can add its own."""

    changed = Signal()

    def __init__(self, parent: QObject, settings: Settings, *, several: bool) -> None:
        """`several` is for a booklet, and not one puzzle."""
        super().__init__(parent)
        self.form = narrow_form()
        papers = {
            Paper.A4: "A4",
            Paper.A5: "A5",
            Paper.LETTER: trc("paper", "Letter"),
            Paper.LEGAL: trc("paper", "Legal"),
        }
        self._paper = Picker(tr("Paper"), papers)
        self._paper.activated.connect(lambda: settings.update(paper=self._paper.chosen))
        self._paper.currentIndexChanged.connect(self.changed)
        self.form.addRow(tr("Paper"), self._paper)
        self._footer = text_field(tr("Footer"), "", tr("At the foot of every page"))
        self._footer.textChanged.connect(self.changed)
        self.form.addRow(tr("Footer"), self._footer)
        texts = {"rules_line": tr("Rules line"), "name_line": tr("Name line"), "large_print": tr("Large print")}
        if several:
            texts = {"title_page": tr("Title page with contents"), "worked_example": tr("Worked example"), **texts}
            texts |= {"answers": tr("Answers"), "answers_apart": tr("Answers in a separate file")}
            texts |= {"folded": tr("Page order for folding")}
        else:
            texts |= {"answers": tr("Answer on a second page")}
        self.checks = {key: check_box(text) for key, text in texts.items()}
        self.checks["rules_line"].setToolTip(tr("Says how to play. Any further rules are printed in any case."))
        for check in self.checks.values():
            check.toggled.connect(self.changed)
            self.form.addRow(check)
        if several:
            self.checks["folded"].setToolTip(folding_advice())
            self.checks["answers_apart"].setEnabled(False)
            self.checks["answers"].toggled.connect(self.checks["answers_apart"].setEnabled)

    @property
    def style(self) -> Style:
        ticks = {key: check.isChecked() for key, check in self.checks.items()}
        return Style(self._paper.chosen, footer=self._footer.text().strip(), **ticks)

    def show_style(self, style: Style) -> None:
        with QSignalBlocker(self):
            self._paper.choose(style.paper)
            self._footer.setText(style.footer)
            for key, check in self.checks.items():
                check.setChecked(getattr(style, key))

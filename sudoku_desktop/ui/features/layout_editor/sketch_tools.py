"""The palette's controls for drawings with no rule."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from sudoku_desktop.rules.sketches import LONGEST_TEXT, SketchForm
from sudoku_desktop.ui.features.layout_editor.sketcher import Sketcher
from sudoku_desktop.ui.widgets.basics import Picker, check_box
from sudoku_desktop.words import mark, tr

FORMS = {
    SketchForm.LINE: mark("Line"),
    SketchForm.ARROW: mark("Arrow"),
    SketchForm.CIRCLE: mark("Circle"),
    SketchForm.SQUARE: mark("Square"),
    SketchForm.TEXT: mark("Text"),
    SketchForm.SHADING: mark("Shading"),
}


def how_to_sketch(form: SketchForm) -> str:
    if form is SketchForm.SHADING:
        return tr("Drag over its cells. It adds no rule.")
    if form.is_dragged:
        return tr("Drag between centres or along edges. It adds no rule.")
    return tr("Click a centre, an edge or a corner. It adds no rule.")


class SketchTools(QWidget):
    def __init__(self, sketcher: Sketcher, grid: QWidget) -> None:
        super().__init__()
        self._sketcher = sketcher
        forms = Picker(tr("What to draw"), {form: tr(text) for form, text in FORMS.items()}, sketcher.sketch.form)
        forms.currentIndexChanged.connect(lambda: sketcher.choose(form=forms.chosen))
        self._filled, self._text = check_box(tr("Filled")), QLineEdit(maxLength=LONGEST_TEXT)
        self._filled.toggled.connect(lambda filled: sketcher.choose(filled=filled))
        self._text.setAccessibleName(tr("Text"))
        self._text.setPlaceholderText(tr("Type the text first."))
        self._text.textChanged.connect(lambda text: sketcher.choose(text=text))
        self._text.returnPressed.connect(partial(grid.setFocus, Qt.FocusReason.OtherFocusReason))
        forms.activated.connect(lambda: self._text.setFocus() if forms.chosen is SketchForm.TEXT else None)
        for control in forms, self._filled:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(forms, 1)
        row.addWidget(self._filled, 1)
        row.addWidget(self._text, 1)

    def refresh(self) -> None:
        form = self._sketcher.sketch.form
        self._filled.setVisible(form in (SketchForm.CIRCLE, SketchForm.SQUARE))
        self._text.setVisible(form is SketchForm.TEXT)

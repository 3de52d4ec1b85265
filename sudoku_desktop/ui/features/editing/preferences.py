"""The settings. All but the language take effect at once."""

from PySide6.QtWidgets import QFormLayout, QWidget

from sudoku_desktop.solver.answers import Engine
from sudoku_desktop.ui.forms.dialogs import Dialog
from sudoku_desktop.ui.settings import Appearance, MarkStyle, Settings
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import Fold, Picker, label, setting_box, setting_picker
from sudoku_desktop.words import languages, mark, name_of_language, tr

APPEARANCES = {
    Appearance.SYSTEM: mark("As the system"),
    Appearance.LIGHT: mark("Light"),
    Appearance.DARK: mark("Dark"),
    Appearance.HIGH_CONTRAST: mark("High contrast"),
}
SIZE_NAMES = mark("Normal"), mark("Large"), mark("Larger"), mark("Largest")
ENGINES = {Engine.CLASP: mark("clasp (fastest)"), Engine.HIGHS: mark("HiGHS (branch and cut)")}
MARK_STYLES = {
    MarkStyle.BY_PUZZLE: mark("In a row if the puzzle has rules"),
    MarkStyle.ROW: mark("In a row"),
    MarkStyle.PATTERN: mark("In a 3×3 pattern"),
}
SWITCHES = {
    "show_mistakes": mark("Show &mistakes at once"),
    "tidy_marks": mark("&Remove marks that an entry rules out"),
    "show_clock": mark("Show the &clock"),
}


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings) -> None:
        super().__init__(parent, tr("Settings"), tr("Close"))
        form = QFormLayout()
        form.setSpacing(10)
        form.addRow(tr("&Appearance"), setting_picker(settings, "appearance", tr("Appearance"), APPEARANCES))
        sizes = dict(zip(theme.TEXT_SIZES, SIZE_NAMES, strict=True))
        form.addRow(tr("&Text size"), setting_picker(settings, "text_size", tr("Text size"), sizes))
        form.addRow("", setting_box(settings, "line_letters", tr("Letters &on lines, as well as colours")))
        self._add_language(form, settings)
        for index, (key, text) in enumerate(SWITCHES.items()):
            form.addRow("" if index else tr("While playing"), setting_box(settings, key, tr(text)))
        form.addRow(tr("Ca&ndidates"), setting_picker(settings, "mark_style", tr("Candidates"), MARK_STYLES))
        self._form, self._advanced = form, Fold(tr("For experts"), settings.preferences.engine is not Engine.CLASP)
        form.addRow("", self._advanced)
        form.addRow(tr("&Engine"), setting_picker(settings, "engine", tr("Engine"), ENGINES))
        form.addRow("", label(tr("For Solve, All solutions and Count. The live verdict always uses clasp."), "muted"))
        self.body.addLayout(form)
        self.fit_to_content()
        self._advanced.toggled.connect(self._show_rows)
        self._show_rows()

    def _add_language(self, form: QFormLayout, settings: Settings) -> None:
        names = {"": tr("As the system"), **{code: name_of_language(code) for code in languages()}}
        picker, note = Picker(tr("Language"), names, settings.preferences.language), label(role="muted")
        picker.currentIndexChanged.connect(lambda: settings.update(language=picker.chosen))
        picker.currentIndexChanged.connect(lambda: form.setRowVisible(note, True))
        note.setText(tr("It changes at the next start. The translations were made by a language model."))
        form.addRow(tr("&Language"), picker)
        form.addRow("", note)
        form.setRowVisible(note, False)

    def _show_rows(self) -> None:
        for row in range(self._form.rowCount() - 2, self._form.rowCount()):
            self._form.setRowVisible(row, self._advanced.isChecked())

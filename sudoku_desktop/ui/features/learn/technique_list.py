"""The list of techniques, in which the user also ticks those that hints may use."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem

from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.step import Family
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.words import tr


class TechniqueList(QTreeWidget):
    """By family. Singles cannot be switched off, since every path ends in them."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setAccessibleName(tr("Techniques"))
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(theme.scaled(14))
        self._settings, self.rows = settings, dict[str, QTreeWidgetItem]()
        off = settings.preferences.techniques_off.split()
        for family in Family:
            head = QTreeWidgetItem(self, [family.label])
            head.setSizeHint(0, QSize(0, self.fontMetrics().height() + 8))
            head.setFlags(head.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            for each in (each for each in TECHNIQUES.values() if each.family is family):
                row = self.rows[each.id] = QTreeWidgetItem(head, [each.label])
                row.setToolTip(0, f"{each.label} · {each.level.label}")
                if family is not Family.SINGLE:
                    row.setCheckState(0, Qt.CheckState.Unchecked if each.id in off else Qt.CheckState.Checked)
        self.itemChanged.connect(self._remember)

    @property
    def technique(self) -> str:
        """A family's heading stands for its first."""
        current = self.currentItem()
        return next(key for key, row in self.rows.items() if current in (row, row.parent()))

    def choose(self, technique: str) -> None:
        self.setCurrentItem(self.rows[technique])

    def _remember(self) -> None:
        switchable = (key for key in self.rows if TECHNIQUES[key].family is not Family.SINGLE)
        off = " ".join(key for key in switchable if self.rows[key].checkState(0) == Qt.CheckState.Unchecked)
        if off != self._settings.preferences.techniques_off:
            self._settings.update(techniques_off=off)

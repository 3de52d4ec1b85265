"""A list of steps to read through, in which a trial opens into its moves and cases."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import cast

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from sudoku_desktop.game.position import Position
from sudoku_desktop.logic.step import Proof, Step
from sudoku_desktop.render.scene import Overlay
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import button, icon_button, label, row_of
from sudoku_desktop.ui.widgets.step_text import StepText
from sudoku_desktop.words import number, tr

ROW_PADDING = 20  # the style sheet's and Qt's own, on both sides together
TEXT_LINES = 8  # kept free for a step's words, so that the list under them mostly stays put


class Row(QTreeWidgetItem):
    """A step, or one move of a trial. For a move, `step_index` is the trial's."""

    def __init__(
        self, parent: QTreeWidget | QTreeWidgetItem, text: str, step_index: int, step: Step, place: str
    ) -> None:
        super().__init__(parent, [text])
        self.step_index, self.step, self.place = step_index, step, place


class _WrappingTree(QTreeWidget):
    """Its rows wrap. It asks for only a few of them, and takes whatever room the words above it leave."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWordWrap(True)
        self.setItemDelegate(_WrappedRows(self))
        self.header().sectionResized.connect(self.scheduleDelayedItemsLayout)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().lineSpacing() * 6)


class _WrappedRows(QStyledItemDelegate):
    """A tree does not tell its delegate how wide a row is."""

    def __init__(self, tree: QTreeWidget) -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        depth, parent = int(self._tree.rootIsDecorated()), index.parent()
        while parent.isValid():
            depth, parent = depth + 1, parent.parent()
        room = QRect(0, 0, self._tree.columnWidth(0) - depth * self._tree.indentation() - ROW_PADDING, 0)
        return QSize(
            0, self._tree.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data()).height() + 6
        )


class StepBrowser(QWidget):
    """Shows the words of the current row, and says what to draw for it."""

    shown = Signal(Overlay)

    def __init__(self, steps: Sequence[Step], position_before: Callable[[int], Position], text: StepText) -> None:
        super().__init__()
        self._steps, self._position_before, self.text = steps, lru_cache(maxsize=2)(position_before), text
        self.tree = _WrappingTree(self)
        self.tree.setAccessibleName(tr("Steps"))
        self.tree.setHeaderHidden(True)
        self.tree.setRootIsDecorated(any(step.proof for step in steps))
        self.tree.setIndentation(theme.scaled(12))
        self.tree.setMinimumHeight(self.tree.sizeHint().height())
        self._place = label(wrap=False)
        self._previous = icon_button("previous", tr("Previous"), lambda: self._go_to(self.tree.itemAbove(self.row)))
        self._next = icon_button("next", tr("Next"), self._go_on)
        self._walk = button(tr("Move by move"), self.walk_through, "small")
        text.setMinimumHeight(self.fontMetrics().lineSpacing() * TEXT_LINES)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row_of(self._previous, self._place, self._next, None, self._walk))
        column.addWidget(text)
        column.addWidget(self.tree, 1)
        self.setFocusProxy(self.tree)
        self._list_steps()
        text.shown.connect(self.shown)
        self.tree.itemExpanded.connect(self._list_moves)
        self.tree.currentItemChanged.connect(self._show_row)

    @property
    def row(self) -> Row:
        return cast(Row, self.tree.currentItem())

    def begin(self) -> None:
        if len(self._steps) == 1:
            self.tree.expand(self.tree.model().index(0, 0))
        self._go_to(self.tree.topLevelItem(0))

    def follow_pointer(self) -> None:
        self.tree.setMouseTracking(True)
        self.tree.itemEntered.connect(self._go_to)

    def walk_through(self) -> None:
        self.row.setExpanded(True)
        self._go_to(self.row.child(0))
        self.tree.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Longer words above the list leave it less room."""
        QTimer.singleShot(0, self, self._keep_in_view)

    def _list_steps(self) -> None:
        for index, step in enumerate(self._steps):
            place = tr("Step {number} of {count}", number=number(index + 1), count=number(len(self._steps)))
            alone = len(self._steps) == 1
            row = Row(
                self.tree,
                step.summary if alone else f"{index + 1}.  {step.summary}",
                index,
                step,
                "" if alone else place,
            )
            if step.proof:
                row.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)

    def _list_moves(self, row: Row) -> None:
        """Only when a trial is opened, since a path may have thousands of moves."""
        if row.step.proof and not row.childCount():
            _list_proof(row, row.step.proof, ())

    def _go_on(self) -> None:
        if self.row.parent():  # within a proof, no case is passed over
            self.row.setExpanded(True)
        self._go_to(self.tree.itemBelow(self.row))

    def _go_to(self, row: QTreeWidgetItem | None) -> None:
        if row:
            self.tree.setCurrentItem(row)

    def _show_row(self) -> None:
        row = self.row
        self._place.setText(row.place)
        self._previous.setEnabled(self.tree.itemAbove(row) is not None)
        self._next.setEnabled(self.tree.itemBelow(row) is not None or bool(row.parent() and row.childCount()))
        self._walk.setVisible(row.step.proof is not None)
        self.text.show_step(row.step, self._position_before(row.step_index))
        QTimer.singleShot(0, self, self._keep_in_view)

    def _keep_in_view(self) -> None:
        self.tree.scrollTo(self.tree.currentIndex())


def _list_proof(parent: Row, proof: Proof, case: tuple[int, ...]) -> None:
    """A case is the row of its supposition, which opens into the rest."""
    holder = parent
    for move, frame in enumerate(proof.frames, 1):
        name = ".".join(map(str, (*case, move)))
        is_case = case and move == 1
        text = (
            tr("Case {number}: {supposition}", number=".".join(map(str, case)), supposition=frame.summary)
            if is_case
            else f"{move})  {frame.summary}"
        )
        row = Row(holder, text, parent.step_index, frame, tr("Move {number}", number=name))
        holder = row if is_case else holder
    for index, each in enumerate(proof.cases, 1):
        _list_proof(holder, each, (*case, index))

"""The straightened picture beside the grid, with the digits, sums and borders that need a look."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from sudoku_desktop.game import edits
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer, Position
from sudoku_desktop.pictures.cage_edits import are_joined, cage_at, cages_of, with_border_moved, with_sum
from sudoku_desktop.pictures.source_picture import Mark, Query, SourcePicture
from sudoku_desktop.pictures.vision.reading import SIZES
from sudoku_desktop.puzzle.figures import Figure, Form
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import box_shapes
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import Scene
from sudoku_desktop.ui.features.pictures.grid_picture import CORRECTED, DOUBTFUL, GridPicture, side_between
from sudoku_desktop.ui.features.pictures.wording import doubt_text, heading_for
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.controller import Mode, Pen
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets.basics import Picker, button, label, row_of
from sudoku_desktop.words import tr

_BORDER_THICKNESS = 0.07  # in cells


class ReviewPane(QWidget):
    def __init__(
        self,
        workspace: Workspace,
        grid: GridView,
        source: SourcePicture,
        omissions: Sequence[str],
        close: Command,
        place_corners: Command,
    ) -> None:
        super().__init__()
        self._workspace, self._controller, self._grid, self._source = workspace, workspace.controller, grid, source
        self._as_read = self._controller.position
        self._visited: Query | None = None
        self._place = -1  # among the queries, of the one that Tab went to last
        self.picture = GridPicture(self._as_read.layout.shape if source.corners else None, source.margin)
        self.picture.show_picture(source.picture)
        self.picture.clicked.connect(self._on_click)
        self._about = label()
        self._about.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self._about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._swap = button("", self._swap_role, "small")
        self._sum_label, self._sum = label(tr("Cage’s sum"), wrap=False), self._sum_field()
        self._enlarged = QLabel()
        heading = heading_for(source, omissions)
        heading.make_closable(tr("Put the picture away"))
        heading.closed.connect(close)
        if any(self._as_read.entries):
            heading.offer((tr("Where did I go wrong?"), self._check), primary=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 14, 0, 10)
        column.addWidget(heading)
        column.addWidget(self.picture, 1)
        if source.corners:
            corners = button(tr("Corners…"), place_corners, "small")
            about = QHBoxLayout()
            about.addWidget(self._enlarged)
            about.addWidget(self._about, 1)
            column.addLayout(about)
            column.addLayout(row_of(self._sum_label, self._sum, self._swap, None, corners))
        else:
            column.addLayout(
                row_of(button(tr("Mark its corners…"), place_corners, "primary"), button(tr("Turn"), self.picture.turn))
            )
            column.addLayout(row_of(label(tr("Size of the grid"), wrap=False), self._size_picker()))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._controller.changed.connect(self._refresh)
        grid.installEventFilter(self)

    @property
    def open_queries(self) -> list[Query]:
        """Those that the user has not changed."""
        now, then = self._controller.position, self._as_read
        if now.layout.shape != then.layout.shape:
            return []
        return [query for query in self._source.queries if _state_of(query, now) == _state_of(query, then)]

    def begin(self) -> None:
        if self.open_queries:
            self._step(1)
        elif not self._source.corners:
            self._controller.set_pen(Pen.CLUES)
        self._refresh()

    def dispose(self) -> None:
        self._controller.changed.disconnect(self._refresh)
        self._sum.editingFinished.disconnect()
        self._grid.removeEventFilter(self)
        self.hide()
        self.window().setFocus()
        self.deleteLater()

    def dress(self, scene: Scene) -> Scene:
        """The entries stay on view while clues are edited, since the picture has them."""
        if scene.overlay.position or self._workspace.results.result:
            return scene
        tints, figures = {}, list(scene.overlay.figures)
        for query in self.open_queries:
            if query.mark is Mark.BORDER:
                ends, colour = (
                    side_between(self._as_read.layout.shape, query.cells),
                    CORRECTED if query.corrected else DOUBTFUL,
                )
                figures.append(Figure(Form.LINE, ends, stroke=colour, thickness=_BORDER_THICKNESS, over=True))
            else:
                tints[query.cells[0]] = Tint.VIOLET if query.corrected else Tint.PATTERN
        overlay = replace(scene.overlay, tints=tints | dict(scene.overlay.tints), figures=tuple(figures))
        return replace(
            scene, position=replace(scene.position, entries=self._controller.position.entries), overlay=overlay
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tab goes through the queries, and after the last one leaves the grid as usual."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        step = {Qt.Key.Key_Tab.value: 1, Qt.Key.Key_Backtab.value: -1}.get(event.key())
        if watched is self._sum and (step or event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)):
            self._set_sum()
            self._grid.setFocus()
            if step:
                self._step(step)
            return True
        return self._step(step) if step else False

    def _step(self, step: int) -> bool:
        """Goes to the next open query or the one before, and says whether there was one."""
        queries, still_open = self._source.queries, self.open_queries
        for place in range(self._place + step, len(queries) if step > 0 else -1, step):
            if queries[place] in still_open:
                self._place = place
                self._visit(queries[place])
                return True
        self._place = -1 if step > 0 else self._place
        return False

    def _sum_field(self) -> QLineEdit:
        field = QLineEdit()
        field.setAccessibleName(tr("Cage’s sum"))
        field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,3}"), field))
        field.setFixedWidth(6 * field.fontMetrics().horizontalAdvance("0"))
        field.editingFinished.connect(self._set_sum)
        field.installEventFilter(self)
        return field

    def _size_picker(self) -> Picker:
        """The size is chosen here, since opening a new grid from the menu would close the picture."""

        def reopen() -> None:
            if source := documents.source:
                empty = Game.start(Puzzle.empty(Layout.boxed(*box_shapes(picker.chosen)[0])))
                flows.start(documents.open(replace(source, games=(empty,), file=None), pen=Pen.CLUES))

        documents = self._workspace.documents
        picker = Picker(tr("Size of the grid"), {size: f"{size}×{size}" for size in SIZES}, self._as_read.layout.size)
        picker.activated.connect(reopen)
        return picker

    def _check(self) -> None:
        self._controller.set_mode(Mode.PLAY)
        self._workspace.actions.trigger("check")

    def _on_click(self, target: Query) -> None:
        if self._controller.layout.shape != self._as_read.layout.shape:
            return
        self._set_sum()
        if target.mark is Mark.BORDER:
            self._controller.change_layout(with_border_moved(self._controller.layout, *target.cells))
            unsummed = (cage for cell in target.cells if (cage := cage_at(self._controller.layout, cell)))
            first = next((cage.cells[:1] for cage in unsummed if cage.number is None), None)
            target = Query(Mark.SUM, first) if first else target
        self._visit(target)

    def _visit(self, query: Query) -> None:
        """With the pen, or the field, that corrects what is there."""
        self._grid.typist.commit()
        position, cell = self._controller.position, query.cells[0]
        self._visited = query
        if query.mark is Mark.DIGIT:
            is_clue = position.givens[cell] or not any(position.entries)
            self._controller.set_pen(Pen.CLUES if is_clue else Pen.VALUES)
        self._controller.select(cell)
        if query.mark is Mark.SUM:
            self._sum.setFocus()
            self._sum.selectAll()
        else:
            self._grid.setFocus()

    def _set_sum(self) -> None:
        if self._sum.isModified():
            self._sum.setModified(False)
            total = int(self._sum.text() or 0) or None
            self._controller.change_layout(with_sum(self._controller.layout, self._controller.cursor, total))

    def _swap_role(self) -> None:
        position, cell = self._controller.position, self._controller.cursor
        given, entry = position.givens[cell], position.entries[cell]
        self._controller.play(edits.set_givens(position, [cell], entry).changed(Layer.ENTRIES, {cell: given}))
        self._visit(Query(Mark.DIGIT, (cell,)))

    def _refresh(self) -> None:
        position, cell, picture = self._controller.position, self._controller.cursor, self.picture
        if not self._source.corners or position.layout.shape != self._as_read.layout.shape:
            return
        cages, cage = cages_of(position.layout), cage_at(position.layout, cell)
        current = self._visited if self._visited and self._visited.cells[0] == cell else Query(Mark.DIGIT, (cell,))
        picture.queries, picture.current = self.open_queries, current
        picture.cage, picture.sum_cells = cage.cells if cage else (), tuple(each.cells[0] for each in cages)
        picture.update()
        doubt = next((each for each in picture.queries if (each.mark, each.cells) == current[:2]), None)
        lines = [doubt_text(doubt, self._as_read, self._controller.alphabet)] if doubt else []
        if cages and (not doubt or doubt.mark is Mark.BORDER):
            lines.append(tr("Click beside a line in the picture to move, add or remove a cage’s border."))
        self._about.setText("\n".join(lines))
        self._swap.setText(tr("It is an entry") if position.givens[cell] else tr("It is a clue"))
        self._swap.setEnabled(bool(position.played[cell]))
        for widget in self._sum_label, self._sum:
            widget.setVisible(bool(cages))
            widget.setEnabled(cage is not None)
        self._enlarged.setVisible(cage is not None)
        if cage:
            self._enlarged.setPixmap(picture.enlarged_sum(cage.cells[0], 3 * self.fontMetrics().lineSpacing()))
        text = "" if cage is None or cage.number is None else str(cage.number)
        if not self._sum.isModified() and text != self._sum.text():
            self._sum.setText(text)


def _state_of(query: Query, position: Position) -> object:
    cell = query.cells[0]
    if query.mark is Mark.BORDER:
        return are_joined(position.layout, *query.cells)
    if query.mark is Mark.SUM:
        return cage.number if (cage := cage_at(position.layout, cell)) else None
    return position.givens[cell], position.entries[cell]

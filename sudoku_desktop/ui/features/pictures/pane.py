"""The straightened picture beside the grid, with the cells that need a look."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from sudoku_desktop.game import edits
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.pictures.source_picture import Sighting
from sudoku_desktop.pictures.vision.reading import SIZES
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import box_shapes
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import Scene
from sudoku_desktop.ui.features.pictures.view import PictureView
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.controller import Mode, Pen
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets.basics import Picker, button, label, row_of
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.words import tr, trn

# The picture keeps its own colours in every theme, so these do too.
CURSOR, DOUBTFUL, CORRECTED = "#2563eb", "#e08a00", "#9333ea"


class GridPicture(PictureView):
    clicked = Signal(int)

    def __init__(self, size: int) -> None:
        """`size` is 0 for a picture that is not just the grid."""
        super().__init__(12)
        self._size, self.frames = size, list[tuple[int, str]]()

    def paint_over(self, painter: QPainter) -> None:
        for cell, colour in self.frames:
            row, column = divmod(cell, self._size)
            corners = (self.point_at((column + each) / self._size, (row + each) / self._size) for each in (0, 1))
            painter.setPen(
                QPen(
                    QColor(colour),
                    3 if colour == CURSOR else 2,
                    Qt.PenStyle.DotLine if colour == DOUBTFUL else Qt.PenStyle.SolidLine,
                )
            )
            inset = 0 if colour == CURSOR else 3
            painter.drawRect(QRectF(*corners).adjusted(inset, inset, -inset, -inset))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, y = self.share_of(event.position())
        if self._size and 0 <= x < 1 and 0 <= y < 1:
            self.clicked.emit(int(y * self._size) * self._size + int(x * self._size))


class ReviewPane(QWidget):
    def __init__(
        self, workspace: Workspace, grid: GridView, sighting: Sighting, close: Command, place_corners: Command
    ) -> None:
        super().__init__()
        self._workspace, self._controller, self._grid, self._sighting = workspace, workspace.controller, grid, sighting
        self._as_read, self._looked_like = self._controller.position, dict(sighting.corrected)
        self._visited = -1
        self.picture = GridPicture(sighting.size)
        self.picture.show_picture(sighting.picture)
        self.picture.clicked.connect(self._visit)
        self._about_cell = label()
        self._about_cell.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._about_cell.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._swap = button("", self._swap_role, "small")
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 14, 0, 10)
        column.addWidget(self._heading(close))
        column.addWidget(self.picture, 1)
        if sighting.corners:
            column.addWidget(self._about_cell)
            column.addLayout(row_of(self._swap, None, button(tr("Corners…"), place_corners, "small")))
        else:
            column.addLayout(
                row_of(button(tr("Mark its corners…"), place_corners, "primary"), button(tr("Turn"), self.picture.turn))
            )
            column.addLayout(row_of(label(tr("Size of the grid"), wrap=False), self._size_picker()))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._controller.changed.connect(self._refresh)
        grid.installEventFilter(self)

    @property
    def doubtful(self) -> list[int]:
        """Less those that the user has changed."""
        now, then = self._controller.position, self._as_read
        return [
            c for c in self._sighting.doubtful if (now.givens[c], now.entries[c]) == (then.givens[c], then.entries[c])
        ]

    def begin(self) -> None:
        if self.doubtful:
            self._visit(self.doubtful[0])
        elif not self._sighting.corners:
            self._controller.set_pen(Pen.CLUES)
        self._refresh()

    def dispose(self) -> None:
        self._controller.changed.disconnect(self._refresh)
        self._grid.removeEventFilter(self)
        self.hide()
        self.window().setFocus()
        self.deleteLater()

    def dress(self, scene: Scene) -> Scene:
        """The entries stay on view while clues are edited, since the picture has them."""
        if scene.overlay.position or self._workspace.results.result:
            return scene
        tints = {cell: Tint.VIOLET if cell in self._looked_like else Tint.PATTERN for cell in self.doubtful}
        position = replace(scene.position, entries=self._controller.position.entries)
        return replace(
            scene, position=position, overlay=replace(scene.overlay, tints=tints | dict(scene.overlay.tints))
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tab goes through the doubtful cells, and after the last one leaves the grid as usual."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        later = [cell for cell in self.doubtful if cell > self._visited]
        earlier = [cell for cell in self.doubtful if cell < self._visited]
        target = {Qt.Key.Key_Tab.value: later[:1], Qt.Key.Key_Backtab.value: earlier[-1:]}.get(event.key())
        if target:
            self._visit(target[0])
        elif event.key() == Qt.Key.Key_Tab:
            self._visited = -1
        return bool(target)

    def _heading(self, close: Command) -> Panel:
        sighting, count = self._sighting, len(self._sighting.doubtful)
        if not sighting.corners:
            panel = Panel(
                tr("No grid was found"), tr("Mark its corners to try again, or copy it by typing."), tone="warning"
            )
        elif count:
            text = trn(
                "{count} cell was hard to read. Tab goes to it.",
                "{count} cells were hard to read. Tab goes through them.",
                count,
            )
            panel = Panel(tr("Check it against the picture"), text)
        else:
            panel = Panel(tr("Check it against the picture"), tr("No cell was hard to read."))
        for note in sighting.notes:
            panel.say(note, "bad")
        panel.make_closable(tr("Put the picture away"))
        panel.closed.connect(close)
        if any(self._as_read.entries):
            panel.offer((tr("Where did I go wrong?"), self._check), primary=True)
        return panel

    def _size_picker(self) -> Picker:
        """New would take the picture away."""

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

    def _visit(self, cell: int) -> None:
        """With the pen that corrects what is there."""
        self._grid.typist.commit()
        position, self._visited = self._controller.position, cell
        is_clue = position.givens[cell] or not any(position.entries)
        self._controller.set_pen(Pen.CLUES if is_clue else Pen.VALUES)
        self._controller.select(cell)

    def _swap_role(self) -> None:
        position, cell = self._controller.position, self._controller.cursor
        given, entry = position.givens[cell], position.entries[cell]
        self._controller.play(edits.set_givens(position, [cell], entry).changed(Layer.ENTRIES, {cell: given}))
        self._visit(cell)

    def _refresh(self) -> None:
        controller, doubtful = self._controller, self.doubtful
        position, cell = controller.position, controller.cursor
        if not self._sighting.corners or position.layout.shape != self._as_read.layout.shape:
            return
        self.picture.frames = [(each, CORRECTED if each in self._looked_like else DOUBTFUL) for each in doubtful]
        self.picture.frames.append((cell, CURSOR))
        self.picture.update()
        self._about_cell.setText(self._doubt_about(cell) if cell in doubtful else "")
        self._swap.setText(tr("It is an entry") if position.givens[cell] else tr("It is a clue"))
        self._swap.setEnabled(bool(position.played[cell]))

    def _doubt_about(self, cell: int) -> str:
        name, seen = self._controller.layout.cell_name(cell), self._looked_like.get(cell)
        if seen is None:
            return tr("{cell} was hard to read.", cell=name)
        if seen in (0, self._as_read.played[cell]):
            return tr("The solver changed {cell} from how it looked, to fit the rest.", cell=name)
        symbol = self._controller.alphabet.symbol(seen)
        return tr("{cell} looked like {value}. The solver changed it to fit the rest.", cell=name, value=symbol)

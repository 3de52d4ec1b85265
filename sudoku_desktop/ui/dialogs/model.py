"""The 0/1 model on view: its rule families, its switches, and export as LP or MPS."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.ui import theme
from sudoku_desktop.ui.dialogs.base import WorkingDialog
from sudoku_desktop.ui.dialogs.cube import Cube, Switch, switch_colours, switch_layers
from sudoku_desktop.ui.widgets import label, row_of, slider

if TYPE_CHECKING:
    from sudoku_desktop.solver.export import ModelSummary

STATES = {Switch.FIXED_ON: "fixed on", Switch.OPEN: "open", Switch.RULED_OUT: "ruled out"}


class ModelDialog(WorkingDialog):
    def __init__(self, parent: QWidget, puzzle: Puzzle, alphabet: Alphabet, name: str) -> None:
        super().__init__(parent, "The 0/1 model")
        self._alphabet = alphabet
        self._layers: tuple[bytes, ...] = ()
        self.totals = label("Counting…", "heading")
        self._families = QGridLayout()
        self._families.setColumnStretch(1, 1)
        self._families.setHorizontalSpacing(14)
        self._families.setVerticalSpacing(2)
        self._cube, self._layer_name = Cube(puzzle), label(wrap=False)
        self._value = slider("The value whose layer is shown", 1, puzzle.size, 1)
        self._value.setPageStep(1)
        self._value.valueChanged.connect(self._show_layer)
        self._legend = {switch: label(wrap=False) for switch in STATES}
        self.body.addWidget(self.totals)
        self.body.addWidget(
            label("There is a switch for each row, column and value: 1 if that cell holds that value.", "muted")
        )
        self.body.addLayout(self._families)
        self.body.addWidget(self._cube, 1)
        self.body.addLayout(row_of(self._layer_name, self._value))
        keys = (widget for switch in STATES for widget in (_swatch(switch), self._legend[switch], None))
        self.body.addLayout(row_of(None, *keys))
        kinds: tuple[Literal["lp", "mps"], ...] = "lp", "mps"
        for kind in kinds:
            save = partial(
                self.save_file, f"{name}.{kind}", f"{kind.upper()} model", partial(_model_text, puzzle, kind)
            )
            self.add_button(f"Export {kind.upper()}…", save)
        self.jobs.start("Drawing", partial(switch_layers, puzzle), self._on_layers)
        self.jobs.start("Counting", partial(_summary, puzzle), self._on_summary, queued=True)
        self.resize_within_screen(700, 640)

    def _on_layers(self, layers: tuple[bytes, ...]) -> None:
        self._layers = layers
        self._cube.show_layers(layers)
        self._show_layer()

    def _show_layer(self) -> None:
        value = self._value.value()
        self._cube.choose(value)
        self._layer_name.setText(f"Layer for {self._alphabet.symbol(value)}")
        for switch, text in self._legend.items() if self._layers else ():
            in_all = sum(layer.count(switch) for layer in self._layers)
            text.setText(f"{self._layers[value - 1].count(switch):,} {STATES[switch]} ({in_all:,} in all)")

    def _on_summary(self, summary: "ModelSummary") -> None:
        self.totals.setText(f"{summary.binaries:,} binaries, {summary.rows:,} rows, {summary.nonzeros:,} nonzeros")
        for row, family in enumerate(summary.families):
            self._families.addWidget(label(f"{family.rows:,}", wrap=False), row, 0, Qt.AlignmentFlag.AlignRight)
            self._families.addWidget(label(family.meaning), row, 1)


def _swatch(switch: Switch) -> QFrame:
    swatch = QFrame()
    swatch.setFixedSize(14, 14)
    swatch.setStyleSheet(f"background: {switch_colours()[switch]}; border: 1px solid {theme.chrome().disabled};")
    return swatch


def _summary(puzzle: Puzzle, budget: Budget) -> "ModelSummary":
    from sudoku_desktop.solver.export import model_summary

    return model_summary(puzzle, budget)


def _model_text(puzzle: Puzzle, kind: Literal["lp", "mps"], budget: Budget) -> bytes:
    from sudoku_desktop.solver.export import export_model

    return export_model(puzzle, kind, budget).encode()

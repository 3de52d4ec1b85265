"""A form that scrolls only if the screen is too small for it."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

_SHARE_OF_HEIGHT = 0.72  # the rest is for a dialog's title and buttons


class Scroller(QScrollArea):
    def __init__(self, content: QLayout, share_of_width: float) -> None:
        """It asks for no more than this share of the screen's width."""
        super().__init__(widgetResizable=True)
        self._share_of_width = share_of_width
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._holder = QWidget(self)
        self._holder.setProperty("role", "clear")
        self._holder.setLayout(content)
        content.setContentsMargins(0, 0, 4, 0)
        self.setWidget(self._holder)

    def sizeHint(self) -> QSize:
        screen = self.screen().availableSize()
        wanted = self._holder.sizeHint() + QSize(self.verticalScrollBar().sizeHint().width(), 0)
        return wanted.boundedTo(
            QSize(int(screen.width() * self._share_of_width), int(screen.height() * _SHARE_OF_HEIGHT))
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # a row has come or gone
            self.updateGeometry()
        return super().eventFilter(watched, event)

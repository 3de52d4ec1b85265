"""The manual, read from the same pages as are in `docs/`."""

import re
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor, QDesktopServices, QTextCharFormat, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QTextBrowser, QWidget

from sudoku_desktop.assets import manual_page
from sudoku_desktop.ui.forms.dialogs import Dialog
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.native_keys import native_key_names
from sudoku_desktop.words import language, tr


class GuideDialog(Dialog):
    def __init__(self, parent: QWidget, title: str, page: str) -> None:
        super().__init__(parent, title, tr("Close"))
        self.browser = QTextBrowser(self, openLinks=False)
        self.browser.setAccessibleName(title)
        self.browser.document().setDocumentMargin(16)
        self.browser.anchorClicked.connect(self._follow)
        self.browser.sourceChanged.connect(self._tidy)
        self.browser.sourceChanged.connect(self._rename_keys)
        back = self.add_button(tr("&Back"), self.browser.backward)
        back.setEnabled(False)
        self.browser.backwardAvailable.connect(back.setEnabled)
        self.body.addWidget(self.browser)
        self.resize_within_screen(theme.scaled(820), theme.scaled(700))
        translated = manual_page(language(), page)
        self.browser.setSource(QUrl.fromLocalFile(translated if translated.exists() else manual_page(page)))

    def _follow(self, link: QUrl) -> None:
        target = self.browser.source().resolved(link)
        if not target.isLocalFile():
            QDesktopServices.openUrl(target)
        elif target.path().endswith(".md") and Path(target.toLocalFile()).exists():
            self.browser.setSource(target)
            self.browser.scrollToAnchor(target.fragment())

    def _rename_keys(self) -> None:
        document = self.browser.document()
        for name, native in native_key_names().items():
            cursor = QTextCursor(document)
            while not (cursor := document.find(name, cursor, QTextDocument.FindFlag.FindCaseSensitively)).isNull():
                cursor.insertText(native)

    def _tidy(self) -> None:
        """Qt's Markdown gives headings no anchors and no room above them, and tables no padding."""
        document = self.browser.document()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                style = frame.format()
                style.setCellPadding(5)
                style.setBorderCollapse(True)
                style.setBorderBrush(QColor(theme.chrome().border))
                frame.setFormat(style)
        for block in map(document.findBlockByNumber, range(document.blockCount())):
            if block.blockFormat().headingLevel():
                cursor, spacing, anchor = QTextCursor(block), block.blockFormat(), QTextCharFormat()
                spacing.setTopMargin(18 if block.blockNumber() else 0)
                spacing.setBottomMargin(6)
                anchor.setAnchor(True)
                anchor.setAnchorNames([re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")])
                cursor.setBlockFormat(spacing)
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                cursor.mergeCharFormat(anchor)

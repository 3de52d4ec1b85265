"""Choosing the window's language, for our own words and for Qt's."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from sudoku_desktop.words import ENGLISH, languages, use_language


def apply_language(choice: str, parent: QObject) -> None:
    """An empty choice follows the system. Qt's translation lasts for as long as the parent does."""
    wanted = [choice, *(name.partition("-")[0] for name in QLocale.system().uiLanguages())]
    code = next((each for each in wanted if each in languages()), ENGLISH)
    use_language(code)
    # The system's own form of a language knows best how its user writes dates.
    QLocale.setDefault(QLocale.system() if QLocale.system().name().startswith(code) else QLocale(code))
    if code != ENGLISH:
        translator = QTranslator(parent)
        if translator.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
            QCoreApplication.installTranslator(translator)

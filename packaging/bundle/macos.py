"""What the app bundle tells macOS about itself."""

from sudoku_desktop import __version__
from sudoku_desktop.words import ENGLISH, languages

IDENTIFIER = "local.sudoku-desktop.SudokuDesktop"
DOCUMENT_TYPE = "local.sudoku-desktop.puzzle"

INFO_PLIST = {
    "CFBundleExecutable": "sudoku-desktop",
    # There are no .lproj folders, so without these macOS would show its own menus and dialogs in English.
    "CFBundleDevelopmentRegion": ENGLISH,
    "CFBundleLocalizations": languages(),
    "CFBundleVersion": __version__,
    "LSApplicationCategoryType": "public.app-category.puzzle-games",
    # PyInstaller would take the console command beside the window to mean a program with no Dock icon.
    "LSBackgroundOnly": False,
    "NSHighResolutionCapable": True,
    "NSPrincipalClass": "NSApplication",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Sudoku puzzle",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [DOCUMENT_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": DOCUMENT_TYPE,
            "UTTypeDescription": "Sudoku puzzle",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["sudoku"]},
        }
    ],
}

"""What the app bundle tells macOS about itself."""

from sudoku_desktop import __version__

IDENTIFIER = "local.sudoku-desktop.SudokuDesktop"
DOCUMENT_TYPE = "local.sudoku-desktop.puzzle"

INFO_PLIST = {
    "CFBundleExecutable": "sudoku-desktop",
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

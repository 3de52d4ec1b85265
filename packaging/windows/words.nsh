; The installer follows the system's language. NSIS brings its own words; these are model-translated from the English.

!insertmacro MUI_LANGUAGE English
LangString Welcome ${LANG_ENGLISH} "This installs Sudoku Desktop for your account. It adds an entry to the Start menu, and .sudoku files will open in it."
LangString DataStays ${LANG_ENGLISH} "This removes Sudoku Desktop. Your puzzles, games and settings stay."
LangString StillRunning ${LANG_ENGLISH} "Sudoku Desktop is still running. Close it, and try again."
LangString NeedsWindows10 ${LANG_ENGLISH} "Sudoku Desktop needs 64-bit Windows 10 or later."
LangString Puzzle ${LANG_ENGLISH} "Sudoku puzzle"

!insertmacro MUI_LANGUAGE German
LangString Welcome ${LANG_GERMAN} "Sudoku Desktop wird für Ihr Benutzerkonto installiert. Es erhält einen Eintrag im Startmenü und öffnet künftig .sudoku-Dateien."
LangString DataStays ${LANG_GERMAN} "Sudoku Desktop wird entfernt. Ihre Rätsel, Spielstände und Einstellungen bleiben erhalten."
LangString StillRunning ${LANG_GERMAN} "Sudoku Desktop läuft noch. Schließen Sie es und versuchen Sie es erneut."
LangString NeedsWindows10 ${LANG_GERMAN} "Sudoku Desktop benötigt Windows 10 (64 Bit) oder neuer."
LangString Puzzle ${LANG_GERMAN} "Sudoku-Rätsel"

!insertmacro MUI_LANGUAGE Spanish
LangString Welcome ${LANG_SPANISH} "Sudoku Desktop se instalará para tu cuenta. Se añadirá al menú Inicio y abrirá los archivos .sudoku."
LangString DataStays ${LANG_SPANISH} "Se desinstalará Sudoku Desktop. Tus sudokus, partidas y preferencias se conservarán."
LangString StillRunning ${LANG_SPANISH} "Sudoku Desktop sigue abierto. Ciérralo e inténtalo de nuevo."
LangString NeedsWindows10 ${LANG_SPANISH} "Sudoku Desktop necesita Windows 10 de 64 bits o posterior."
LangString Puzzle ${LANG_SPANISH} "Sudoku"

!insertmacro MUI_LANGUAGE Japanese
LangString Welcome ${LANG_JAPANESE} "現在のユーザー用に Sudoku Desktop をインストールします。スタートメニューに追加され、.sudoku ファイルを開けるようになります。"
LangString DataStays ${LANG_JAPANESE} "Sudoku Desktop を削除します。問題、ゲーム、設定は残ります。"
LangString StillRunning ${LANG_JAPANESE} "Sudoku Desktop が実行中です。終了してから、もう一度お試しください。"
LangString NeedsWindows10 ${LANG_JAPANESE} "Sudoku Desktop には 64 ビット版の Windows 10 以降が必要です。"
LangString Puzzle ${LANG_JAPANESE} "数独の問題"

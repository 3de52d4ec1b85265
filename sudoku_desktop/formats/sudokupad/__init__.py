"""SudokuPad's own format, which says how a puzzle looks and not what its drawings mean."""

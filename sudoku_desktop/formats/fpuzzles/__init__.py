"""The JSON that f-puzzles and SudokuPad exchange."""

"""The files and codes of other Sudoku programs, one reader to a program."""

"""Our own `.sudoku` format, and the bare puzzle object of the command line."""

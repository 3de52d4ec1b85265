"""What a puzzle is: its layout, its givens and its rules."""

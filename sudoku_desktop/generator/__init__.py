"""Making puzzles: a full grid for the rules, then the clues to keep."""

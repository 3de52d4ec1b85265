"""Drawing cages, lines and dots over a solution."""

"""Home: the game in progress, today's puzzles, the streak and the ways to get a puzzle."""

"""Puzzle files: our own format, other programs' formats, and where files are kept."""

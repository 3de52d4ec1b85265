"""Browsing saved puzzles, examples and collections, for the library and for whatever picks from it."""

"""Finders of what cages, lines and the other rules imply."""

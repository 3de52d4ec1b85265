"""Filling a layout with a random solution."""

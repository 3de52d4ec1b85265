"""Checking a puzzle against the picture that it was read from."""

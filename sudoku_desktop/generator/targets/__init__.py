"""Searching for a puzzle that has a given level or needs a given technique."""

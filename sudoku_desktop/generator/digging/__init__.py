"""Removing givens while the solution stays the only one."""

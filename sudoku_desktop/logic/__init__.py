"""Solving as a person does: techniques, hints and the rating."""

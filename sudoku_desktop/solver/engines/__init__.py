"""Solving the model with clasp or HiGHS."""

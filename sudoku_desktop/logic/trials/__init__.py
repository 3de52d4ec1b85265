"""Trials, which suppose a candidate and follow it to a contradiction."""

"""Finders of chains, loops and almost locked sets."""

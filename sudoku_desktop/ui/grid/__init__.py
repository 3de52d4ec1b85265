"""The grid widget and its input."""

"""How work is run: its budget, lazy imports and other processes."""

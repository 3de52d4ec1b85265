"""The command line. It imports the solver and Qt only when a question needs them."""

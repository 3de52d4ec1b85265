"""The rules as rows of a PuLP 0/1 program."""

"""The one reader for plain text: it finds the rows of cells, and passes over the rest."""

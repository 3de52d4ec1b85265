"""Check, hints, revealing a cell and explaining a solution."""

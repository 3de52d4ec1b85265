"""Which rules the drawings and words of a puzzle from another program stand for."""

"""A formula's way to primitives: `syntax` parses it, `expansion` makes a term of it, and `compiler` states that."""

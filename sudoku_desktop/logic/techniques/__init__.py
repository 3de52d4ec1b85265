"""Finders of the classic patterns, from singles to fish and wings. `logic/catalogue.py` ranks them."""

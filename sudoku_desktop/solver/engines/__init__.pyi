from . import pool as pool

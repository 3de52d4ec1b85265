"""From pixels to likely grids, with NumPy alone. `reader` is the way in, and `reading` is what comes out."""

from . import svg_paths as svg_paths

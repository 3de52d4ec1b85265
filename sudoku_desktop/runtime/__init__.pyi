from . import batches as batches

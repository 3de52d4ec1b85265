"""The 0/1 model, its two engines, and the questions put to them."""

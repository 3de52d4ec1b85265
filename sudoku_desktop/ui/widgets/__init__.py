"""Small widgets and the theme. They know nothing of the open game."""

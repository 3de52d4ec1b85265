"""What one window's features share: the open game, its verdict, the actions and the result panel."""

"""The end of a game, and the journal of finished games."""

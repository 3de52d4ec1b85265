class PuzzleError(ValueError):
    """Input that cannot be used. The message names the cause, in words for the user."""

"""Failures of the work itself, for which the puzzle is not at fault."""


class EngineError(RuntimeError):
    """An engine failed, or gave a grid that breaks a rule."""


class ProcessLost(EngineError):
    """A child process ended before it had answered."""

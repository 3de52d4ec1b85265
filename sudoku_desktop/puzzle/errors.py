"""The error for input that cannot be used."""


class PuzzleError(ValueError):
    """Input that cannot be used. The message names the cause, in words for the user."""

    def __reduce__(self) -> tuple[object, ...]:
        # It must cross from a child process whatever arguments a subclass is made with.
        return _unpickled, (type(self), *self.args), self.__dict__


def _unpickled(kind: type[PuzzleError], *args: object) -> PuzzleError:
    return kind.__new__(kind, *args)

"""The one error that a user can cause."""


class InputError(ValueError):
    """A puzzle, file or request that cannot be used. The message names the place and the cause."""

"""The one error that a user can cause."""


class InputError(ValueError):
    """A puzzle, file or request that cannot be used. The message names the place and the cause.

    >>> from workbench import solve
    >>> solve("absent.txt")
    Traceback (most recent call last):
    workbench.errors.InputError: absent.txt: ...
    """

"""The errors that end in a plain message, which has the form "place: cause"."""

from workbench.wording.causes import solving as causes
from workbench.wording.messages import placed


class InputError(ValueError):
    """A puzzle, file or request that cannot be used. The message names the place and the cause.

    >>> from workbench import solve
    >>> solve("absent.txt")
    Traceback (most recent call last):
    workbench.errors.InputError: absent.txt: ...
    """

    def __init__(self, cause: str, place: object = "") -> None:
        """`cause` is a message of `wording/causes`, which keeps its code, values and advice."""
        self.cause, self.place = cause, str(place)
        self.message = placed(self.place, cause)
        super().__init__(self.message)


class SolverError(InputError):
    """The solver's own log fails its check, so none of it may be shown."""

    def __init__(self, place: str = "") -> None:
        super().__init__(causes.SOLVER_FAULT(), place)

    def __reduce__(self) -> tuple[object, ...]:
        return SolverError, (self.place,)


class WorkLimitError(InputError):
    """A job on a variant or a large grid has reached its limit on work, and so has no answer."""


class Notice(UserWarning):
    """What a person should hear of, though the job goes on."""

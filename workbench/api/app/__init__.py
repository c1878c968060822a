"""The app's jobs. Its page asks for one by name, with JSON, and gets JSON back.

A job is stateless, takes no path, and takes no text for one.
"""

from importlib import import_module

from workbench.api.app.values import Data, Progress
from workbench.errors import InputError
from workbench.wording.causes import app as causes
from workbench.wording.messages import plainly, plainly_alone

# Each job is the function of that name in a module beside this one, which loads on first use.
JOBS = {
    **dict.fromkeys(("read", "make", "grid", "verdict"), "puzzle"),
    **dict.fromkeys(("judge", "own_audit"), "solve"),
    **dict.fromkeys(("hint", "why", "evidence"), "helping"),
    "explain": "explain",
    **dict.fromkeys(("names", "pack", "mark"), "classes"),
    **dict.fromkeys(("book", "verify"), "check"),
}


def call(job: str, arguments: Data, progress: Progress = lambda _done, _total: None) -> Data:
    """A job's answer, or its `error` in words for someone who has no command line."""
    try:
        if job not in JOBS:
            raise InputError(causes.UNKNOWN_JOB(job=job))
        answer: Data = getattr(import_module(f"{__name__}.{JOBS[job]}"), job)(arguments, progress)
    except InputError as error:
        return {"error": plainly(error.message) if error.place else plainly_alone(error.cause)}
    return answer
